# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: madison-trips-beat-a-wheel
  title: 4-2-2-2-A beats a wheel
  game: madison
  players:
    - {seat: 1, cards: 4h 2d 2c 2s Ah}
    - {seat: 2, cards: 5h 4d 3c 2h Ad}
  why: Pairs and trips are ignored, so seat 1 is four-high and seat 2 five-high.
  expect: {winners: [1], plays: {1: 4 2 2 2 A}}

- id: madison-do-not-add-up
  title: 5-5-4-4-3 beats 6-A-A-A-A
  game: madison
  players:
    - {seat: 1, cards: 5h 5d 4c 4s 3h}
    - {seat: 2, cards: 6c Ah Ad Ac As}
  why: Hands are read from the top card down, and a five is lower than a six. The total of the cards plays no part.
  expect: {winners: [1]}

- id: madison-paired-card-still-plays
  title: 7-6-5-4-3 beats 7-7-2-2-A
  game: madison
  players:
    - {seat: 1, cards: 7h 7d 2c 2s Ah}
    - {seat: 2, cards: 7c 6d 5s 4h 3c}
  why: The second seven is not thrown out. It is seat 1's second card, and the six is lower.
  expect: {winners: [2]}
