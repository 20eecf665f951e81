format: 1
name: Omaha/8
aliases: [o8, plo8, lo8, omaha hi-lo, omaha high-low, omaha eight or better, omaha 8 or better]
family: omaha
extends: omaha-high-only
cite: barge Omaha High/Low Eight-or-Better
rules:
  shares:
    high: {scale: high, use: [2]}
    low: {scale: ace_to_five, use: [2], qualifier: {or_better: high_card, rank: 8}}
page:
  line: Omaha split between the best high and the best qualifying low.
