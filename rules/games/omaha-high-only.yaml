format: 1
name: Omaha High
aliases: [omaha, plo, plo4, pot-limit omaha, omaha hi]
family: omaha
cite: barge Omaha (High Only)
rules:
  forced_bets: blinds
  first_to_act: position
  streets:
    - {name: Pre-flop, steps: [down 4, bet small]}
    - {name: Flop, steps: [board 3, bet small]}
    - {name: Turn, steps: [board 1, bet big]}
    - {name: River, steps: [board 1, bet big]}
  shares:
    high: {scale: high, use: [2]}
page:
  line: Four hole cards, of which exactly two play, for high.
