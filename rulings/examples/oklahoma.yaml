# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: oklahoma-two-boards-go
  title: Two rivers tie for lowest, and both boards go
  game: oklahoma
  board: [Ah Kh 9h Jd 3h, Qc Td 6s 2d 8s, 7c 7d Ks 4s 3c]
  players:
    - {seat: 1, cards: Qh Jh 5c 5d}
    - {seat: 2, cards: Tc Ts 9c Kd}
  expect: {winners: [2], plays: {2: T T T Q 8}}
  why: >-
    The rivers are BARGE's example: both threes go, and the flush goes with them. Three tens win on the middle
    board.

- id: oklahoma-ace-river-stays
  title: An ace on the river is high, so its board stays
  game: oklahoma
  board: [Kh 9h 4h Js Ac, 7c 7d Qs 2s 9d, Td 6c 5s Jc Kd]
  players:
    - {seat: 1, cards: Ah Qh 8c 8d}
    - {seat: 2, cards: 7h 7s Tc 3d}
  expect: {winners: [1], plays: {1: A K Q 9 4}}
  why: The nine is the lowest river, so the four sevens are gone. The flush on the top board scoops.

- id: oklahoma-three-equal-rivers
  title: With three rivers of one rank, all three boards stay
  game: oklahoma
  board: [Kh 9h 4h Js 6c, 7c 7d Qs Ts 6d, Ad 2c Td Jc 6s]
  players:
    - {seat: 1, cards: Ah Qh 3c 4d}
    - {seat: 2, cards: 7h 7s Kc 9c}
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}, plays: {1: {low: 6 4 3 2 A}}}
  why: This is the tournament rule. Four sevens take high on the middle board, and four-three takes low on the bottom.
