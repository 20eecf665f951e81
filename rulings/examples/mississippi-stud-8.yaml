# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: mississippi8-high-board-leads
  title: King-high acts before 4-3-2
  game: mississippi-stud-8
  button: 2
  ask: first-to-act
  players:
    - {seat: 1, cards: 2c 3d 4h}
    - {seat: 2, cards: Ks 9d 7c}
  why: After the first round the best high hand showing leads, however good another board is for low.
  expect: {seat: 2}

- id: mississippi8-no-low
  title: With no low, the high hand scoops
  game: mississippi-stud-8
  players:
    - {seat: 1, cards: Kd Qc 2h 3d 5c 7s 7h}
    - {seat: 2, cards: Th Td Tc 9s 4h Jd 6c}
  why: Seat 1 shows five low cards, but two are paired and the hole cards are no help. Seat 2's three tens take it all.
  expect: {winners: [2]}

- id: mississippi8-tied-lows
  title: Tied lows split their half, with the odd chip left of the button
  game: mississippi-stud-8
  button: 2
  chip: 25
  players:
    - {seat: 1, cards: Kh Kd Kc 9s 9h Qd Jc, put_in: 350}
    - {seat: 2, cards: 7s 5d 4c 2h Ad Td Qs, put_in: 350}
    - {seat: 3, cards: 7h 5c 4d 2s Ac Js Th, put_in: 350}
  why: The full house takes 525. The two 7-5-4-2-A lows share 525, and seat 3 is first to the left of the button.
  expect: {winners: [1, 2, 3], payouts: {1: 525, 2: 250, 3: 275}}
