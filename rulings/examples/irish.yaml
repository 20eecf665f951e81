# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: irish-one-card-flush
  title: One spade makes a flush with four on the board
  game: irish
  board: Ks 9s 6s 2s Jd
  players:
    - {seat: 1, cards: As 4d}
    - {seat: 2, cards: Kd Kc}
  expect: {winners: [1], plays: {1: A K 9 6 2}}
  why: After the discard the game is hold'em, so the ace can play alone. The flush beats three kings.

- id: irish-four-cards-at-showdown
  title: A hand that still has four cards cannot be read
  game: irish
  board: Ks 9s 6d 2c Jd
  players:
    - {seat: 1, cards: As Ad Qh Th}
    - {seat: 2, cards: Kd Kc}
  expect: {status: refused}
  why: >-
    Two cards were due to go before the turn. Choosing them now would be choosing with the whole board in view;
    call the floor.

- id: irish-board-plays
  title: Both players may play the board
  game: irish
  board: Ts Jd Qc Kh Ad
  players:
    - {seat: 1, cards: Ac As}
    - {seat: 2, cards: 7h 6h}
  expect: {winners: [1, 2], plays: {1: A K Q J T, 2: A K Q J T}}
  why: No hole card has to play. The straight on the board beats three aces, so they chop.
