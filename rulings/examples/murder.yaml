# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: murder-two-from-one-row
  title: Two hearts in one row cannot both play
  game: murder
  board: [Ah 9h Kc 4s, Jh 8c 8d 2s, Qs Td 6c 3c]
  players:
    - {seat: 1, cards: Kh 5h Kd 5d}
    - {seat: 2, cards: Ac Ad 9s 9d}
  expect: {winners: [2], plays: {1: K K K Q J, 2: A A A Q J}}
  why: >-
    The bottom row has no heart, so there is no flush. The eights share a row too, so nobody is full, and three
    aces win.

- id: murder-any-columns
  title: The three board cards need not lie in a line
  game: murder
  board: [Ah 9h Kc 4s, Jh 8c 8d 2s, Qs Td 6c 3c]
  players:
    - {seat: 1, cards: Kd Qd 7s 7h}
    - {seat: 2, cards: Ac Ad 9s 9d}
  expect: {winners: [1], plays: {1: A K Q J T}}
  why: >-
    King-queen takes the ace from the top row, the jack from the middle and the ten from the bottom. Columns do
    not matter.

- id: murder-row-with-no-low-card
  title: One row of high cards means no low
  game: murder
  board: [Ah 2c 4s 7d, 3h 5c 8d 6s, Ks Qd Jc 9h]
  players:
    - {seat: 1, cards: Ac 2d 3s 4h}
    - {seat: 2, cards: Kc Kh Td Ts}
  expect: {winners: [2], plays: {2: K K K A 8}}
  why: Every hand must take a card from the bottom row, and its lowest is a nine. Three kings scoop.
