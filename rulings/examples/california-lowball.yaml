# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: california-joker-fills-the-gap
  title: 6-5-3-A with the joker is 6-5-3-2-A
  game: california-lowball
  cite: barge Lowball Scales
  players:
    - {seat: 1, cards: 6h 5d 3c Ah Jk}
    - {seat: 2, cards: 6c 5s 4d 2h Ad}
  why: The joker is the lowest card that does not pair the hand, here a deuce. That beats 6-5-4-2-A.
  expect: {winners: [1], plays: {1: 6 5 3 2 A}}

- id: california-joker-ties-a-natural
  title: A wheel with the joker ties a natural wheel
  game: california-lowball
  players:
    - {seat: 1, cards: Jk 2h 3d 4c 5s}
    - {seat: 2, cards: Ac 2d 3s 4h 5c}
  why: The joker is the ace, so both hands are 5-4-3-2-A. Nothing ranks a natural hand higher.
  expect: {winners: [1, 2]}

- id: california-same-pair
  title: With the same pair, the side cards are read from the top
  game: california-lowball
  cite: barge Lowball Scales
  players:
    - {seat: 1, cards: Ah Ad 6c 5s 4h}
    - {seat: 2, cards: Ac As 7d 3h 2c}
  why: Both have aces, and 6-5-4 is lower than 7-3-2.
  expect: {winners: [1]}

- id: california-sevens-rule
  title: The wheel is the best hand, but the Sevens Rule can cost it the later bets
  game: california-lowball
  cite: barge The Sevens Rule
  players:
    - {seat: 1, cards: 8h 4d 3c 2s Ah}
    - {seat: 2, cards: 5h 4c 3s 2h Ad}
    - {seat: 3, cards: 6d 4s 3h 2d Ac}
    - {seat: 4, cards: 6c 5d 4h 3d 2c}
  why: >-
    The wheel beats both sixes and the eight. In the book's story it only called a short all-in after the draw, so
    the bets made behind it were handed back.
  expect: {winners: [2]}
