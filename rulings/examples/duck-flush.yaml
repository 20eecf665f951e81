# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: duck-higher-flush-wins
  title: Between two flushes, the higher one wins
  game: duck-flush
  cite: barge Duck Flush
  players:
    - {seat: 1, cards: Ah Qh Jh Th 2h}
    - {seat: 2, cards: Kc Jc 8c 5c 3c}
  why: Both qualify, so the pot is played for high. Ace-high beats king-high.
  expect: {winners: [1]}

- id: duck-straight-does-not-qualify
  title: A straight does not qualify, so the best low wins
  game: duck-flush
  cite: barge Duck Flush
  players:
    - {seat: 1, cards: 8h 5d 4c 3s 2d}
    - {seat: 2, cards: 8c 6d 5s 4h 3c}
    - {seat: 3, cards: 7h 6c 5h 4s 3d}
  why: Nobody has a flush or better. 8-5-4-3-2 is the best deuce-to-seven hand, and the straight is the worst.
  expect: {winners: [1]}

- id: duck-flush-takes-it-all
  title: One flush takes the whole pot from 7-5-4-3-2
  game: duck-flush
  chip: 25
  players:
    - {seat: 1, cards: 7h 5d 4c 3s 2h, put_in: 600}
    - {seat: 2, cards: Js 9s 6s 4s 2s, put_in: 600}
  why: The pot is never split between high and low. Lows are read only when nobody has a flush or better.
  expect: {winners: [2], payouts: {2: 1200}}

- id: duck-full-house-qualifies
  title: A full house beats a flush
  game: duck-flush
  players:
    - {seat: 1, cards: 3h 3d 3c 2s 2h}
    - {seat: 2, cards: Ad Kd 9d 7d 4d}
  why: The qualifier is a flush or better, and qualifying hands rank in the ordinary order.
  expect: {winners: [1]}
