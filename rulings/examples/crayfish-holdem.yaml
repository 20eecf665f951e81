# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: crayfish-holdem-both-cards-play
  title: With three board cards left, both hole cards play
  game: crayfish-holdem
  facts: {turn_die: 4, river_die: 5}
  board: Ah Kd 9c 7s 2d
  players:
    - {seat: 1, cards: Ac 4d}
    - {seat: 2, cards: As 3h}
  expect: {winners: [1], plays: {1: A A K 9 4, 2: A A K 9 3}}
  why: On the full board the seven would play and they would chop. With it gone, the four beats the three.

- id: crayfish-holdem-broken-straight
  title: A straight on the board is no chop once one of its cards has gone
  game: crayfish-holdem
  facts: {turn_die: 6, river_die: 3}
  board: 5h 6d 7c 8s 9h
  players:
    - {seat: 1, cards: 7d 2c}
    - {seat: 2, cards: As Ad}
  expect: {winners: [1], plays: {1: 9 8 7 6 5, 2: A A 9 8 6}}
  why: The board's seven is face down. Only the player who holds a seven still has the straight.

- id: crayfish-holdem-board-plays
  title: After two sixes the board can still play
  game: crayfish-holdem
  facts: {turn_die: 6, river_die: 6}
  board: 5h 6d 7c 8s 9h
  players:
    - {seat: 1, cards: 7d 2c}
    - {seat: 2, cards: As Ad}
  expect: {winners: [1, 2], plays: {2: 9 8 7 6 5}}
  why: Nothing was taken away, so both play the straight on the board.
