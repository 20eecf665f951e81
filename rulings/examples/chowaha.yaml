# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: chowaha-turn-must-touch
  title: The top flop cannot use the lower turn card
  game: chowaha
  board: [Ah 9h 4c, Kd 8s 3c, Qs 7d 2s, Jc 6h, Td]
  players:
    - {seat: 1, cards: Kh 5h}
    - {seat: 2, cards: 8c 8d}
  expect: {winners: [2], plays: {2: 8 8 8 K J}}
  why: The six of hearts does not touch the top flop, so there is no flush. Three eights beat the kings.

- id: chowaha-middle-flop-either-turn
  title: The middle flop can use either turn card
  game: chowaha
  board: [Ah 9h 4c, Kd 8s 3c, Qs 7d 2s, Jc 6h, Td]
  players:
    - {seat: 1, cards: Ks 6d}
    - {seat: 2, cards: Ac 5d}
  expect: {winners: [1], plays: {1: K K 6 6 T}}
  why: The middle flop's king goes with the lower turn's six. Two pair beat the aces made on the top flop.

- id: chowaha-never-both-turns
  title: The two turn cards never play together
  game: chowaha
  board: [Ah 9d 4c, Kd 8s 3c, Qs 7d 2c, Js 6s, Td]
  players:
    - {seat: 1, cards: As 5s}
    - {seat: 2, cards: 8c 8d}
  expect: {winners: [2], plays: {2: 8 8 8 K J}}
  why: No one board holds three spades. The flush would take both turn cards, so three eights win.

- id: chowaha-whole-flop-plays
  title: All three board cards may come from one flop
  game: chowaha
  board: [Ah 9h 4h, Kd 8s 3c, Qs 7d 2s, Jc 6c, Td]
  players:
    - {seat: 1, cards: Kh 5h}
    - {seat: 2, cards: 8c 8d}
  expect: {winners: [1], plays: {1: A K 9 5 4}}
  why: >-
    On our reading any three cards of a board play, as in Omaha. The top flop makes the flush with no turn or
    river.
