# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: badacey-wheel-wins-only-half
  title: A wheel in three suits loses the badugi half to a queen
  game: badacey
  players:
    - {seat: 1, cards: Ah 2d 3c 4h 5d}
    - {seat: 2, cards: Qs 9h 7d 6c Kc}
  why: Seat 1 has no spade, so only three cards play for badugi. Seat 2 has four suits, Q-9-7-6.
  expect: {winners: [1, 2], shares: {low: [1], badugi: [2]}}

- id: badacey-paired-hand-wins-badugi
  title: A paired hand holds the best badugi
  game: badacey
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 4h}
    - {seat: 2, cards: 8h 7d 6c 5s 2c}
  why: >-
    The spare four is left out of the badugi, which is 4-3-2-A. It has to play for low, where the pair loses to an
    eight.
  expect: {winners: [1, 2], shares: {low: [2], badugi: [1]}, plays: {1: {badugi: 4 3 2 A}}}

- id: badacey-three-cards-and-odd-chip
  title: With no four-card badugi, the best three cards take that half
  game: badacey
  button: 3
  chip: 25
  players:
    - {seat: 1, cards: 7s 4c 2h 9c Kh, put_in: 400}
    - {seat: 2, cards: 7d 5c Ah 8d 9h, put_in: 400}
    - {seat: 3, folded: true, put_in: 25}
  why: 7-4-2 beats 7-5-A for badugi. Seat 2's nine wins the five-card half, which takes the odd chip.
  expect: {winners: [1, 2], payouts: {1: 400, 2: 425}, shares: {low: [2], badugi: [1]}}
