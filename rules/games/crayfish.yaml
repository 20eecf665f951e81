format: 1
name: Crayfish
aliases: [crayfish omaha, crayfish plo]
family: chance
extends: omaha-high-only
cite: barge Crayfish (variation)
rules:
  streets:
    - {name: Pre-flop, steps: [down 4, bet small]}
    - {name: Flop, steps: [board 5, bet small]}
    - {name: Turn, steps: [ask turn_die, remove, bet big]}
    - {name: River, steps: [ask river_die, remove, bet big]}
  betting: Usually pot-limit.
  board: {rows: [5], remove: rolled}
  facts:
    turn_die: {ask: "What did the die show on the turn?", values: [1, 2, 3, 4, 5, 6]}
    river_die: {ask: "What did the die show on the river?", values: [1, 2, 3, 4, 5, 6]}
  questions:
    places-stay-fixed:
      ask: Are the board cards numbered afresh once one is face down?
      says: No. Each card keeps its number, one to five from the left, for both rolls.
      when: removed
    roll-then-bet:
      ask: Is the die rolled before the betting or after it?
      says: Before. The roll takes the place of dealing the turn or the river.
page:
  line: Omaha with all five board cards on the flop; a die on the turn and on the river may each take one away.
