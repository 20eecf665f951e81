format: 1
name: Dramaha 49
aliases: [drawmaha 49]
family: dramaha
extends: dramaha
cite: barge Dramaha 49
rules:
  joker: null
  streets:
    - {name: Pre-flop, steps: [down 5, bet small]}
    - {name: Flop, steps: [board 3, bet small, draw 3]}
    - {name: Turn, steps: [board 1, bet big]}
    - {name: River, steps: [board 1, bet big]}
  shares:
    points: {scale: points_high}
    omaha: {scale: high, use: [2], label: Omaha}
  odd_chip:
    says: points
    cite: barge Ties & Odd Chips
    note: TDA 2026 Rule 21-D goes by position instead.
  questions:
    equal-points:
      ask: Does anything break a tie on points?
      says: No. Equal totals share the points half, whatever cards make them.
      when: tie
page:
  line: Five-card Omaha with one draw, split between the best Omaha hand and the most points in the hole.
