# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: binglaha-three-splits
  title: On a three, the low takes half
  game: binglaha
  facts: {die: 3}
  board: 3c 5d 8h Ks Qd
  players:
    - {seat: 1, cards: Ah 2d 9c 9s}
    - {seat: 2, cards: Kc Kd Jh Tc}
  expect: {winners: [1, 2], shares: {high: [2], low: [1]}}
  why: One, two or three makes it high-low. Ace-deuce has the low and three kings the high.

- id: binglaha-four-is-high-only
  title: On a four, the same low wins nothing
  game: binglaha
  facts: {die: 4}
  board: 3c 5d 8h Ks Qd
  players:
    - {seat: 1, cards: Ah 2d 9c 9s}
    - {seat: 2, cards: Kc Kd Jh Tc}
  expect: {winners: [2]}
  why: Four, five or six makes it high only, so three kings take the whole pot.

- id: binglaha-low-roll-no-low
  title: A low roll does not promise a low
  game: binglaha
  facts: {die: 1}
  board: 3c 5d 9h Ks Qd
  players:
    - {seat: 1, cards: Ah 2d 9c 9s}
    - {seat: 2, cards: Kc Kd 7h 7c}
  expect: {winners: [2]}
  why: The game is high-low, but the board has only two low cards. Three kings beat three nines and scoop.

- id: binglaha-die-not-given
  title: The hand cannot be read without the die
  game: binglaha
  board: 3c 5d 8h Ks Qd
  players:
    - {seat: 1, cards: Ah 2d 9c 9s}
    - {seat: 2, cards: Kc Kd Jh Tc}
  expect: {status: needs}
  why: Ace-deuce wins half or nothing, depending on the roll.
