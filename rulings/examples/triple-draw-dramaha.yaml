# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: triple-dramaha-trips-not-quads
  title: Three kings in the hand and one on the board are not quads in either half
  game: triple-draw-dramaha
  board: Kh Qd Jc 3s 3d
  players:
    - {seat: 1, cards: 5c 6d 7h 8s 9c}
    - {seat: 2, cards: Kc Kd Ks 4h 2d}
  expect: {winners: [1, 2], shares: {draw: [1], omaha: [2]}, plays: {2: {draw: K K K 4 2, omaha: K K K 3 3}}}
  why: >-
    Two of the kings make a full house in Omaha. All three are only trips in the draw half, where the straight
    wins.

- id: triple-dramaha-no-low
  title: 7-5-4-3-2 wins neither half
  game: triple-draw-dramaha
  board: Kh Qd Jc 9s 8d
  players:
    - {seat: 1, cards: 7c 5d 4h 3s 2c}
    - {seat: 2, cards: 6c 6d As 4d 2h}
  expect: {winners: [2], shares: {draw: [2], omaha: [2]}}
  why: The best triple-draw low is only seven-high here. A pair of sixes takes the draw half, and Omaha too.

- id: triple-dramaha-small-two-pair
  title: Two small pairs take the draw half from the hand that is aces full in Omaha
  game: triple-draw-dramaha
  chip: 25
  button: 3
  board: As Kd Kh 8c 7d
  players:
    - {seat: 1, cards: Ac Ad 9h 6s 2c, put_in: 200}
    - {seat: 2, cards: 4c 4d 3h 3s Jd, put_in: 200}
    - {seat: 3, folded: true, put_in: 25}
  expect: {winners: [1, 2], shares: {draw: [2], omaha: [1]}, payouts: {1: 200, 2: 225}}
  why: Without the board the aces are one pair. Fours and threes take the draw half, and the odd chip with it.
