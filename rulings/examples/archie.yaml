# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: archie-eights-qualify
  title: Under BARGE's rules a pair of eights takes the high half
  game: archie
  players:
    - {seat: 1, cards: 8c 8d Ks Jh 4d}
    - {seat: 2, cards: 7h 5c 4s 3d 2h}
  why: Sixes or better qualify for high, and the seven qualifies for low.
  expect: {winners: [1, 2], shares: {high: [1], low: [2]}}

- id: archie-wsop-eights-miss
  title: Under WSOP rules the same eights win nothing
  game: archie
  house: wsop
  players:
    - {seat: 1, cards: 8c 8d Ks Jh 4d}
    - {seat: 2, cards: 7h 5c 4s 3d 2h}
  why: The WSOP needs nines or better for high, so the seven low scoops. BARGE would split this pot.
  expect: {winners: [2]}

- id: archie-low-scoops
  title: An eight low scoops against a pair of fives
  game: archie
  players:
    - {seat: 1, cards: 8h 6d 4c 3s 2h}
    - {seat: 2, cards: 5h 5d Kc Qs 9h}
  why: Fives do not qualify for high, so the only qualifying hand takes both halves.
  expect: {winners: [1]}

- id: archie-nobody-qualifies
  title: Under BARGE's rules, when nobody qualifies the best high hand scoops
  game: archie
  chip: 25
  players:
    - {seat: 1, cards: 5h 5d Kc Qs 9h, put_in: 400}
    - {seat: 2, cards: 9c 7d 4s 3h 2c, put_in: 400}
  why: Fives miss for high and a nine misses for low. BARGE then gives the whole pot to the best high hand.
  expect: {winners: [1], payouts: {1: 800}}

- id: archie-wsop-nobody-qualifies
  title: Under WSOP rules, when nobody qualifies the pot is split
  game: archie
  house: wsop
  chip: 25
  players:
    - {seat: 1, cards: 5h 5d Kc Qs 9h, put_in: 400}
    - {seat: 2, cards: 9c 7d 4s 3h 2c, put_in: 400}
  why: Neither hand qualifies, so the WSOP divides the pot among the players left. BARGE would give it all to the fives.
  expect: {winners: [1, 2], payouts: {1: 400, 2: 400}}

- id: archie-straight-scoops
  title: A seven-high straight scoops against aces up
  game: archie
  players:
    - {seat: 1, cards: 7h 6d 5c 4s 3h}
    - {seat: 2, cards: Ah Ad Kc Ks 9h}
  why: The straight is the better high hand. It does not count against the low, which is a qualifying seven.
  expect: {winners: [1], shares: {high: [1], low: [1]}}
