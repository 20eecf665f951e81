# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: five-draw-bug-is-not-a-king
  title: The joker does not make three kings
  game: five-card-draw
  players:
    - {seat: 1, cards: Kh Kd 7c 4s Jk}
    - {seat: 2, cards: Qh Qd 3c 3s 9h}
  why: With no straight or flush to fill, the joker is an ace. Kings with an ace lose to two pair.
  expect: {winners: [2], plays: {1: K K A 7 4}}

- id: five-draw-bug-fills-a-straight
  title: The joker fills an inside straight
  game: five-card-draw
  players:
    - {seat: 1, cards: 9h 8d 6c 5s Jk}
    - {seat: 2, cards: Ac Ad As Kh 2d}
  why: It may be any card that completes a straight, here the seven.
  expect: {winners: [1], plays: {1: 9 8 7 6 5}}

- id: five-draw-no-double-ace-flush
  title: The joker in an ace-high flush is the king
  game: five-card-draw
  players:
    - {seat: 1, cards: Ah Jk 9h 6h 3h}
    - {seat: 2, cards: As Ks Qs 5s 2s}
  why: It stands for the highest heart missing. A-K-9-6-3 loses to A-K-Q-5-2.
  expect: {winners: [2], plays: {1: A K 9 6 3}}

- id: five-draw-five-aces
  title: Five aces beat a straight flush
  game: five-card-draw
  players:
    - {seat: 1, cards: Ah Ad Ac As Jk}
    - {seat: 2, cards: Kh Qh Jh Th 9h}
  why: The joker is a fifth ace. BARGE does not rank five of a kind; our reading puts it at the top.
  expect: {winners: [1]}
