# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: atomic-missed-last-discard
  title: A hand with three cards at showdown has missed a discard
  game: atomic-pineapple
  board: 6c 7d 8h Qs Kc
  players:
    - {seat: 1, cards: Td 9h Kh}
    - {seat: 2, cards: Ks Kd}
  expect: {status: refused}
  why: >-
    The third discard comes before the river and leaves two cards. The floor must rule on this hand before it is
    read.

- id: atomic-one-card-straight
  title: One kept card is enough for a straight
  game: atomic-pineapple
  board: 6c 7d 8h 9s Kc
  players:
    - {seat: 1, cards: Td 2h}
    - {seat: 2, cards: Ks Kd}
  expect: {winners: [1], plays: {1: T 9 8 7 6}}
  why: Five cards were dealt, but the showdown is hold'em. The ten plays with four board cards and beats three kings.

- id: atomic-quads-on-board
  title: With quads on the board, one ace beats a kept pair of kings
  game: atomic-pineapple
  board: Qc Qd Qh Qs 7d
  players:
    - {seat: 1, cards: Kc Kd}
    - {seat: 2, cards: Ah 3c}
  expect: {winners: [2], plays: {1: Q Q Q Q K, 2: Q Q Q Q A}}
  why: Four board cards may play, so both have four queens. The fifth card decides it.
