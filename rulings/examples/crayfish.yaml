# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: crayfish-two-cards-go
  title: A one and a three take away both of a player's sets
  game: crayfish
  facts: {turn_die: 1, river_die: 3}
  board: 4d 7h 2c Th Kd
  players:
    - {seat: 1, cards: 4c 4s 2d 2h}
    - {seat: 2, cards: Kc Qs 8d 5c}
  expect: {winners: [2], plays: {1: 4 4 K T 7, 2: K K Q T 7}}
  why: The four and the deuce are face down, leaving 7-10-K. Kings beat a pair of fours.

- id: crayfish-same-number-twice
  title: The same number twice takes away only one card
  game: crayfish
  facts: {turn_die: 2, river_die: 2}
  board: 4d 7h 2c Th Kd
  players:
    - {seat: 1, cards: 2d 2h 9s 8s}
    - {seat: 2, cards: Kc Ts 7c 7d}
  expect: {winners: [1], plays: {1: 2 2 2 K T, 2: K K T T 4}}
  why: >-
    The seven goes on the turn and is still card two on the river. The deuce stays, so three deuces beat kings
    and tens.

- id: crayfish-double-six
  title: Two sixes leave the whole board in play
  game: crayfish
  facts: {turn_die: 6, river_die: 6}
  board: 4d 7h 2c Th Kd
  players:
    - {seat: 1, cards: 2d 2h 9s 8s}
    - {seat: 2, cards: Kc Ts 7c 7d}
  expect: {winners: [2], plays: {2: 7 7 7 K T}}
  why: A six takes nothing away and is not rolled again. Three sevens beat three deuces.
