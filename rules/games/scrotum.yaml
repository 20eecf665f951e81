format: 1
name: Scrotum
aliases: [sack]
family: holdem
cite: barge Scrotum
rules:
  forced_bets: blinds
  first_to_act: position
  streets:
    - {name: Pre-flop, steps: [down 5, bet small, discard 0-4]}
    - {name: Flop, steps: [board 3, bet small]}
    - {name: Turn, steps: [board 1, bet big]}
    - {name: River, steps: [board 1, bet big]}
  shares:
    high: {scale: high, use: all}
    low: {scale: ace_to_five, use: all, qualifier: {or_better: high_card, rank: 8}}
  questions:
    when-to-discard:
      ask: Is the discard made during the first betting round, or after it?
      says: During it. Each player discards when they first put in chips or check.
      note: BARGE's page describes it both ways.
    no-low:
      ask: Who takes the low half when nobody has a low?
      says: The high hand scoops. This game's page does not say so, but BARGE's rule for eight-or-better games does.
      cite: barge Lowball Scales
      when: void_share
page:
  line: Keep one to five of your five cards; every card you keep must play, for high and for low.
