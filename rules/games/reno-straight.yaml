format: 1
name: Reno Straight
aliases: [reno]
family: boards
extends: big-o
cite: barge Reno Straight
rules:
  streets:
    - {name: Pre-flop, steps: [down 5, bet small]}
    - {name: Flop, steps: [board 6, bet small]}
    - {name: Turn, steps: [board 2, bet big]}
    - {name: River, steps: [board 2, bet big]}
  board:
    rows: [5, 5]
    row_names: [Top board, Bottom board]
  shares:
    high: {scale: high, use: [2]}
    low: {scale: low_straight, use: [2]}
  questions:
    wheel-is-lowest:
      ask: Is 5-4-3-2-A the lowest straight?
      says: Yes. The ace can start a straight for the low half, as it can for high.
      when: 5432A low.won
    straight-flush-for-low:
      ask: Does a straight flush count as a straight for the low half?
      says: Yes. Suits are ignored for that half.
      when: straight_flush low.won
    lower-straight:
      ask: May a player with two straights play the higher for high and the lower for low?
      says: Yes. Each half is made separately, on either board.
      when: high.straight low.straight
page:
  line: Five-card Omaha on two boards, split between the best high and the lowest straight.
