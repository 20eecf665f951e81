# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: paradise-road-odd-chip-by-seat
  title: Tied razz hands give the odd chip by seat, not by card
  game: paradise-road-pickem
  chip: 25
  button: 1
  facts: {choice: razz}
  players:
    - {seat: 1, cards: 7s 5h 4d 3c 2h Kd Qc, put_in: 200}
    - {seat: 2, cards: 7c 5d 4h 3s 2d Ks Jh, put_in: 200}
    - {seat: 3, folded: true, put_in: 25}
  expect: {winners: [1, 2], payouts: {1: 200, 2: 225}}
  why: >-
    Both have 7-5-4-3-2. In plain razz the seven of spades would take the odd chip; on our reading the button
    decides it here.

- id: paradise-road-low-board-leads
  title: From fourth street the best board acts first, not the seat after the button
  game: paradise-road-pickem
  ask: first-to-act
  button: 2
  facts: {choice: razz}
  players:
    - {seat: 1, cards: Kd 9c}
    - {seat: 2, cards: 7h 4s}
  expect: {seat: 2}
  why: Position matters only on the first round. Razz was picked, so seven-four leads, even from the button.

- id: paradise-road-holdem-discard
  title: A hold'em hand that kept its third card cannot be read
  game: paradise-road-pickem
  facts: {choice: texas-holdem}
  board: Kc 9d 8s 4h 2c
  players:
    - {seat: 1, cards: Ah Kd 9s}
    - {seat: 2, cards: Qc Qd}
  expect: {status: refused}
  why: When hold'em is picked, everyone throws one of the three cards before the betting. Call the floor.

- id: paradise-road-game-not-given
  title: Seven-card hands cannot be read until the game is known
  game: paradise-road-pickem
  players:
    - {seat: 1, cards: Ah 2d 4c 6s 7h Kd Kc}
    - {seat: 2, cards: Qs Qd Qh Js Jd 9c 8c}
  expect: {status: needs}
  why: The seven-low wins razz, queens full wins Stud, and they split Stud/8.
