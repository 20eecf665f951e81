# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: mexican-flush-beats-full-house
  title: A flush beats aces full
  game: mexican-poker
  players:
    - {seat: 1, cards: Kh Jh 6h 4h 2h}
    - {seat: 2, cards: Ac Ad As Qc Qd}
  why: With the eights, nines and tens out of the deck, a flush ranks above a full house.
  expect: {winners: [1]}

- id: mexican-seven-runs-to-jack
  title: 5-6-7-J-Q makes a straight
  game: mexican-poker
  cite: barge Mexican Poker
  players:
    - {seat: 1, cards: 5h 6d 7c Js Qh}
    - {seat: 2, cards: Kc Kd Ks 4c 2d}
  why: The jack comes straight after the seven in this deck, so seat 1 beats three kings.
  expect: {winners: [1], plays: {1: Q J 7 6 5}}

- id: mexican-joker-dealt-down
  title: A joker dealt face down makes three kings
  game: mexican-poker
  facts: {joker_dealt: down}
  players:
    - {seat: 1, cards: Kh Kd 4c 2s Jk}
    - {seat: 2, cards: Qh Qd Jc Js 3h}
  why: Dealt down, the joker is fully wild, and it stays so if it is turned up later.
  expect: {winners: [1], plays: {1: K K K 4 2}}

- id: mexican-joker-dealt-up
  title: The same joker dealt face up is only an ace
  game: mexican-poker
  facts: {joker_dealt: up}
  players:
    - {seat: 1, cards: Kh Kd 4c 2s Jk}
    - {seat: 2, cards: Qh Qd Jc Js 3h}
  why: Dealt up, the joker is an ace unless it fills a straight or flush. Kings with an ace lose to two pair.
  expect: {winners: [2], plays: {1: K K A 4 2}}

- id: mexican-how-was-the-joker-dealt
  title: The cards alone do not settle a hand with the joker
  game: mexican-poker
  players:
    - {seat: 1, cards: Kh Kd 4c 2s Jk}
    - {seat: 2, cards: Qh Qd Jc Js 3h}
  why: Seat 1 has three kings if the joker came down and one pair if it came up. Ask the dealer.
  expect: {status: needs}

- id: mexican-equal-high-cards
  title: Between two kings, the first one left of the button opens
  game: mexican-poker
  button: 2
  ask: first-to-act
  players:
    - {seat: 1, cards: Ks}
    - {seat: 2, cards: 4d}
    - {seat: 3, cards: Kc}
  why: The high card opens, counting clockwise from the button. Suits play no part.
  expect: {seat: 3}

- id: mexican-joker-showing-opens
  title: A joker in the door opens ahead of a king
  game: mexican-poker
  button: 3
  facts: {joker_dealt: up}
  ask: first-to-act
  players:
    - {seat: 1, cards: Kd}
    - {seat: 2, cards: Jk}
    - {seat: 3, cards: 7s}
  why: Face up, the joker counts as an ace for the high card.
  expect: {seat: 2}
