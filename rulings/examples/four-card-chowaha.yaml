# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: chowaha4-high-and-low-boards
  title: High comes from the top flop and low from the bottom
  game: four-card-chowaha
  board: [Kh Qh 9c, Jd 8s 8c, 3s 5d Tc, 4h 7c, Js]
  players:
    - {seat: 1, cards: Ah 2h 6d Ks}
    - {seat: 2, cards: Qc Qd 9s 9d}
  expect: {winners: [1], plays: {1: {high: A K Q 4 2, low: 7 5 3 2 A}}}
  why: The top flop and upper turn make the flush. The bottom flop and lower turn make the low.

- id: chowaha4-low-cards-do-not-touch
  title: Four low ranks are showing, but no board has three
  game: four-card-chowaha
  board: [Kh Qh 9c, Jd 8s 8c, 3s 5d Tc, 4h Kc, Js]
  players:
    - {seat: 1, cards: Ad 2d 6c 7s}
    - {seat: 2, cards: Qc Qd 9s 9d}
  expect: {winners: [2], plays: {2: K Q J T 9}}
  why: The upper turn's four does not touch the bottom flop's five and three. With no low, the straight scoops.

- id: chowaha4-better-turn-for-low
  title: The middle flop takes whichever turn card makes the better low
  game: four-card-chowaha
  board: [Kh Qh 9c, 2d 6s Jc, Ts Td 9s, 8h 4c, Kd]
  players:
    - {seat: 1, cards: Ac 3d Qs 7h}
    - {seat: 2, cards: As 5c Kc Ks}
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}, plays: {1: {low: 6 4 3 2 A}, 2: {low: 6 5 4 2 A}}}
  why: Both lows use the middle flop with the four, not the eight. Four kings take high on the top board.
