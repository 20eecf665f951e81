# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: a5-suited-wheel
  title: A suited wheel is the best hand
  game: ace-to-5-triple-draw
  players:
    - {seat: 1, cards: Ah 2h 3h 4h 5h}
    - {seat: 2, cards: 7c 5d 4s 3c 2d}
  why: Straights and flushes do not count, and the ace is low. The best deuce-to-seven hand is only a seven here.
  expect: {winners: [1], plays: {1: 5 4 3 2 A}}

- id: a5-read-from-the-top
  title: 7-5-4-3-2 beats 7-6-3-2-A
  game: ace-to-5-triple-draw
  players:
    - {seat: 1, cards: 7h 5d 4c 3s 2h}
    - {seat: 2, cards: 7c 6d 3h 2s Ac}
  why: The sevens tie and the five beats the six. The ace never comes into it.
  expect: {winners: [1]}

- id: a5-aces-beat-deuces
  title: A pair of aces beats a pair of deuces
  game: ace-to-5-triple-draw
  cite: barge Lowball Scales
  players:
    - {seat: 1, cards: Ah Ad 7c 6s 5h}
    - {seat: 2, cards: 2h 2d 5c 4s 3h}
  why: Aces are the lowest pair, and the pair is compared before the side cards.
  expect: {winners: [1]}

- id: a5-king-beats-a-pair
  title: King-high beats a pair of aces
  game: ace-to-5-triple-draw
  players:
    - {seat: 1, cards: Ah Ad 4c 3s 2h}
    - {seat: 2, cards: Kh Qd Jc 9s 8h}
  why: Any five different ranks beat any pair.
  expect: {winners: [2]}
