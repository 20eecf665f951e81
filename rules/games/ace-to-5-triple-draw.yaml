format: 1
name: Ace-to-Five Triple Draw
aliases: [a5, a-5 triple draw, a5td]
family: draw
cite: barge Ace-to-5 Triple Draw
rules:
  joker: none
  forced_bets: blinds
  first_to_act: position
  streets:
    - {name: Deal, steps: [down 5, bet small]}
    - {name: First draw, steps: [draw 5, bet small]}
    - {name: Second draw, steps: [draw 5, bet big]}
    - {name: Third draw, steps: [draw 5, bet big]}
  shares:
    low: {scale: ace_to_five}
page:
  line: Five cards and three draws, played for the ace-to-five low.
