# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: super-stud-discarded-heart
  title: A heart that was thrown away does not fill the flush
  game: super-stud
  players:
    - {seat: 1, cards: Ah Jh 8h 4h Kc 9d 2s}
    - {seat: 2, cards: 6c 6d Qs Tc 7s 3d 2c}
  why: >-
    Seat 1 threw a heart away on third street, and now holds only four. The discard does not count, so sixes
    beat ace-high.
  expect: {winners: [2], plays: {1: A K J 9 8}}

- id: super-stud-nine-cards
  title: A hand of nine cards cannot be read
  game: super-stud
  players:
    - {seat: 1, cards: Ah Jh 8h 4h Kc 9d 2s 5h 3c}
    - {seat: 2, cards: 6c 6d Qs Tc 7s 3d 2c}
  why: >-
    Seat 1 never discarded. That is a wrong number of cards for the floor to rule on; nobody may pick seven of them
    now.
  expect: {status: refused}

- id: super-stud-low-card-brings-in
  title: The lowest door card brings it in, before anyone discards
  game: super-stud
  ask: bring-in
  players:
    - {seat: 1, cards: Ad}
    - {seat: 2, cards: 3h}
    - {seat: 3, cards: 3c}
  why: The extra down cards change nothing. The threes tie on rank, and clubs is the lowest suit.
  expect: {seat: 3}
