# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: razz-read-from-the-top
  title: An 8-5 beats an 8-6, ace or no ace
  game: razz
  players:
    - {seat: 1, cards: 8h 5d 4c 3s 2h Kd Qc}
    - {seat: 2, cards: 8c 6d 3h 2s Ac Jd Js}
  why: Lows are read from the top card down. The eights tie and the five beats the six, so the ace never comes into it.
  expect: {winners: [1], plays: {1: 8 5 4 3 2, 2: 8 6 3 2 A}}

- id: razz-suited-wheel
  title: A straight flush to the five is the best hand
  game: razz
  players:
    - {seat: 1, cards: Ah 2h 3h 4h 5h Kc Kd}
    - {seat: 2, cards: 6c 4d 3s 2c Ad 9s Ts}
  why: Straights and flushes do not count in razz, so this is simply 5-4-3-2-A.
  expect: {winners: [1], plays: {1: 5 4 3 2 A}}

- id: razz-pairs-left-out
  title: Two pair among seven cards still makes a seven low
  game: razz
  players:
    - {seat: 1, cards: 7h 7d 4c 4s 3h 2d Ac}
    - {seat: 2, cards: 8c 6d 5s 3c 2h Th Jd}
  why: Seat 1 has five different ranks, so the spare seven and four are left out.
  expect: {winners: [1], plays: {1: 7 4 3 2 A}}

- id: razz-aces-are-the-lowest-pair
  title: When both hands must play a pair, aces beat deuces
  game: razz
  players:
    - {seat: 1, cards: Ah Ad 9c 9s Jh Jd Kc}
    - {seat: 2, cards: 2h 2d 3c 3s 4h 4d 5c}
  why: Each player has only four ranks. The pair is compared before the side cards, and aces are the lowest pair.
  expect: {winners: [1], plays: {1: A A K J 9, 2: 2 2 5 4 3}}

- id: razz-king-of-spades-brings-in
  title: The king of spades brings it in, not the ace
  game: razz
  ask: bring-in
  players:
    - {seat: 1, cards: Ah}
    - {seat: 2, cards: Kd}
    - {seat: 3, cards: Ks}
    - {seat: 4, cards: Qs}
  why: The ace is low, so the kings are the high cards, and spades is the higher suit.
  expect: {seat: 3}

- id: razz-open-pair-acts-later
  title: King-queen acts before a pair of deuces
  game: razz
  ask: first-to-act
  players:
    - {seat: 1, cards: 2h 2d}
    - {seat: 2, cards: Kc Qs}
  why: The lowest board leads, and any unpaired board is lower than a pair.
  expect: {seat: 2}

- id: razz-odd-chip-to-the-spade
  title: Two 7-5-3-2-A hands split, and the seven of spades takes the odd chip
  game: razz
  chip: 25
  players:
    - {seat: 1, cards: 7h 5d 3c 2s As Ks Kd, put_in: 500}
    - {seat: 2, cards: 7s 5c 3d 2h Ad Qc 9h, put_in: 500}
    - {seat: 3, folded: true, put_in: 25}
  why: >-
    Only the five cards that play are looked at, so seat 1's king of spades is ignored. The ace is low, which makes
    the sevens the top cards.
  expect: {winners: [1, 2], payouts: {1: 500, 2: 525}}
