# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: omaha8-quartered
  title: Two players with ace-deuce share the low, and one is quartered
  game: omaha-high-low-eight-or-better
  chip: 25
  button: 1
  board: 3c 5d 8h Ks Qd
  players:
    - {seat: 1, cards: Ah 2d Kc Kd, put_in: 400}
    - {seat: 2, cards: As 2c Jh 9h, put_in: 400}
    - {seat: 3, folded: true, put_in: 25}
  expect: {winners: [1, 2], shares: {high: [1], low: [1, 2]}, payouts: {1: 625, 2: 200}}
  why: >-
    Halve the 825 first, with the odd chip to high: 425 to the three kings. The two equal lows share the other
    400.

- id: omaha8-counterfeited-deuce
  title: Ace-deuce has no low when the deuce is one of only three low cards on the board
  game: omaha-high-low-eight-or-better
  board: 2c 5d 7h Ks Qd
  players:
    - {seat: 1, cards: Ah 2d Kc Jh}
    - {seat: 2, cards: 8c 6d Th Ts}
  expect: {winners: [1, 2], shares: {high: [1], low: [2]}, plays: {2: {low: 8 7 6 5 2}}}
  why: Ace-deuce with 7-5-2 is a pair of deuces. Eight-six has the only low; kings and deuces take high.

- id: omaha8-read-from-the-top
  title: Six-three beats seven-deuce for low
  game: omaha-high-low-eight-or-better
  board: Ac 4d 5h Ks Qd
  players:
    - {seat: 1, cards: 2h 7c Kh Kc}
    - {seat: 2, cards: 6s 3d Jc 9h}
  expect: {winners: [1, 2], shares: {high: [1], low: [2]}, plays: {1: {low: 7 5 4 2 A}, 2: {low: 6 5 4 3 A}}}
  why: Lows are compared from the highest card down. Any six beats any seven, whoever holds the deuce.

- id: omaha8-two-low-cards-on-board
  title: Two low cards on the board make no low, whatever is in the hand
  game: omaha-high-low-eight-or-better
  board: 4c 5d Kh Qs 9d
  players:
    - {seat: 1, cards: Ah 2c 3d 6s}
    - {seat: 2, cards: Kc Jd 8h 8s}
  expect: {winners: [2], plays: {2: K K Q J 9}}
  why: The wheel would take three hole cards. There is no low and no straight, so the kings scoop.
