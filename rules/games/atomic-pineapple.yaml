format: 1
name: Atomic Pineapple
aliases: [atomic]
family: holdem
extends: texas-holdem
cite: barge Atomic Pineapple
rules:
  streets:
    - {name: Pre-flop, steps: [down 5, bet small, discard 1]}
    - {name: Flop, steps: [board 3, bet small, discard 1]}
    - {name: Turn, steps: [board 1, bet big, discard 1]}
    - {name: River, steps: [board 1, bet big]}
page:
  line: Hold'em with five hole cards, one thrown away before each of the flop, turn and river.
