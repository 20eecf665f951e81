# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: short-deck-flush-beats-full-house
  title: A flush beats a full house
  game: short-deck-texas-holdem
  board: Kh Kd 9h 7h 6c
  players:
    - {seat: 1, cards: Ah Jh}
    - {seat: 2, cards: Ks 9c}
  expect: {winners: [1], plays: {1: A K J 9 7, 2: K K K 9 9}}
  why: With nine cards to a suit the flush is the harder hand, and it ranks higher.

- id: short-deck-ace-to-nine
  title: A-6-7-8-9 is a straight
  game: short-deck-texas-holdem
  board: 6c 7d 8h Ks Qd
  players:
    - {seat: 1, cards: Ah 9s}
    - {seat: 2, cards: Kc Qh}
  expect: {winners: [1], plays: {1: 9 8 7 6 A}}
  why: The ace plays below the six. The straight beats kings and queens.

- id: short-deck-ace-is-the-low-end
  title: The ace makes the lowest straight, not the highest
  game: short-deck-texas-holdem
  board: 6c 7d 8h 9s Kd
  players:
    - {seat: 1, cards: Ac Qh}
    - {seat: 2, cards: Tc Qd}
  expect: {winners: [2], plays: {1: 9 8 7 6 A, 2: T 9 8 7 6}}
  why: The ace stands where the five would be, so that straight is nine-high. The ten-high straight beats it.

- id: short-deck-straight-beats-trips
  title: A straight still beats three of a kind
  game: short-deck-texas-holdem
  board: 8c 9d Th Ks 6s
  players:
    - {seat: 1, cards: Qc Jd}
    - {seat: 2, cards: Kd Kh}
  expect: {winners: [1], plays: {1: K Q J T 9}}
  why: BARGE moves only the flush. Some rooms put trips above a straight, so announce it before the deal.
