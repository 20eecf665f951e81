# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: stud-regular-king-brings-in
  title: The king brings it in, not the deuce
  game: stud-high-low-no-qualifier
  ask: bring-in
  players:
    - {seat: 1, cards: 2c}
    - {seat: 2, cards: Ks}
    - {seat: 3, cards: Ah}
  why: "The bring-in is as in razz: the highest door card, with the ace low."
  expect: {seat: 2}

- id: stud-regular-low-board-leads
  title: Seven-ace acts before a pair of kings
  game: stud-high-low-no-qualifier
  ask: first-to-act
  players:
    - {seat: 1, cards: Kh Kd}
    - {seat: 2, cards: 7c Ad}
    - {seat: 3, cards: 8s 2h}
  why: The lowest board leads, as in razz. The ace is low, so 7-A is lower than 8-2.
  expect: {seat: 2}

- id: stud-regular-jack-low-takes-half
  title: A jack low takes half from a full house
  game: stud-high-low-no-qualifier
  players:
    - {seat: 1, cards: Kh Kd Kc 9s 9h Qd Jc}
    - {seat: 2, cards: Qh Js Td 8c 6h 6d 4s}
  why: There is no qualifier. Seat 2's J-10-8-6-4 is the best low, because seat 1 has to play a pair.
  expect: {winners: [1, 2], shares: {high: [1], low: [2]}, plays: {2: {low: J T 8 6 4}}}

- id: stud-regular-paired-low-takes-half
  title: Even a paired hand can win the low half
  game: stud-high-low-no-qualifier
  players:
    - {seat: 1, cards: Kh Kd Kc 9s 9h Qd Jc}
    - {seat: 2, cards: 3h 3d 5c 5s 8h 8d Tc}
  why: Neither player has five ranks. Seat 2's pair of threes is lower than seat 1's pair of nines.
  expect: {winners: [1, 2], shares: {high: [1], low: [2]}, plays: {2: {low: 3 3 T 8 5}}}
