format: 1
name: Five-Card Draw
aliases: [5-card draw, 5cd, draw high, draw poker]
family: draw
cite: barge Five-card Draw
rules:
  joker: {says: bug, note: BARGE adds that the game is sometimes played without it.}
  forced_bets: blinds
  first_to_act: position
  streets:
    - {name: Deal, steps: [down 5, bet small]}
    - {name: Draw, steps: [draw 5, bet big]}
  shares:
    high: {scale: high}
page:
  line: Five cards and one draw, played for high.
