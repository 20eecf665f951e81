# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: deuce-razz-ace-brings-in
  title: An ace brings it in ahead of the king of spades
  game: deuce-to-seven-razz
  ask: bring-in
  players:
    - {seat: 1, cards: Ks}
    - {seat: 2, cards: Ac}
    - {seat: 3, cards: 9d}
  why: Aces are high in this game, for the bring-in too.
  expect: {seat: 2}

- id: deuce-razz-wheel-is-ace-high
  title: A-5-4-3-2 loses to king-high
  game: deuce-to-seven-razz
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 5h 5d 4c}
    - {seat: 2, cards: Kh Jd 9c 8s 6h 6d Kc}
  why: The ace is only high, so seat 1 has ace-high. Every other choice of five cards is paired.
  expect: {winners: [2], plays: {1: A 5 4 3 2, 2: K J 9 8 6}}

- id: deuce-razz-break-the-straight
  title: 7-6-5-4-3 has to play the ten
  game: deuce-to-seven-razz
  players:
    - {seat: 1, cards: 7h 6d 5c 4s 3h Td Kc}
    - {seat: 2, cards: 9c 8d 6s 4h 2c Qs Qd}
  why: The five lowest cards make a straight, so seat 1 swaps the seven for the ten. A nine beats that.
  expect: {winners: [2], plays: {1: T 6 5 4 3}}

- id: deuce-razz-king-queen-leads
  title: King-queen acts before ace-deuce
  game: deuce-to-seven-razz
  ask: first-to-act
  players:
    - {seat: 1, cards: Ah 2d}
    - {seat: 2, cards: Kc Qs}
  why: The lowest board leads, and the ace is the highest card.
  expect: {seat: 2}
