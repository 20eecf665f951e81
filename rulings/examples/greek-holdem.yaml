# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: greek-one-heart-no-flush
  title: The ace of hearts alone makes no flush on a four-heart board
  game: greek-holdem
  board: Kh 9h 6h 2h Jc
  players:
    - {seat: 1, cards: Ah Qc}
    - {seat: 2, cards: 9c 8d}
  expect: {winners: [2], plays: {1: A K Q J 9, 2: 9 9 K J 8}}
  why: The queen of clubs has to play too, which leaves ace-high. A pair of nines beats it.

- id: greek-board-cannot-play
  title: A straight on the board is nobody's hand
  game: greek-holdem
  board: 5h 6d 7c 8s 9h
  players:
    - {seat: 1, cards: Tc 2d}
    - {seat: 2, cards: Ks Kd}
  expect: {winners: [2], plays: {2: K K 9 8 7}}
  why: Only three board cards play. The ten must bring the deuce with it, so the kings win.

- id: greek-small-kicker-plays
  title: The second hole card plays however small it is
  game: greek-holdem
  board: Ah Kd Qs 9c 4h
  players:
    - {seat: 1, cards: Ac 8d}
    - {seat: 2, cards: As 3d}
  expect: {winners: [1], plays: {1: A A K Q 8, 2: A A K Q 3}}
  why: Hold'em would chop this. Here the eight and the three must play, and the eight wins.
