format: 1
name: Courchevel
aliases: [courchevel high]
family: omaha
extends: five-card-omaha
cite: barge Courchevel (High Only)
rules:
  streets:
    - {name: Pre-flop, steps: [down 5, board 1, bet small]}
    - {name: Flop, steps: [board 2, bet small]}
    - {name: Turn, steps: [board 1, bet big]}
    - {name: River, steps: [board 1, bet big]}
page:
  line: Five Card Omaha with the first flop card turned up before any betting.
