# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: two-or-five-five-high-two-low
  title: All five play for high and two for low
  game: two-or-five-omaha-8-or-better
  cite: barge Two-or-Five Omaha Eight-or-Better
  board: 3s 5h 7c Kh Qd
  players:
    - {seat: 1, cards: Ah Qh Jh Th 2h}
    - {seat: 2, cards: Kc Kd 9s 9c 8d}
  expect: {winners: [1], plays: {1: {high: A Q J T 2, low: 7 5 3 2 A}}}
  why: >-
    The five hearts are a flush by themselves, and ace-deuce plays with 7-5-3. The first hand and the board are
    BARGE's.

- id: two-or-five-dealt-low-beats-ace-deuce
  title: A five-card low beats the best low the board allows
  game: two-or-five-omaha-8-or-better
  board: 3s 5h 7c Kh Qd
  players:
    - {seat: 1, cards: Ah Qh Jh Th 2h}
    - {seat: 2, cards: 6c 4d 3c 2s Ad}
  expect: {winners: [1, 2], shares: {high: [1], low: [2]}, plays: {2: {low: 6 4 3 2 A}}}
  why: Ace-deuce makes a seven with this board, but the other hand is a six with no board at all.

- id: two-or-five-low-on-a-high-board
  title: There can be a low with no low card on the board
  game: two-or-five-omaha-8-or-better
  board: Kc Qd Jh 9s 9d
  players:
    - {seat: 1, cards: 8c 6d 4h 3s 2c}
    - {seat: 2, cards: Ah Td 7c 7d 5s}
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}, plays: {1: {low: 8 6 4 3 2}}}
  why: The five hole cards are a low by themselves. Ace-ten takes high with the straight.

- id: two-or-five-never-four
  title: Four hearts in the hand and one on the board are no flush
  game: two-or-five-omaha-8-or-better
  board: Jh Jc 8d 4s 4c
  players:
    - {seat: 1, cards: Ah Qh 9h 6h Kc}
    - {seat: 2, cards: 8s 7d Tc 5c 2d}
  expect: {winners: [2], plays: {1: J J A K 8, 2: J J 8 8 T}}
  why: Four hole cards cannot play. Jacks and eights beat the pair of jacks, and nobody has a low.
