# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: stud-deuce-of-clubs-brings-in
  title: The deuce of clubs brings it in
  game: seven-card-stud
  ask: bring-in
  players:
    - {seat: 1, cards: Ac}
    - {seat: 2, cards: 2d}
    - {seat: 3, cards: 2c}
    - {seat: 4, cards: 9h}
  why: The ace is high, so the deuces are the low cards, and clubs is the lowest suit.
  expect: {seat: 3}

- id: stud-three-pair
  title: Three pair loses to two pair with a better kicker
  game: seven-card-stud
  players:
    - {seat: 1, cards: Kh Kd 9c 9s 4h 4d 2c}
    - {seat: 2, cards: Kc Ks 9h 9d 7c 5s 3h}
  why: Both play kings and nines. Seat 1's third pair gives only a four as the fifth card, and seat 2 has a seven.
  expect: {winners: [2], plays: {1: K K 9 9 4, 2: K K 9 9 7}}

- id: stud-sixth-card-does-not-play
  title: The sixth card does not break a tie
  game: seven-card-stud
  chip: 25
  players:
    - {seat: 1, cards: Ah Ad Qc 9s 8h 4d 2c, put_in: 500}
    - {seat: 2, cards: Ac As Qd 9h 8c 7s 3d, put_in: 500}
    - {seat: 3, folded: true, put_in: 25}
  why: Both play A-A-Q-9-8, so they split. The ace of spades gives seat 2 the odd chip and nothing more.
  expect: {winners: [1, 2], payouts: {1: 500, 2: 525}}

- id: stud-pair-leads-four-flush
  title: A pair of threes acts before four to a royal flush
  game: seven-card-stud
  ask: first-to-act
  players:
    - {seat: 1, cards: Ah Kh Qh Jh}
    - {seat: 2, cards: 3c 3d 7s 9c}
  why: Four suited cards in a row are only ace-high, and a pair is higher.
  expect: {seat: 2}
