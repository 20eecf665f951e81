# The game files hold BARGE's rules for each game. These are its rules of procedure.
format: 1
name: BARGE
book: tda
sources: barge
known:
  - BARGE is a yearly gathering of poker players, and its rulebook gives the rules of more than sixty games.
  - Floorcall's game files come from that rulebook, which was read first-hand.
  - It calls itself a supplement to the TDA rules and the host casino's.
unknown:
  - It has almost nothing on dealing errors, dead hands or disputes. Those come from the book.
  - It sets no raise cap, saying that rooms vary.
  - Where it leaves a question open, the game's page gives our reading.
rules:
  odd_chip_seat: {says: left_of_button, cite: barge Ties & Odd Chips}
  odd_chip_card:
    says: five_that_play
    cite: barge Ties & Odd Chips
    note: BARGE says the highest card by suit. That only the cards that play count comes from the TDA rule it follows.
  short_all_in:
    says: An all-in of half a bet or more counts as a full bet, and a raise goes on top of it. A smaller one can only be called or completed.
    cite: barge Limit
