format: 1
name: Bidirectional Chowaha
aliases: [bidirectional, bidirectional chowaha high-low]
family: boards
extends: four-card-chowaha
cite: barge Bidirectional Chowaha High/Low
rules:
  streets:
    says:
      - {name: Pre-flop, steps: [down 4, bet small]}
      - {name: Flop, steps: [board 9, bet small, ask die]}
      - {name: Turn, steps: [board 2, bet big]}
      - {name: River, steps: [board 1, bet big]}
    basis: our_reading
    ask: Is there an extra betting round between the die and the turn cards?
    note: BARGE prints one, making five. We take it for a slip and deal four, as in Four Card Chowaha.
  facts:
    die: {ask: "What did the die show?", values: [1, 2, 3, 4, 5, 6]}
  cases:
    - when: {die: [1, 2, 3]}
      name: Chowaha by rows
      rules:
        board:
          rows: [3, 3, 3, 2, 1]
          row_names: [Top flop, Middle flop, Bottom flop, Turn cards, River]
          lines: [[1, 2, 3, 10, 12], [4, 5, 6, 10, 12], [4, 5, 6, 11, 12], [7, 8, 9, 11, 12]]
          places: [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1], [0, 2], [1, 2], [2, 2], [3, 0.5], [3, 1.5], [4, 1]]
    - when: {die: [4, 5, 6]}
      name: Chowaha by columns
      rules:
        board:
          rows: [3, 3, 3, 2, 1]
          row_names: [Top row, Middle row, Bottom row, Turn cards, River]
          lines: [[1, 4, 7, 10, 12], [2, 5, 8, 10, 12], [2, 5, 8, 11, 12], [3, 6, 9, 11, 12]]
          places: [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1], [0, 2], [1, 2], [2, 2], [0.5, 3], [1.5, 3], [1, 4]]
page:
  line: Four Card Chowaha in which a die decides whether the flops run across or down.
