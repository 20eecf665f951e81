# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: omaha-one-heart-no-flush
  title: The ace of hearts alone makes no flush on a four-heart board
  game: omaha-high-only
  board: Kh 9h 6h 2h Jc
  players:
    - {seat: 1, cards: Ah Ac Qd 7s}
    - {seat: 2, cards: 5h 4h 8c 8d}
  expect: {winners: [2], plays: {1: A A K J 9, 2: K 9 6 5 4}}
  why: A flush takes two hearts from the hand. The aces are only a pair, and five-four of hearts wins.

- id: omaha-two-pair-on-board
  title: One king is not a full house on K-K-8-8
  game: omaha-high-only
  board: Kc Kd 8h 8s 3c
  players:
    - {seat: 1, cards: Ks Ah Qd Jc}
    - {seat: 2, cards: 3d 3h 9c Td}
  expect: {winners: [2], plays: {1: K K K A 8, 2: 3 3 3 K K}}
  why: Kings full would take four board cards. The pocket threes play with 3-K-K and beat three kings.

- id: omaha-one-card-straight
  title: A nine alone makes no straight on 5-6-7-8
  game: omaha-high-only
  board: 5c 6d 7h 8s Kd
  players:
    - {seat: 1, cards: 9c Ah Ad Qs}
    - {seat: 2, cards: Kc 8d 2h 2s}
  expect: {winners: [2], plays: {1: A A K 8 7, 2: K K 8 8 7}}
  why: No second hole card fits the straight, so the hand is a pair of aces. Kings and eights win.

- id: omaha-trips-on-board
  title: With trips on the board, a pocket pair makes a full house and pairing the seven does not
  game: omaha-high-only
  board: Qc Qd Qh 7s 2d
  players:
    - {seat: 1, cards: Ac Kd 7h 6h}
    - {seat: 2, cards: 4c 4d 9s Ts}
  expect: {winners: [2], plays: {1: Q Q Q A K, 2: Q Q Q 4 4}}
  why: The three queens use up the board's three cards, so the seven on the board cannot join them.
