# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: stud8-nine-is-no-low
  title: A nine low gets nothing
  game: stud-high-low-eight-or-better
  players:
    - {seat: 1, cards: 9h 5d 4c 3s Ah Kd Qc}
    - {seat: 2, cards: Jh Jd 8c 7s 2h 2d Tc}
  why: Seat 1 has only four cards of eight or lower. With no low, jacks and deuces scoop.
  expect: {winners: [2]}

- id: stud8-different-five-each-way
  title: One hand scoops with a flush and a seven low
  game: stud-high-low-eight-or-better
  players:
    - {seat: 1, cards: Ah 3h 6h Jh Kh 2c 7d}
    - {seat: 2, cards: Qc Qd 8c 5d 4s 2d Ac}
  why: Seat 1 uses five hearts for high and 7-6-3-2-A for low. The ace plays high in one and low in the other.
  expect: {winners: [1], plays: {1: {high: A K J 6 3, low: 7 6 3 2 A}}}

- id: stud8-quartered
  title: Equal lows leave one player a quarter
  game: stud-high-low-eight-or-better
  chip: 25
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 7h Kd Kc, put_in: 600}
    - {seat: 2, cards: Ad 2c 3s 4h 7c Qs 9d, put_in: 600}
  why: Kings take the high half, 600. Both have 7-4-3-2-A, so the low half is 300 each.
  expect: {winners: [1, 2], payouts: {1: 900, 2: 300}, shares: {high: [1], low: [1, 2]}}

- id: stud8-ace-does-not-bring-in
  title: A three brings it in ahead of an ace
  game: stud-high-low-eight-or-better
  ask: bring-in
  players:
    - {seat: 1, cards: Ac}
    - {seat: 2, cards: 3h}
    - {seat: 3, cards: Kd}
  why: The lowest door card brings it in, and for that the ace is high.
  expect: {seat: 2}

- id: stud8-ace-deuce-leads
  title: Ace-deuce acts before king-queen
  game: stud-high-low-eight-or-better
  ask: first-to-act
  players:
    - {seat: 1, cards: Ah 2d}
    - {seat: 2, cards: Kc Qs}
  why: The highest board leads, and ace-high is higher than king-high.
  expect: {seat: 1}
