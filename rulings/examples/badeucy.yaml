# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: badeucy-ace-is-high-in-badugi
  title: A-2-3-4 in four suits is not the best badugi
  game: badeucy
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 9h}
    - {seat: 2, cards: 8h 6s 5d 3d 2c}
  why: >-
    The ace is high in both halves, so seat 1's best badugi is 9-4-3-2. Seat 2's 8-6-3-2 beats it, and the eight low
    wins too.
  expect: {winners: [2], plays: {1: {badugi: 9 4 3 2}, 2: {badugi: 8 6 3 2}}}

- id: badeucy-straight-holds-best-badugi
  title: 6-5-4-3-2 wins the badugi half and loses the other
  game: badeucy
  players:
    - {seat: 1, cards: 2h 3d 4c 5s 6h}
    - {seat: 2, cards: Kd Jc 9s 7h 4d}
  why: 5-4-3-2 in four suits is the best badugi. All five cards make a straight, which loses to king-high.
  expect: {winners: [1, 2], shares: {low: [2], badugi: [1]}}

- id: badeucy-worst-badugi-takes-half
  title: A-K-Q-J in four suits takes half from 7-5-4-3-2
  game: badeucy
  button: 3
  chip: 25
  players:
    - {seat: 1, cards: Ah Kd Qc Js Jh, put_in: 400}
    - {seat: 2, cards: 7h 5h 4d 3c 2c, put_in: 400}
    - {seat: 3, folded: true, put_in: 25}
  why: Seat 2 has no spade, and the worst four-card badugi beats any three cards. The five-card half takes the odd chip.
  expect: {winners: [1, 2], payouts: {1: 400, 2: 425}, shares: {low: [2], badugi: [1]}}

- id: badeucy-wsop-odd-chip-by-position
  title: At the WSOP, the odd chip between the halves goes by position
  game: badeucy
  house: wsop
  why: >-
    Seat 1 wins the low and seat 2 the badugi. BARGE would give the ninth chip to the low. The WSOP gives it to
    seat 2, who is first left of the button.
  chip: 25
  button: 1
  dead_money: 25
  players: [{cards: 7s 5s 4s 3s 2h, put_in: 100}, {cards: Kc Kd 6h 4d 3c, put_in: 100}]
  expect: {payouts: {1: 100, 2: 125}}
