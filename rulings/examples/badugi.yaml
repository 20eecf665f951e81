# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: badugi-four-cards-beat-three
  title: K-Q-J-10 in four suits beats A-2-3-4 with two hearts
  game: badugi
  cite: barge Badugi
  players:
    - {seat: 1, cards: Kh Qd Jc Ts}
    - {seat: 2, cards: Ah 2d 3c 4h}
  why: One of seat 2's hearts cannot play, which leaves three cards. Any four-card badugi beats that.
  expect: {winners: [1], plays: {2: 3 2 A}}

- id: badugi-three-cards-from-the-top
  title: A three-card 7-4-2 beats a three-card 7-5-A
  game: badugi
  cite: barge Lowball Scales
  players:
    - {seat: 1, cards: 7s 4c 2h 2d}
    - {seat: 2, cards: 7d 5c Ah Ad}
  why: Each hand drops a paired card. The sevens tie, and the four beats the five.
  expect: {winners: [1], plays: {1: 7 4 2, 2: 7 5 A}}

- id: badugi-fourth-card-is-no-kicker
  title: Equal three-card hands split the pot
  game: badugi
  cite: barge Lowball Scales
  players:
    - {seat: 1, cards: 7s 3s 2h Ad}
    - {seat: 2, cards: 3c 3d 2s Ah}
  why: Both play 3-2-A. The card that drops out counts for nothing.
  expect: {winners: [1, 2], plays: {1: 3 2 A, 2: 3 2 A}}

- id: badugi-pair-and-suit-together
  title: A pair and a repeated suit can cost only one card
  game: badugi
  players:
    - {seat: 1, cards: Ah As 5h 6d}
    - {seat: 2, cards: 2c 3d 7h Kh}
  why: Seat 1 drops the ace of hearts, which clears both the pair and the second heart. 6-5-A then beats 7-3-2.
  expect: {winners: [1], plays: {1: 6 5 A, 2: 7 3 2}}
