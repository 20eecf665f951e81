format: 1
name: Five-Card Stud
aliases: [5-card stud, 5 stud, 5cs]
family: stud
cite: barge Five Card Stud
rules:
  forced_bets: antes
  bring_in: {card: lowest, ace: high}
  first_to_act: highest_showing
  streets:
    - {name: Second street, steps: [down 1, up 1, bet small]}
    - {name: Third street, steps: [up 1, bet small]}
    - {name: Fourth street, steps: [up 1, bet big]}
    - {name: Fifth street, steps: [up 1, bet big]}
  shares:
    high: {scale: high}
page:
  line: One card down and four up, played for high.
