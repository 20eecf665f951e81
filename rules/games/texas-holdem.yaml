format: 1
name: Texas Hold'em
aliases: [holdem, he, nlhe, lhe, nlh, no-limit holdem, limit holdem]
family: holdem
cite: barge Texas Hold'em
rules:
  forced_bets: blinds
  first_to_act: position
  streets:
    - {name: Pre-flop, steps: [down 2, bet small]}
    - {name: Flop, steps: [board 3, bet small]}
    - {name: Turn, steps: [board 1, bet big]}
    - {name: River, steps: [board 1, bet big]}
  shares:
    high: {scale: high, use: [0, 1, 2]}
page:
  line: Two hole cards and five on the board, played for high.
