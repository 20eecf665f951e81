# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: lazy-pineapple-three-hearts
  title: Three hearts in the hand and two on the board are no flush
  game: lazy-pineapple-high-only
  board: Kh 4h 9c 8d 2s
  players:
    - {seat: 1, cards: Ah Qh 7h}
    - {seat: 2, cards: 9d Jc 3s}
  expect: {winners: [2], plays: {1: A K Q 9 8}}
  why: Only two hole cards may play, which makes four hearts. The pair of nines beats ace-high.

- id: lazy-pineapple-one-card-straight
  title: One hole card is enough for a straight
  game: lazy-pineapple-high-only
  board: 5c 6d 7h 8s Kd
  players:
    - {seat: 1, cards: 9c 2h 2d}
    - {seat: 2, cards: Kc Ks Qh}
  expect: {winners: [1], plays: {1: 9 8 7 6 5}}
  why: Two hole cards is a limit, not a requirement. The nine plays alone and beats three kings.

- id: lazy-pineapple-dealt-trips
  title: Three eights in the hand are only a pair
  game: lazy-pineapple-high-only
  board: Ks Qd 6c 4h 2s
  players:
    - {seat: 1, cards: 8c 8d 8h}
    - {seat: 2, cards: Tc Td 3s}
  expect: {winners: [2], plays: {1: 8 8 K Q 6}}
  why: The third eight cannot play, so the tens win.
