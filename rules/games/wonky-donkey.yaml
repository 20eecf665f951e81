format: 1
name: Wonky Donkey
aliases: [wonky]
family: chance
cite: barge Wonky Donkey
rules:
  forced_bets: blinds
  first_to_act: position
  streets:
    - {name: Pre-flop, steps: [down 2, bet small]}
    - {name: Flop, steps: [board 3, ask flop_colour, bet small]}
    - {name: Turn, steps: [board 1, bet big]}
    - {name: River, steps: [board 1, bet big]}
  facts:
    flop_colour: {ask: "Is the flop mostly red or mostly black?", values: [red, black], read_from: flop}
  cases:
    - {when: {flop_colour: [red]}, name: Hold'em, play_as: texas-holdem}
    - {when: {flop_colour: [black]}, name: Omaha/8, play_as: omaha-high-low-eight-or-better}
page:
  line: A mostly red flop is hold'em; a mostly black flop brings two more hole cards each and is Omaha/8.
