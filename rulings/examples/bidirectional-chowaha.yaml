# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: bidirectional-low-roll-rows
  title: On a one, two or three, the flops run across
  game: bidirectional-chowaha
  facts: {die: 2}
  board: [Ah Kc 9s, Jh Qd 9d, 4h Ts 2c, 7c 6s, 3d]
  players:
    - {seat: 1, cards: Kh 8h 8d Js}
    - {seat: 2, cards: Qc Qh 5s 5d}
  expect: {winners: [2]}
  why: The three hearts lie in a column, in three different flops. Three queens win, and nobody has a low.

- id: bidirectional-high-roll-columns
  title: On a four, five or six, the same cards make a flush down the left column
  game: bidirectional-chowaha
  facts: {die: 5}
  board: [Ah Kc 9s, Jh Qd 9d, 4h Ts 2c, 7c 6s, 3d]
  players:
    - {seat: 1, cards: Kh 8h 8d Js}
    - {seat: 2, cards: Qc Qh 5s 5d}
  expect: {winners: [1], plays: {1: A K J 8 4}}
  why: The columns are now the flops, and the left one is all hearts. The flush beats three queens.

- id: bidirectional-low-down-a-column
  title: The low follows the columns too
  game: bidirectional-chowaha
  facts: {die: 4}
  board: [Ah Kc 9s, Jh Qd 9d, 4h Ts 2c, 7c 6s, 3d]
  players:
    - {seat: 1, cards: Kh 8h 8d Js}
    - {seat: 2, cards: Qc Qh 5s 6d}
  expect: {winners: [1, 2], shares: {high: [1], low: [2]}, plays: {2: {low: 6 5 4 3 A}}}
  why: Six-five plays with the left column's ace and four, and the river. The flush takes high.

- id: bidirectional-die-not-given
  title: The hand cannot be read without the die
  game: bidirectional-chowaha
  board: [Ah Kc 9s, Jh Qd 9d, 4h Ts 2c, 7c 6s, 3d]
  players:
    - {seat: 1, cards: Kh 8h 8d Js}
    - {seat: 2, cards: Qc Qh 5s 5d}
  expect: {status: needs}
  why: The queens win across and the flush wins down. Where the turn cards lie shows which was rolled.
