# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: dramaha0-ten-is-not-paint
  title: One ten costs more than five small cards
  game: dramaha-zero
  chip: 25
  button: 3
  board: Ah Ks Qc 8d 7h
  players:
    - {seat: 1, cards: Kc Qd Jh Js Tc, put_in: 200}
    - {seat: 2, cards: Ac Ad 2h 2s 3c, put_in: 200}
    - {seat: 3, folded: true, put_in: 25}
  expect: {winners: [1, 2], shares: {points: [2], omaha: [1]}, payouts: {1: 200, 2: 225}}
  why: >-
    The ten is 10 points, and A-A-2-2-3 is 9. The straight wins Omaha; on our reading the points half takes the
    odd chip.

- id: dramaha0-paint-beats-a-wheel
  title: Kings full is a perfect zero, and a wheel is 15
  game: dramaha-zero
  board: 3c 4d 5h 9s Jd
  players:
    - {seat: 1, cards: Kc Kd Kh Qs Qc}
    - {seat: 2, cards: Ac 2d 3h 4s 5c}
  expect: {winners: [1, 2], shares: {points: [1], omaha: [2]}}
  why: Only the total matters, so pairs do no harm. Ace-deuce makes a straight to win Omaha.

- id: dramaha0-equal-totals
  title: Equal totals share the half, whoever has more face cards
  game: dramaha-zero
  chip: 25
  button: 2
  board: Kh 9c 8d 6s 4h
  players:
    - {seat: 1, cards: Kc Qd Jh Ac 2s, put_in: 400}
    - {seat: 2, cards: Ks Kd Qh Js 3d, put_in: 400}
  expect: {winners: [1, 2], shares: {points: [1, 2], omaha: [2]}, payouts: {1: 200, 2: 600}}
  why: Both have 3 points, and on our reading nothing breaks the tie. Three kings win Omaha.
