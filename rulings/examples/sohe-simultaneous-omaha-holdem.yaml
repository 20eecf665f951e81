# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: sohe-each-half-its-own-rule
  title: One heart makes a flush in the hold'em hand, but not in the Omaha hand
  game: sohe-simultaneous-omaha-holdem
  chip: 25
  button: 1
  board: Kh 9h 6h 2h Jc
  players:
    - {seat: 1, cards: {omaha: Ah Ac Qd 7s, holdem: Ks Kd}, put_in: 200}
    - {seat: 2, cards: {omaha: 8c 8d 4s 3s, holdem: 3h Tc}, put_in: 200}
    - {seat: 3, folded: true, put_in: 25}
  expect: {winners: [1, 2], shares: {omaha: [1], holdem: [2]}, payouts: {1: 225, 2: 200}}
  why: >-
    The aces win Omaha as a pair, and take the odd chip. The three of hearts plays alone in hold'em and beats
    three kings.

- id: sohe-no-borrowing
  title: A queen in each hand does not make a set
  game: sohe-simultaneous-omaha-holdem
  board: Qc 8d 5s 3h Jd
  players:
    - {seat: 1, cards: {omaha: Qd Ac 7h 2s, holdem: Qh Kc}}
    - {seat: 2, cards: {omaha: Js 8c 4d 4h, holdem: 5c 3c}}
  expect: {winners: [2], shares: {omaha: [2], holdem: [2]}}
  why: Each hand has only a pair of queens, and each loses to two pair.

- id: sohe-never-separated
  title: Six cards that were never separated cannot be read
  game: sohe-simultaneous-omaha-holdem
  board: Qc 8d 5s 3h Jd
  players:
    - {seat: 1, cards: Qd Ac 7h 2s Qh Kc}
    - {seat: 2, cards: {omaha: Js 8c 4d 4h, holdem: 5c 3c}}
  expect: {status: refused}
  why: Separating them now would be choosing with the board in view. BARGE gives no remedy, so the floor decides.
