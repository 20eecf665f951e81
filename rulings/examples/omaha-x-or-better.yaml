# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: omaha-x-nine-counts
  title: With a nine rolled, a nine-low qualifies
  game: omaha-x-or-better
  facts: {dice: 9}
  board: 9c 5d 3h Ks Kd
  players:
    - {seat: 1, cards: Ah 2d Qc Js}
    - {seat: 2, cards: Kc Qh Jd Tc}
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}, plays: {1: {low: 9 5 3 2 A}}}
  why: The number rolled is itself good enough, so the board's nine plays. Three kings take high.

- id: omaha-x-seven-misses-a-six
  title: With a six rolled, a seven-low does not qualify
  game: omaha-x-or-better
  facts: {dice: 6}
  board: 7c 4d 3h Ks Kd
  players:
    - {seat: 1, cards: Ah 2d Qc Js}
    - {seat: 2, cards: Kc Qh Jd Tc}
  expect: {winners: [2]}
  why: 7-4-3-2-A would win half in Omaha/8. Here it misses, and three kings scoop.

- id: omaha-x-four-means-no-low
  title: With a four rolled, even a wheel has no low
  game: omaha-x-or-better
  facts: {dice: 4}
  board: 3c 4d 5h Ks Kd
  players:
    - {seat: 1, cards: Ah 2d Qc Js}
    - {seat: 2, cards: Kc 5c Jd Tc}
  expect: {winners: [2], plays: {2: K K K 5 5}}
  why: Two, three or four means high only. The wheel is just a straight, and loses to kings full.

- id: omaha-x-twelve-is-a-queen
  title: Double six lets a queen-low qualify
  game: omaha-x-or-better
  facts: {dice: 12}
  board: Qd 9c 5d Ks Kd
  players:
    - {seat: 1, cards: Ah 2c 7c 7s}
    - {seat: 2, cards: Kc Kh Jd Tc}
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}, plays: {1: {low: Q 9 5 2 A}, 2: {low: Q J T 9 5}}}
  why: Twelve stands for a queen, so both hands have a low. Ace-deuce has the better one, and four kings take high.
