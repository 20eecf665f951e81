# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: mississippi-razz-low-board-leads
  title: 9-6-5 acts before 9-7-2 and a small pair
  game: mississippi-razz
  button: 3
  ask: first-to-act
  players:
    - {seat: 1, cards: 9h 7d 2c}
    - {seat: 2, cards: 3s 3d Ac}
    - {seat: 3, cards: 9c 6s 5h}
  why: After the first round the lowest board leads. The nines tie, and the six is lower than the seven.
  expect: {seat: 3}

- id: mississippi-razz-straight-flush-showing
  title: A straight flush showing is just a six low, and acts first
  game: mississippi-razz
  button: 2
  ask: first-to-act
  players:
    - {seat: 1, cards: 7c 4d 3s 2d Ac}
    - {seat: 2, cards: 6h 5h 4h 3h 2h}
  why: Straights and flushes do not count in razz, even with five cards face up.
  expect: {seat: 2}

- id: mississippi-razz-odd-chip-by-button
  title: The odd chip goes left of the button, not to the eight of spades
  game: mississippi-razz
  button: 1
  chip: 25
  players:
    - {seat: 1, cards: 8s 6d 4c 2h Ad Kc Qs, put_in: 500}
    - {seat: 2, cards: 8c 6h 4d 2s Ac Jd Th, put_in: 500}
    - {seat: 3, folded: true, put_in: 25}
  why: Both play 8-6-4-2-A. Seat 2 is first to the left of the button.
  expect: {winners: [1, 2], payouts: {1: 500, 2: 525}}
