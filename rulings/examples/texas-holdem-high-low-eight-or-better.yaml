# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: holdem8-one-card-low
  title: One low hole card makes a low with four from the board
  game: texas-holdem-high-low-eight-or-better
  board: 2c 4d 5h 8s Kd
  players:
    - {seat: 1, cards: Ah Qs}
    - {seat: 2, cards: Kc Jh}
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}, plays: {1: {low: 8 5 4 2 A}}}
  why: The ace alone completes 8-5-4-2-A. The kings take high.

- id: holdem8-low-on-the-board
  title: A low on the board belongs to everyone
  game: texas-holdem-high-low-eight-or-better
  chip: 25
  button: 2
  board: Ac 2d 4h 6s 8c
  players:
    - {seat: 1, cards: Ks Kd, put_in: 400}
    - {seat: 2, cards: Qh Jh, put_in: 400}
  expect: {winners: [1, 2], shares: {high: [1], low: [1, 2]}, payouts: {1: 600, 2: 200}}
  why: Both play the board for low. The kings take high as well, so queen-jack gets a quarter.

- id: holdem8-no-low
  title: Ace-deuce has no low with only two low cards on the board
  game: texas-holdem-high-low-eight-or-better
  board: Kc Qd 9h 4s 3c
  players:
    - {seat: 1, cards: Ah 2d}
    - {seat: 2, cards: 9s 8s}
  expect: {winners: [2]}
  why: A-2-3-4 is only four low cards. With no low, the pair of nines scoops.
