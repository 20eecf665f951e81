format: 1
name: Murder
aliases: [murder omaha]
family: boards
extends: omaha-high-low-eight-or-better
cite: barge Murder
rules:
  streets:
    - {name: Pre-flop, steps: [down 4, bet small]}
    - {name: Flop, steps: [board 6, bet small]}
    - {name: Turn, steps: [board 3, bet big]}
    - {name: River, steps: [board 3, bet big]}
  board:
    rows: [4, 4, 4]
    row_names: [Top row, Middle row, Bottom row]
    lines: one_from_each_row
  questions:
    no-low:
      ask: Who takes the low half when nobody has a low?
      says: The high hand scoops. This game's page does not say so, but BARGE's rule for eight-or-better games does.
      cite: barge Lowball Scales
      when: void_share
page:
  line: High-low Omaha on three rows of four; a hand takes one card from each row.
