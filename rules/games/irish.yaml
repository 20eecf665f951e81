format: 1
name: Irish
aliases: [irish poker, irish holdem]
family: holdem
extends: texas-holdem
cite: barge Irish
rules:
  streets:
    - {name: Pre-flop, steps: [down 4, bet small]}
    - {name: Flop, steps: [board 3, bet small, discard 2]}
    - {name: Turn, steps: [board 1, bet big]}
    - {name: River, steps: [board 1, bet big]}
page:
  line: Hold'em with four hole cards, two of which are thrown away after the flop betting.
