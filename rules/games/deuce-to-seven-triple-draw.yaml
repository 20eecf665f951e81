format: 1
name: Deuce-to-Seven Triple Draw
aliases: [2-7, 2-7 triple draw, 27td, triple draw, deuce-to-seven]
family: draw
extends: deuce-to-seven-lowball
cite: barge Deuce-to-Seven Triple Draw
rules:
  streets:
    - {name: Deal, steps: [down 5, bet small]}
    - {name: First draw, steps: [draw 5, bet small]}
    - {name: Second draw, steps: [draw 5, bet big]}
    - {name: Third draw, steps: [draw 5, bet big]}
  betting: null
page:
  line: Five cards and three draws, played for low with aces high and with straights and flushes counting against you.
