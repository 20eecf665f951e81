# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: plo5-wrap-misses
  title: Five connected hole cards make no straight with only two from the board
  game: five-card-omaha
  board: 9c 8d Kh 3s 2c
  players:
    - {seat: 1, cards: Qh Jd Tc 7s 6h}
    - {seat: 2, cards: 3d Ac 5h Jh Js}
  expect: {winners: [2], plays: {1: K Q J 9 8, 2: J J K 9 8}}
  why: Every straight here would take three hole cards. The pair of jacks beats king-high.

- id: plo5-flush-in-the-hand
  title: Five spades in the hand are no flush
  game: five-card-omaha
  board: Ks 7s Td 4h 2c
  players:
    - {seat: 1, cards: As Qs 9s 6s 3s}
    - {seat: 2, cards: Tc 8d 8h Jc 5d}
  expect: {winners: [2], plays: {1: A K Q T 7}}
  why: Two from the hand and two on the board make four spades. A pair of tens wins.

- id: plo5-set-is-not-full
  title: A-A-K in the hand is not a full house on an ace-king board
  game: five-card-omaha
  board: Ah Kd 9s 5c 4h
  players:
    - {seat: 1, cards: Ac Ad Kc Qh 6s}
    - {seat: 2, cards: 3d 2d Jh Js 8c}
  expect: {winners: [2], plays: {1: A A A K 9, 2: 5 4 3 2 A}}
  why: Aces full would take three hole cards. Three aces lose to the five-high straight.
