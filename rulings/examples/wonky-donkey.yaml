# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: wonky-red-flop-holdem
  title: Two red cards on the flop make it hold'em, so one heart is a flush
  game: wonky-donkey
  board: Kh 9h 6c 2h 4h
  players:
    - {seat: 1, cards: Ah Qc}
    - {seat: 2, cards: Kc Kd}
  expect: {winners: [1], plays: {1: A K 9 4 2}}
  why: The ace of hearts plays with four from the board and beats three kings.

- id: wonky-only-the-flop-counts
  title: A black flop is Omaha/8, even when the board ends up mostly red
  game: wonky-donkey
  board: 3c 5s 8h Kd Qd
  players:
    - {seat: 1, cards: Ah 2d 9c 9s}
    - {seat: 2, cards: Kc Ks Jh Tc}
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}}
  why: >-
    Two of the three flop cards are black, and the turn and river change nothing. Ace-deuce takes low and three
    kings high.

- id: wonky-red-flop-no-low
  title: A red flop has no low half
  game: wonky-donkey
  board: 3h 5d 8c Ks Qs
  players:
    - {seat: 1, cards: Ac 2c}
    - {seat: 2, cards: Kd Jh}
  expect: {winners: [2]}
  why: The game is hold'em, for high only. 8-5-3-2-A wins nothing, and the kings take the pot.

- id: wonky-black-flop-two-cards
  title: Two-card hands cannot be read on a black flop
  game: wonky-donkey
  board: 3c 5s 8h Kd Qd
  players:
    - {seat: 1, cards: Ah 2d}
    - {seat: 2, cards: Kc Ks}
  expect: {status: refused}
  why: Each player was owed two more cards before the flop betting. Call the floor.
