# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: quick-quads-six-and-deuce
  title: 8-8-8-6-2 is four eights and beats a full house
  game: quick-quads
  cite: barge Quick Quads
  players:
    - {seat: 1, cards: 8h 8d 8c 6s 2h}
    - {seat: 2, cards: Ah Ad Ac Ks Kh}
  why: The six and the deuce add up to eight.
  expect: {winners: [1]}

- id: quick-quads-beats-natural-sevens
  title: Four eights made by adding beat four natural sevens
  game: quick-quads
  players:
    - {seat: 1, cards: 8h 8d 8c 5s 3h}
    - {seat: 2, cards: 7h 7d 7c 7s Kh}
  why: The five and the three add up to eight, and quads are compared by rank alone.
  expect: {winners: [1]}

- id: quick-quads-deuces-and-two-aces
  title: 2-2-2-A-A is four deuces, not a full house
  game: quick-quads
  players:
    - {seat: 1, cards: 2h 2d 2c As Ah}
    - {seat: 2, cards: Kh Kd Kc Qs Qh}
  why: Each ace counts as 1, and together they make two. Quads beat kings full.
  expect: {winners: [1]}

- id: quick-quads-jacks-stay-trips
  title: J-J-J-6-5 is only three jacks
  game: quick-quads
  players:
    - {seat: 1, cards: Jh Jd Jc 6s 5h}
    - {seat: 2, cards: 8c 7d 6h 5c 4s}
  why: The rule stops at tens, so a six and a five do not make a jack. The straight wins.
  expect: {winners: [2]}
