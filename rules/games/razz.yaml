format: 1
name: Razz
aliases: [seven-card stud low, stud low, a-5 razz]
family: razz
cite: barge Razz
rules:
  forced_bets: antes
  bring_in: {card: highest, ace: low}
  first_to_act: lowest_showing
  streets:
    - {name: Third street, steps: [down 2, up 1, bet small]}
    - {name: Fourth street, steps: [up 1, bet small]}
    - {name: Fifth street, steps: [up 1, bet big]}
    - {name: Sixth street, steps: [up 1, bet big]}
    - {name: Seventh street, steps: [down 1, bet big]}
  open_pair: small_bet
  shares:
    low: {scale: ace_to_five}
page:
  line: Seven-card stud played for low.
