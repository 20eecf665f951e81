# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: crazy-pineapple-one-high-two-low
  title: A player uses one hole card for high and both for low
  game: crazy-pineapple-high-low
  board: 2h 4h 7c Jh Kh
  players:
    - {seat: 1, cards: Ah 3c}
    - {seat: 2, cards: Ks Kd}
  expect: {winners: [1], plays: {1: {high: A K J 4 2, low: 7 4 3 2 A}}}
  why: The ace of hearts makes the flush alone, then joins the three for the low. Each half is made separately.

- id: crazy-pineapple-counterfeited-ace
  title: Ace-deuce loses the low when an ace is on the board
  game: crazy-pineapple-high-low
  board: Ac 5d 7h 8s Kd
  players:
    - {seat: 1, cards: Ah 2c}
    - {seat: 2, cards: 3d 4c}
  expect: {winners: [1, 2], shares: {high: [1], low: [2]}, plays: {1: {low: 8 7 5 2 A}, 2: {low: 7 5 4 3 A}}}
  why: >-
    The ace in the hand adds nothing to the low, so the eight has to play. Four-three makes a seven; the aces
    take high.

- id: crazy-pineapple-kept-three
  title: A hand that kept all three cards cannot be read
  game: crazy-pineapple-high-low
  board: 3c 5d 8h Ks Qd
  players:
    - {seat: 1, cards: Ah 2s Kc}
    - {seat: 2, cards: Qc Jd}
  expect: {status: refused}
  why: One card was due to go before the turn. Keeping all three is Lazy Pineapple; call the floor.
