format: 1
name: Deuce-to-Seven Single Draw
aliases: [2-7 single draw, 2-7 lowball, 27sd, nl 2-7, no-limit 2-7, kansas city, kansas city lowball]
family: draw
cite: barge Deuce-to-Seven Lowball
rules:
  joker: none
  forced_bets: blinds
  first_to_act: position
  streets:
    - {name: Deal, steps: [down 5, bet small]}
    - {name: Draw, steps: [draw 5, bet big]}
  betting: Most often played no-limit.
  shares:
    low: {scale: deuce_to_seven}
page:
  line: Five cards and one draw, played for low with aces high and with straights and flushes counting against you.
