# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: dramaha-draw-hand-odd-chip
  title: The draw half ignores the board, and takes the odd chip
  game: dramaha
  chip: 25
  button: 3
  board: Kh 9h 4h Js 2c
  players:
    - {seat: 1, cards: Ah 6h Qc 8d 3s, put_in: 200}
    - {seat: 2, cards: 7c 7d 5s 5c Td, put_in: 200}
    - {seat: 3, folded: true, put_in: 25}
  expect: {winners: [1, 2], shares: {draw: [2], omaha: [1]}, payouts: {1: 200, 2: 225}}
  why: The flush wins Omaha, but those five hole cards are only ace-high. Sevens and fives win the draw half.

- id: dramaha-pat-flush
  title: A flush in the hand wins the draw half, but is no flush in Omaha
  game: dramaha
  board: Ks 7s Td 4h 2c
  players:
    - {seat: 1, cards: As Qs 9s 6s 3s}
    - {seat: 2, cards: Tc 8d 8h Jc 5d}
  expect: {winners: [1, 2], shares: {draw: [1], omaha: [2]}, plays: {1: {draw: A Q 9 6 3, omaha: A K Q T 7}}}
  why: Omaha takes two hole cards, and the board has only two spades. A pair of tens wins that half.

- id: dramaha-fifth-card-decides
  title: The fifth hole card decides the draw half
  game: dramaha
  chip: 25
  button: 2
  board: Ac Kd 8s 2h 2c
  players:
    - {seat: 1, cards: Qc Qd 9h 7s 4c, put_in: 400}
    - {seat: 2, cards: Qh Qs 9d 7c 3d, put_in: 400}
  expect: {winners: [1, 2], shares: {draw: [1], omaha: [1, 2]}, payouts: {1: 600, 2: 200}}
  why: Both play queens and deuces with an ace in Omaha. In the draw half the four beats the three.
