format: 1
name: Triple Draw Dramaha
aliases: [triple draw drawmaha]
family: dramaha
extends: dramaha
cite: barge Triple Draw Dramaha
rules:
  streets:
    - {name: Pre-flop, steps: [down 5, bet small]}
    - {name: Flop, steps: [board 3, draw 5, bet small]}
    - {name: Turn, steps: [board 1, draw 5, bet big]}
    - {name: River, steps: [board 1, draw 5, bet big]}
page:
  line: Dramaha with a draw on the flop, the turn and the river, each before the betting.
