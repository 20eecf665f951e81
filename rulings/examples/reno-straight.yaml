# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: reno-one-hand-scoops
  title: The only player with a straight takes the low half, however high the straight
  game: reno-straight
  cite: barge Reno Straight
  board: [Kc Qc 2d 3h 6s, Ad Kd Qs Tc 5c]
  players:
    - {seat: 1, cards: As 4c Kh Qh Qd}
    - {seat: 2, cards: Js Ts 2h 3d 9c}
  expect: {winners: [2], plays: {2: {high: A K Q J T, low: K Q J T 9}}}
  why: >-
    Jack-ten makes the ace-high straight, which beats three queens. Jack-nine makes a king-high one for low;
    6-4-3-2-A is no straight.

- id: reno-no-straight
  title: With no straight, high scoops
  game: reno-straight
  board: [3c 5d 8h Ks Kd, Qc 9d 7s 2h 2c]
  players:
    - {seat: 1, cards: Ah 4d Jc Js Qh}
    - {seat: 2, cards: Kc Th Td 6s 6c}
  expect: {winners: [2]}
  why: >-
    The wheel would need the top board's five and three with the bottom board's deuce. Nobody has a straight, so
    three kings take it all.

- id: reno-wheel-is-lowest
  title: The wheel takes the low half from a seven-high straight
  game: reno-straight
  board: [3c 4d 5h Ks Kd, 9c Td Jh 2s Qc]
  players:
    - {seat: 1, cards: Ah 2d 8c 8d 9s}
    - {seat: 2, cards: 6s 7c Kc 5d Jd}
  expect:
    winners: [1, 2]
    shares: {high: [2], low: [1]}
    plays: {1: {low: 5 4 3 2 A}, 2: {high: K K K 5 5, low: 7 6 5 4 3}}
  why: >-
    Kings full is the best high on either board. On our reading the ace plays low, so the wheel is the lowest
    straight.

- id: reno-two-straights
  title: One player makes a high straight on one board and a low one on the other
  game: reno-straight
  board: [4c 5d 6h Ks 9d, Tc Jd Qh 2s 2c]
  players:
    - {seat: 1, cards: 2d 3h Ah Kd 9s}
    - {seat: 2, cards: 7s 8c Js 4h 4d}
  expect: {winners: [1], plays: {1: {high: A K Q J T, low: 6 5 4 3 2}, 2: {high: 9 8 7 6 5, low: 8 7 6 5 4}}}
  why: >-
    Eight-seven has the highest hand on the top board, but the boards are not paid separately. Ace-king wins
    high and three-deuce wins low.
