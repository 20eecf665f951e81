# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: razzdugi-different-cards-each-half
  title: Cards left out of the razz hand can make the badugi
  game: razzdugi
  players:
    - {seat: 1, cards: Ah 2h 3d 4d 6h 8c 9s}
    - {seat: 2, cards: 7c 5d 4h 2c Ad Ts Kh}
  why: >-
    Seat 1 plays 6-4-3-2-A for razz. For badugi the nine of spades and eight of clubs come in, and 9-8-3-A beats
    10-4-2-A.
  expect: {winners: [1], plays: {1: {razz: 6 4 3 2 A, badugi: 9 8 3 A}}}

- id: razzdugi-king-badugi-takes-half
  title: A king badugi takes half from a wheel
  game: razzdugi
  players:
    - {seat: 1, cards: Ac 2d 3h 4h 5d 9c Tc}
    - {seat: 2, cards: Ks Qh Jd 8c 8d 7h 6c}
  why: Seat 1 has no spade, so the badugi hand is only three cards. Any four-card badugi beats it.
  expect: {winners: [1, 2], shares: {razz: [1], badugi: [2]}}

- id: razzdugi-odd-chip-to-razz
  title: The razz half takes the odd chip
  game: razzdugi
  chip: 25
  players:
    - {seat: 1, cards: 2s 4h 6d 7c 9h Jd Qd, put_in: 400}
    - {seat: 2, cards: Ah 2h 3d 5d 6c 8c Kc, put_in: 400}
    - {seat: 3, folded: true, put_in: 25}
  why: >-
    The pot of 825 does not halve in chips of 25. BARGE gives the extra chip to the five-card hand, seat 2's
    6-5-3-2-A.
  expect: {winners: [1, 2], payouts: {1: 400, 2: 425}}
