# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: rio-bravo-three-card-flush
  title: Three hearts in the hand make a flush with two on the board
  game: rio-bravo
  board: Kh 4h 9c 8d 2s
  players:
    - {seat: 1, cards: Ah Qh 7h}
    - {seat: 2, cards: 9d 9s 3c}
  expect: {winners: [1], plays: {1: A K Q 7 4}}
  why: >-
    On our reading the best five of all eight cards play. A house that allows only two hole cards would push
    this to the three nines.

- id: rio-bravo-last-card-wins
  title: The third hole card beats the hand that led on the river
  game: rio-bravo
  board: Kc 9d 8s 7h 2c
  players:
    - {seat: 1, cards: Ks Kd 3h}
    - {seat: 2, cards: Ac Td 6d}
  expect: {winners: [2], plays: {2: T 9 8 7 6}}
  why: The six, dealt last, is as good as any other hole card. Ten-six makes a straight and beats three kings.

- id: rio-bravo-showdown-too-soon
  title: There is no showdown with two hole cards each
  game: rio-bravo
  board: Kc 9d 8s 7h 2c
  players:
    - {seat: 1, cards: Ks Kd}
    - {seat: 2, cards: Ac Td}
  expect: {status: refused}
  why: Each live player is still owed a card, and a betting round follows it.
