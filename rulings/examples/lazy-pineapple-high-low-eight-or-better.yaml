# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: lazy-pineapple8-three-low-cards
  title: Ace-deuce-three has no low with two low cards on the board
  game: lazy-pineapple-high-low-eight-or-better
  board: 5s 7d Kc Qh 9s
  players:
    - {seat: 1, cards: Ah 2d 3c}
    - {seat: 2, cards: Kd Jc 8h}
  expect: {winners: [2]}
  why: 7-5-3-2-A would take all three hole cards. Nobody has a low, so the kings scoop.

- id: lazy-pineapple8-different-twos
  title: All three hole cards can be used, if no more than two play each way
  game: lazy-pineapple-high-low-eight-or-better
  board: 3h 6h 8c Jh Qs
  players:
    - {seat: 1, cards: Ah 2d Kh}
    - {seat: 2, cards: Qc Qd 4s}
  expect: {winners: [1], plays: {1: {high: A K J 6 3, low: 8 6 3 2 A}}}
  why: Ace-king makes the flush and ace-deuce the low.

- id: lazy-pineapple8-spare-low-card
  title: A third low card saves the low when the board pairs the ace
  game: lazy-pineapple-high-low-eight-or-better
  board: Ac 4d 6h 8s Kd
  players:
    - {seat: 1, cards: Ah 2c 3d}
    - {seat: 2, cards: Kc Ks 2h}
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}, plays: {1: {low: 6 4 3 2 A}, 2: {low: 8 6 4 2 A}}}
  why: >-
    Three-deuce plays with the board's ace for a six. The lone deuce makes only an eight, but its three kings
    take high.
