format: 1
name: Super Stud/8
aliases: [super stud hi-lo, super stud high-low, super stud eight or better]
family: stud
extends: super-stud
cite: barge Super Stud
rules:
  open_pair: {says: small_bet, cite: barge Stud High/Low Eight-or-Better}
  shares:
    high: {scale: high}
    low: {scale: ace_to_five, qualifier: {or_better: high_card, rank: 8}}
page:
  line: Stud/8 with four down cards, two of which are thrown away after the first betting round.
