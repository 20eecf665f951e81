format: 1
name: Badugi
aliases: [badougi, padooki]
family: draw
cite: barge Badugi
rules:
  forced_bets: blinds
  first_to_act: position
  streets:
    - {name: Deal, steps: [down 4, bet small]}
    - {name: First draw, steps: [draw 4, bet small]}
    - {name: Second draw, steps: [draw 4, bet big]}
    - {name: Third draw, steps: [draw 4, bet big]}
  shares:
    badugi: {scale: badugi}
page:
  line: Four cards and three draws, played for the lowest hand with no rank or suit repeated.
