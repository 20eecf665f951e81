# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: dramaha21-more-cards-win
  title: A five-card 21 beats a three-card 21
  game: dramaha-21
  cite: barge Dramaha 21
  board: 4d 3h 2s Js Jd
  players:
    - {seat: 1, cards: Ac Kd Qh Tc Td}
    - {seat: 2, cards: 9c 8d 7h 6s 5c}
  expect: {winners: [1, 2], shares: {points: [1], omaha: [2]}}
  why: >-
    BARGE counts A-K-Q-10-10 as five cards and 9-8-7-6-5 as three. On our board, six-five makes a straight to
    win Omaha.

- id: dramaha21-no-bust
  title: A hand that adds up to 35 is not bust, and beats a five-card 20
  game: dramaha-21
  board: Th Ks Kd 2c 3d
  players:
    - {seat: 1, cards: Tc Td Kh Qs Jc}
    - {seat: 2, cards: 9c 8d 7h 6s 5c}
  expect: {winners: [1, 2], shares: {points: [2], omaha: [1]}}
  why: >-
    Leave out two cards and 9-7-5 makes 21. The number of cards matters only between equal totals. Kings full
    wins Omaha.

- id: dramaha21-left-out-cards
  title: Cards that are left out do not count towards the tie-break
  game: dramaha-21
  board: 8c 8d 6h 3s 2c
  players:
    - {seat: 1, cards: Kc Tc Td 8h 6s}
    - {seat: 2, cards: Qd Jh Th Ts 9c}
  expect: {winners: [1, 2], shares: {points: [2], omaha: [1]}}
  why: Both have 20 from two tens. Two face cards make four cards, and one makes three. Eights full wins Omaha.

- id: dramaha21-two-five-card-21s
  title: Two five-card 21s share the half
  game: dramaha-21
  chip: 25
  button: 2
  board: Ks Kh 9d 7c 2h
  players:
    - {seat: 1, cards: Ac Kd Qh Tc Td, put_in: 400}
    - {seat: 2, cards: Ad Qs Th 6c 4s, put_in: 400}
  expect: {winners: [1, 2], shares: {points: [1, 2], omaha: [1]}, payouts: {1: 600, 2: 200}}
  why: The totals and the number of cards are both level, so on our reading they share. Three kings win Omaha.
