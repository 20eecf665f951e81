# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: dramadugi-four-cards-beat-three
  title: A king-high badugi beats three-deuce-ace
  game: dramadugi
  board: Kd Ks 8h 7c 4s
  players:
    - {seat: 1, cards: Kc Qd Jh 9s 9c}
    - {seat: 2, cards: Ac 2d 3h 4h 5c}
  expect: {winners: [1], plays: {1: {badugi: K Q J 9}, 2: {badugi: 3 2 A}}}
  why: >-
    The low hand has no spade, and cannot borrow the board's. Any four-card badugi beats it, and three kings win
    Omaha.

- id: dramadugi-odd-chip
  title: The Omaha half takes the odd chip
  game: dramadugi
  chip: 25
  button: 3
  board: Qh 8s 5c 5h Ks
  players:
    - {seat: 1, cards: Ac 2d 3h 7s Kc, put_in: 200}
    - {seat: 2, cards: Qc Qd Jc Td 9d, put_in: 200}
    - {seat: 3, folded: true, put_in: 25}
  expect: {winners: [1, 2], shares: {omaha: [2], badugi: [1]}, payouts: {1: 200, 2: 225}}
  why: >-
    Queens full wins Omaha and 7-3-2-A wins the badugi half. On our reading the five-card hand counts as the
    high hand.

- id: dramadugi-fifth-card
  title: The fifth hole card does not break a badugi tie
  game: dramadugi
  chip: 25
  button: 2
  board: Kh Ks 9c Jd Qh
  players:
    - {seat: 1, cards: Ac 2d 4h 6s 7c, put_in: 400}
    - {seat: 2, cards: Ad 2h 4s 6c Kd, put_in: 400}
  expect: {winners: [1, 2], shares: {omaha: [2], badugi: [1, 2]}, payouts: {1: 200, 2: 600}}
  why: Both have 6-4-2-A and share that half. Three kings take Omaha.
