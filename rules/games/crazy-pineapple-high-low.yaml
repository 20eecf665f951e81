format: 1
name: Crazy Pineapple High/Low
aliases: [crazy pineapple/8, crazy pineapple hi-lo]
family: holdem
extends: texas-holdem-high-low-eight-or-better
cite: barge Crazy Pineapple High/Low
rules:
  streets:
    - {name: Pre-flop, steps: [down 3, bet small]}
    - {name: Flop, steps: [board 3, bet small, discard 1]}
    - {name: Turn, steps: [board 1, bet big]}
    - {name: River, steps: [board 1, bet big]}
page:
  line: High-low hold'em with three hole cards, one of which is thrown away after the flop betting.
