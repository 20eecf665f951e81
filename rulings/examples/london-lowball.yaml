# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: london-wheel-is-a-straight
  title: 5-4-3-2-A is a straight, so the nine has to play
  game: london-lowball
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 5h 9d Kc}
    - {seat: 2, cards: 8c 7d 5s 3h 2c Jd Qs}
  why: Seat 1 breaks the straight by swapping the five for the nine, and loses to an eight.
  expect: {winners: [2], plays: {1: 9 4 3 2 A}}

- id: london-suited-six-is-a-flush
  title: 6-4-3-2-A in hearts is a flush, so the ten has to play
  game: london-lowball
  players:
    - {seat: 1, cards: Ah 2h 3h 4h 6h Td Kc}
    - {seat: 2, cards: 9c 7d 5s 4c 2d Js Qd}
  why: Flushes count against you. Seat 1's best hand without one is 10-4-3-2-A.
  expect: {winners: [2], plays: {1: T 4 3 2 A}}

- id: london-six-four-is-the-nuts
  title: 6-4-3-2-A beats 7-5-4-3-2
  game: london-lowball
  players:
    - {seat: 1, cards: 6c 4d 3s 2c Ad Ks Qh}
    - {seat: 2, cards: 7h 5d 4c 3h 2s Jd Jc}
  why: "The ace is low, so seat 1 has a six with no straight or flush: the best hand there is."
  expect: {winners: [1], plays: {1: 6 4 3 2 A}}

- id: london-broadway-is-king-high
  title: A-K-Q-J-10 is king-high and beats a pair
  game: london-lowball
  players:
    - {seat: 1, cards: Ah Kd Qc Js Th Td Jc}
    - {seat: 2, cards: 2h 2d 3c 3s 4h 4d 6c}
  why: >-
    A low ace does not connect with the king, so there is no straight. Seat 2 has only four ranks and must play a
    pair.
  expect: {winners: [1], plays: {1: K Q J T A}}
