# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: action-razzdugi-butt-wins-the-badugi
  title: A wheel with no paint loses the razz half and wins the badugi half
  game: action-razzdugi
  players:
    - {seat: 1, cards: Ah 2d 3c 4s 5h 9d 9c}
    - {seat: 2, cards: 8h 7d 6h 4d 2h Kd Th}
  why: >-
    Seat 2's king makes the only Face, which takes the razz half. The badugi half needs no face card, and seat 1 has
    4-3-2-A in four suits.
  expect: {winners: [1, 2], shares: {razz: [2], badugi: [1]}}

- id: action-razzdugi-nobody-has-paint
  title: With no paint out, the razz half goes to the best plain low
  game: action-razzdugi
  players:
    - {seat: 1, cards: Ah 2h 3d 4d 5h 9d Th}
    - {seat: 2, cards: 8c 7s 6d 2c 4h 9s Tc}
  why: Nobody has a Face, so the wheel takes the razz half. Seat 2 wins only the badugi half, with 7-6-4-2.
  expect: {winners: [1, 2], shares: {razz: [1], badugi: [2]}}

- id: action-razzdugi-one-king-scoops
  title: One king qualifies the razz hand and fills the badugi
  game: action-razzdugi
  players:
    - {seat: 1, cards: Ah 2d 3c Ks 7h 8d 9c}
    - {seat: 2, cards: Ad 2c 3h 4h 5d 6c Th}
  why: The king of spades makes seat 1 a Face and is the fourth suit of a badugi. Seat 2 has no paint and no spade.
  expect: {winners: [1], plays: {1: {razz: 8 7 3 2 A, badugi: K 3 2 A}}}

- id: action-razzdugi-all-in-face
  title: An all-in Face takes the razz half of the main pot only
  game: action-razzdugi
  chip: 25
  players:
    - {seat: 1, cards: Ah 2h 3d 4d 5h 9d Th, put_in: 800}
    - {seat: 2, cards: 8c 7s 6d 2c 4h 9s Tc, put_in: 800}
    - {seat: 3, cards: Jc Qs Kd 8d 8s 7c 6c, put_in: 200}
  why: >-
    Seat 3 takes 300 of the 600 main pot. The 1,200 side pot is between two Butts, so the wheel takes its razz half.
    Seat 2's badugi takes half of each pot.
  expect: {winners: [1, 2, 3], payouts: {1: 600, 2: 900, 3: 300}}
