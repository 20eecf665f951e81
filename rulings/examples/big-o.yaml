# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: big-o-different-twos
  title: One pair of hole cards wins high and another wins low
  game: big-o
  board: 3h 6h 8c Jh Ks
  players:
    - {seat: 1, cards: Ac 2d Kh Qh 9s}
    - {seat: 2, cards: Kc Kd As 4c Td}
  expect: {winners: [1], plays: {1: {high: K Q J 6 3, low: 8 6 3 2 A}, 2: {low: 8 6 4 3 A}}}
  why: King-queen of hearts makes the flush, and ace-deuce beats ace-four for low.

- id: big-o-wheel-in-the-hand
  title: A wheel in the hand is neither a low nor a straight
  game: big-o
  board: 7c 8d Kh Qs Jd
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 5h}
    - {seat: 2, cards: Kc 9h 9d 6s 6c}
  expect: {winners: [2]}
  why: Only two of the five play, and the board has just two low cards. The kings scoop.

- id: big-o-three-way-low
  title: Three equal lows take a sixth of the pot each
  game: big-o
  chip: 25
  button: 3
  board: 4c 5d 8h Ks Qd
  players:
    - {seat: 1, cards: Ah 2d Kc Kd 9s, put_in: 600}
    - {seat: 2, cards: As 2c Jh Jc Th, put_in: 600}
    - {seat: 3, cards: Ad 2h Qc 9h 9c, put_in: 600}
  expect: {winners: [1, 2, 3], shares: {high: [1], low: [1, 2, 3]}, payouts: {1: 1200, 2: 300, 3: 300}}
  why: Three kings take 900 for high. All three hold ace-deuce, so the low half goes 300 each.
