# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: short-deck-omaha-flush-wins
  title: A flush beats queens full
  game: short-deck-omaha
  board: Qs Qd Ts 7s 6h
  players:
    - {seat: 1, cards: As 8s Kd Jc}
    - {seat: 2, cards: Qh Tc 9d 9h}
  expect: {winners: [1], plays: {1: A Q T 8 7, 2: Q Q Q T T}}
  why: A flush outranks a full house with this deck, so the paired board does not hurt it.

- id: short-deck-omaha-ace-nine
  title: Ace-nine makes a straight on 6-7-8, and it beats a set
  game: short-deck-omaha
  board: 6c 7d 8h Ks Qd
  players:
    - {seat: 1, cards: Ah 9s Jc Jd}
    - {seat: 2, cards: Kc Kh Qs 6d}
  expect: {winners: [1], plays: {1: 9 8 7 6 A, 2: K K K Q 8}}
  why: The ace plays below the six. On our reading even this lowest straight beats three kings.

- id: short-deck-omaha-lone-ace
  title: An ace alone makes no straight on 6-7-8-9
  game: short-deck-omaha
  board: 6c 7d 8h 9s Kd
  players:
    - {seat: 1, cards: Ac Ah Qs Qd}
    - {seat: 2, cards: Ks 9c Jh Jd}
  expect: {winners: [2], plays: {1: A A K 9 8, 2: K K 9 9 8}}
  why: The straight would take four board cards. That leaves a pair of aces, which loses to kings and nines.
