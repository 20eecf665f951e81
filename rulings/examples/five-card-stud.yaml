# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: five-stud-lowest-suit-brings-in
  title: The three of diamonds brings it in ahead of the three of spades
  game: five-card-stud
  ask: bring-in
  players:
    - {seat: 1, cards: Ah}
    - {seat: 2, cards: 3s}
    - {seat: 3, cards: 3d}
  why: The ace is high. The threes tie on rank, and diamonds is the lower suit.
  expect: {seat: 3}

- id: five-stud-last-kicker-decides
  title: The fifth card settles equal pairs
  game: five-card-stud
  players:
    - {seat: 1, cards: 4h 8h 8d Kc 6s}
    - {seat: 2, cards: 3c 8c 8s Kd 6h}
  why: Both have eights with a king and a six. All five cards play, and the four beats the three.
  expect: {winners: [1], plays: {1: 8 8 K 6 4}}

- id: five-stud-four-flush-is-nothing
  title: Four hearts showing lose to a pair of fours
  game: five-card-stud
  players:
    - {seat: 1, cards: 2c Ah Kh 9h 6h}
    - {seat: 2, cards: 4d 4s 7c 9d Js}
  why: Seat 1's hole card is a club, which leaves ace-high. A four-flush has no rank.
  expect: {winners: [2]}
