# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: korean-king-low-takes-half
  title: King-high takes the low half
  game: korean
  players:
    - {seat: 1, cards: Kh Jd 9c 6s 3h}
    - {seat: 2, cards: Ac Ad As 7h 2d}
  why: Any hand with no pair is a low. There is no eight qualifier.
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}}

- id: korean-flush-plays-both-ways
  title: A flush scoops against two pair and a queen low
  game: korean
  players:
    - {seat: 1, cards: Th 8h 6h 4h 2h}
    - {seat: 2, cards: Kc Kd 5s 5c 9d}
    - {seat: 3, cards: Qs 7d 4c 3s 2d}
  why: The flush is the best high. It has no pair, so it is also a low, and 10-8-6-4-2 beats the queen.
  expect: {winners: [1], shares: {high: [1], low: [1]}}

- id: korean-no-pair-anywhere
  title: When nobody has a pair or better, the best low scoops
  game: korean
  players:
    - {seat: 1, cards: Ah Kd Qc 8s 5h}
    - {seat: 2, cards: 9c 7d 5s 3h 2c}
  why: Ace-king does not qualify for high. The nine is the better low and takes both halves.
  expect: {winners: [2]}

- id: korean-everyone-paired
  title: When every hand is paired, the best high scoops
  game: korean
  players:
    - {seat: 1, cards: 2h 2d 3c 4s 5h}
    - {seat: 2, cards: Jc Jd 9s 7h 6c}
  why: A paired hand is never a low, however small its cards.
  expect: {winners: [2]}
