format: 1
name: Five-Card Triple Draw
aliases: [5-card triple draw, triple draw high]
family: draw
extends: five-card-draw
cite: barge Five Card Triple Draw
rules:
  joker: none
  streets:
    - {name: Deal, steps: [down 5, bet small]}
    - {name: First draw, steps: [draw 5, bet small]}
    - {name: Second draw, steps: [draw 5, bet big]}
    - {name: Third draw, steps: [draw 5, bet big]}
page:
  line: Five cards and three draws, played for high.
