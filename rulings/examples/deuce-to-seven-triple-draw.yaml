# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: triple-draw-a2345-is-not-a-straight
  title: A2345 is not a straight in 2-7, so it beats a pair
  game: deuce-to-seven-triple-draw
  cite: barge Lowball Scales
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 5h}
    - {seat: 2, cards: 2h 2c 7d 4c 3s}
  why: The ace is only high and cannot start a straight. Ace-high beats a pair of deuces.
  expect: {winners: [1], plays: {1: A 5 4 3 2}}

- id: triple-draw-king-beats-a2345
  title: King-high beats A-2-3-4-5
  game: deuce-to-seven-triple-draw
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 5h}
    - {seat: 2, cards: Kh Qd Jc 9s 8h}
  why: The ace is the highest card in the deck, so the king is the lower hand.
  expect: {winners: [2]}

- id: triple-draw-six-high-is-a-straight
  title: 6-5-4-3-2 loses to a jack
  game: deuce-to-seven-triple-draw
  players:
    - {seat: 1, cards: 6h 5d 4c 3s 2h}
    - {seat: 2, cards: Jc 9d 8s 4h 3c}
  why: Five ranks in a row are a straight, which counts against the hand. There is no six low in this game.
  expect: {winners: [2]}

- id: triple-draw-suited-seven-is-a-flush
  title: 7-5-4-3-2 in one suit loses to a nine
  game: deuce-to-seven-triple-draw
  players:
    - {seat: 1, cards: 7c 5c 4c 3c 2c}
    - {seat: 2, cards: 9h 8d 6s 5h 2d}
  why: All five are clubs, so it is a flush and not number one.
  expect: {winners: [2]}
