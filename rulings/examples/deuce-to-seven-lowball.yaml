# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: single-draw-number-one
  title: 7-5-4-3-2 beats 7-6-5-4-2
  game: deuce-to-seven-lowball
  cite: barge Lowball Scales
  players:
    - {seat: 1, cards: 7h 5d 4c 3s 2h}
    - {seat: 2, cards: 7c 6d 5s 4h 2c}
  why: The sevens tie and the five beats the six. Seat 1 has number one, and seat 2 number four.
  expect: {winners: [1]}

- id: single-draw-straight-loses-to-a-pair
  title: 8-7-6-5-4 loses to a pair of kings
  game: deuce-to-seven-lowball
  players:
    - {seat: 1, cards: 8h 7d 6c 5s 4h}
    - {seat: 2, cards: Kc Kd 9s 3h 2c}
  why: It is a straight, not an eight, and a straight is a worse low than any pair.
  expect: {winners: [2]}

- id: single-draw-deuces-beat-aces
  title: A pair of deuces beats a pair of aces
  game: deuce-to-seven-lowball
  cite: barge Lowball Scales
  players:
    - {seat: 1, cards: Ah Ad 7c 6s 5h}
    - {seat: 2, cards: 2h 2d 5c 4s 3h}
  why: Aces are high, so they are the worst pair and deuces the best.
  expect: {winners: [2]}
