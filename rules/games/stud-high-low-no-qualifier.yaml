format: 1
name: Stud High-Low Regular
aliases: [stud hi-lo regular, stud regular, stud hi-lo no qualifier, stud no qualifier]
family: stud
extends: seven-card-stud
cite: barge Stud High/Low No Qualifier
rules:
  bring_in: {card: highest, ace: low}
  first_to_act: lowest_showing
  open_pair: small_bet
  shares:
    high: {scale: high}
    low: {scale: ace_to_five}
page:
  line: Seven-card stud split between the best high and the best low, with no qualifier.
