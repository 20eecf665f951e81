format: 1
name: Lazy Pineapple High/Low
aliases: [lazy pineapple/8, lazy pineapple hi-lo, tahoe hi-lo]
family: holdem
extends: lazy-pineapple-high-only
cite: barge Lazy Pineapple High/Low
rules:
  shares:
    high: {scale: high, use: [0, 1, 2]}
    low: {scale: ace_to_five, use: [0, 1, 2], qualifier: {or_better: high_card, rank: 8}}
  questions:
    no-low:
      ask: Who takes the low half when nobody has a low?
      says: The high hand scoops. This game's page does not say so, but BARGE's rule for eight-or-better games does.
      cite: barge Lowball Scales
      when: void_share
page:
  line: High-low hold'em with three hole cards kept to the end, of which no more than two play each way.
