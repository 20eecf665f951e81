# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: mississippi-pair-leads
  title: After the first round the high board leads, wherever the button is
  game: mississippi-stud
  button: 2
  ask: first-to-act
  players:
    - {seat: 1, cards: Ah Kd Qc}
    - {seat: 2, cards: 4s 4d 9h}
    - {seat: 3, cards: Jc 8s 2d}
  why: Two upcards came together, so each board has three. A pair of fours is higher than ace-king-queen.
  expect: {seat: 2}

- id: mississippi-straight-showing-leads
  title: A straight showing on seventh street acts before aces
  game: mississippi-stud
  button: 2
  ask: first-to-act
  players:
    - {seat: 1, cards: Ah Ad Kc 4s 2h}
    - {seat: 2, cards: 9h 8d 7c 6s 5h}
  why: The last card is face up, so a board is a full five-card hand. The best high hand showing leads.
  expect: {seat: 2}

- id: mississippi-odd-chip-by-button
  title: The odd chip goes left of the button, not to the ace of spades
  game: mississippi-stud
  button: 1
  chip: 25
  players:
    - {seat: 1, cards: As Kd Qc Js Th 3d 2c, put_in: 500}
    - {seat: 2, cards: Ad Kc Qh Jd Tc 5s 4h, put_in: 500}
    - {seat: 3, folded: true, put_in: 25}
  why: Both have an ace-high straight. Seat 2 is first to the left of the button.
  expect: {winners: [1, 2], payouts: {1: 500, 2: 525}}

- id: mississippi-community-card
  title: A community card fills a flush
  game: mississippi-stud
  board: 2h
  players:
    - {seat: 1, cards: Ah Jh 8h 4h Kc 9d}
    - {seat: 2, cards: Qs Qd 7c 7s 3d 2c}
  why: The stub ran short, so the deuce of hearts is everyone's last card. It gives seat 1 a fifth heart.
  expect: {winners: [1], plays: {1: A J 8 4 2}}
