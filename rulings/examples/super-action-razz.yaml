# Model-labelled: each result is reasoned from the rule in `why`.
- id: super-action-discarded-king
  title: A king thrown away qualifies nobody
  game: super-action-razz
  why: Seat 1 was dealt a king and discarded it to keep three low cards. Only the seven at showdown count, in our reading.
  players: [{cards: As 2d 3c 4h 6s 8d 9c}, {cards: 2s 4d 5c 7h 8s Td Qc}]
  expect: {winners: [2]}

- id: super-action-kept-paint
  title: Paint kept in the hole qualifies from the start
  game: super-action-razz
  why: Both kept a face card, so the lows decide. The seven-five beats the seven-six.
  players: [{cards: "(Kd Ah) 2c 4s 6d 7h (9s)"}, {cards: "(Jc 2h) 3d 4c 5s 7d (Th)"}]
  expect: {winners: [2], plays: {1: 7642A, 2: 75432}}

- id: super-action-nine-cards
  title: Nine cards are not a hand
  game: super-action-razz
  why: Seat 1 never discarded. The floor rules on that first, and nobody picks the best seven.
  players: [{cards: As 2d 3c 4h 6s 8d 9c Kh Qh}, {cards: 2s 4d 5c 7h 8s Td Qc}]
  expect: {status: refused}

- id: super-action-haney-bring-in
  title: Under Haney, the nine brings it in ahead of a queen
  game: super-action-razz
  house: haney
  ask: bring-in
  why: We carry our reading of his Action Razz bring-in over to the super version.
  players: [{cards: Qs}, {cards: 9d}, {cards: 4c}]
  expect: {seat: 2}
