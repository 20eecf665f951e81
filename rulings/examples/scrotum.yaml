# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: scrotum-kept-king-spoils-low
  title: A kept king spoils the low
  game: scrotum
  board: 3c 4h 8d Ks Qh
  players:
    - {seat: 1, cards: Ah 2d Kc}
    - {seat: 2, cards: 7s 6d}
  expect: {winners: [1, 2], shares: {high: [1], low: [2]}, plays: {2: {low: 8 7 6 4 3}}}
  why: The king has to play both ways, so ace-deuce has no low. It wins high with kings, and seven-six takes the low.

- id: scrotum-low-on-a-high-board
  title: Five kept low cards make a low on any board
  game: scrotum
  board: Ks Qc Jh 9d 9c
  players:
    - {seat: 1, cards: Ah 2d 4c 6s 7h}
    - {seat: 2, cards: Kd}
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}, plays: {1: {low: 7 6 4 2 A}, 2: {high: K K 9 9 Q}}}
  why: Five kept cards use no board at all. The lone king takes four board cards and wins high.

- id: scrotum-third-card-spoils-flush
  title: A kept club spoils a heart flush
  game: scrotum
  board: Qh 7h 2h Jc Ts
  players:
    - {seat: 1, cards: Ah Kh 9c}
    - {seat: 2, cards: Qs Qd}
  expect: {winners: [2], plays: {1: A K Q J 9}}
  why: >-
    Three kept cards leave room for only two from the board. The nine breaks both the flush and the straight, so
    three queens scoop.
