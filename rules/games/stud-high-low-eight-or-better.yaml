format: 1
name: Stud/8
aliases: [stud hi-lo, stud high-low, stud eight or better, stud 8 or better, seven-card stud/8, 7-card stud hi-lo]
family: stud
extends: seven-card-stud
cite: barge Stud High/Low Eight-or-Better
rules:
  open_pair: small_bet
  shares:
    high: {scale: high}
    low: {scale: ace_to_five, qualifier: {or_better: high_card, rank: 8}}
page:
  line: Seven-card stud split between the best high and the best eight-or-better low.
