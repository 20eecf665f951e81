format: 1
name: Five Card Omaha
aliases: [plo5, 5 card omaha, 5 card plo, five card plo]
family: omaha
extends: omaha-high-only
cite: barge Five Card Omaha
rules:
  streets:
    - {name: Pre-flop, steps: [down 5, bet small]}
    - {name: Flop, steps: [board 3, bet small]}
    - {name: Turn, steps: [board 1, bet big]}
    - {name: River, steps: [board 1, bet big]}
page:
  line: Five hole cards, of which exactly two play, for high.
