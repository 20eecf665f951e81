# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: courchevel-first-card-need-not-play
  title: The card turned up first does not have to play
  game: courchevel
  board: 2c Ks Qs Js 7d
  players:
    - {seat: 1, cards: Ah Td 8h 8d 3c}
    - {seat: 2, cards: 2d 2h 9c 6s 5h}
  expect: {winners: [1], plays: {1: A K Q J T}}
  why: The deuce is an ordinary board card. Ace-ten leaves it out, and the straight beats three deuces.

- id: courchevel-six-board-cards
  title: A board of six cards cannot be read
  game: courchevel
  board: 2c Ks Qs Js 7d 4h
  players:
    - {seat: 1, cards: Ah Td 8h 8d 3c}
    - {seat: 2, cards: 2d 2h 9c 6s 5h}
  expect: {status: refused}
  why: The card turned up before the betting is part of the flop, so only two more were due. Call the floor.

- id: courchevel-first-card-is-not-a-hole-card
  title: The first board card does not count as a hole card
  game: courchevel
  board: Ah 9h 6h 2h Jc
  players:
    - {seat: 1, cards: Kh Kc Qd 7s 3c}
    - {seat: 2, cards: Jd 9c 8s 5d 4c}
  expect: {winners: [2], plays: {1: K K A J 9, 2: J J 9 9 A}}
  why: >-
    The ace of hearts came out with the deal, but it belongs to the board. One heart in the hand is no flush, so
    jacks and nines win.
