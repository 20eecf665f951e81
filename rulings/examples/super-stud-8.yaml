# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: super-stud8-low-card-brings-in
  title: Under BARGE's rules the deuce brings it in
  game: super-stud-8
  ask: bring-in
  players:
    - {seat: 1, cards: 2d}
    - {seat: 2, cards: Kh}
    - {seat: 3, cards: 7c}
  why: "BARGE keeps the Stud/8 bring-in: the lowest door card."
  expect: {seat: 1}

- id: super-stud8-wsop-high-card-brings-in
  title: Under WSOP rules the king brings it in
  game: super-stud-8
  house: wsop
  ask: bring-in
  players:
    - {seat: 1, cards: 2d}
    - {seat: 2, cards: Kh}
    - {seat: 3, cards: 7c}
  why: >-
    The WSOP's live-action rules give this game's bring-in to the highest door card. BARGE would give it to the
    deuce.
  expect: {seat: 2}

- id: super-stud8-discarded-low-card
  title: A low card that was thrown away does not make a low
  game: super-stud-8
  players:
    - {seat: 1, cards: Ah 2d 4c 7s 7h Td Kc}
    - {seat: 2, cards: Qh Qd 9c 9s 5h 3d Jc}
  why: Seat 1 discarded a six and finished with only A-2-4-7 for low. Nobody qualifies, so queens and nines scoop.
  expect: {winners: [2]}

- id: super-stud8-straight-scoops
  title: 8-7-6-5-4 scoops against three aces
  game: super-stud-8
  players:
    - {seat: 1, cards: 8h 7d 6c 5s 4h Kd Qc}
    - {seat: 2, cards: Ah Ad Ac 9s Jh 2d 3c}
  why: It is a straight for high and the worst low that qualifies. Seat 2 has only three low ranks.
  expect: {winners: [1], shares: {high: [1], low: [1]}}
