format: 1
name: Big O
aliases: [five card omaha/8, 5 card omaha/8, five card omaha hi-lo, 5 card plo8]
family: omaha
extends: omaha-high-low-eight-or-better
cite: barge Big O
rules:
  streets:
    - {name: Pre-flop, steps: [down 5, bet small]}
    - {name: Flop, steps: [board 3, bet small]}
    - {name: Turn, steps: [board 1, bet big]}
    - {name: River, steps: [board 1, bet big]}
page:
  line: High-low Omaha with five hole cards, of which exactly two play each way.
