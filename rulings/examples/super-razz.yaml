# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: super-razz-discarded-six
  title: A six that was thrown away does not make the low
  game: super-razz
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 4h 3d Qc}
    - {seat: 2, cards: Jh 9d 8c 6s 5h Kd Ks}
  why: Seat 1 discarded a six, then paired twice. The queen has to play, and a jack beats it.
  expect: {winners: [2], plays: {1: Q 4 3 2 A, 2: J 9 8 6 5}}

- id: super-razz-nine-cards
  title: A hand of nine cards cannot be read
  game: super-razz
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 4h 3d Qc 6c 7d}
    - {seat: 2, cards: Jh 9d 8c 6s 5h Kd Ks}
  why: >-
    Seat 1 never discarded. That is a wrong number of cards for the floor to rule on; nobody may pick seven of them
    now.
  expect: {status: refused}

- id: super-razz-high-card-brings-in
  title: The highest door card brings it in, as in razz
  game: super-razz
  ask: bring-in
  players:
    - {seat: 1, cards: As}
    - {seat: 2, cards: Qd}
    - {seat: 3, cards: Qh}
    - {seat: 4, cards: 2c}
  why: The ace is low, so the queens are the high cards, and hearts outranks diamonds.
  expect: {seat: 3}
