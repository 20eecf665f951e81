format: 1
name: Robert's Rules
aliases: [robert, rrop, roberts rules of poker]
source: roberts
rules:
  equal_boards: {says: position, cite: [roberts Seven-Card Stud, roberts Razz]}
  odd_chip_card: {says: all_cards, cite: roberts Ties}
  odd_chip_seat: {says: left_of_button, cite: roberts Ties}
  short_deck:
    says: use_every_card
    cite: roberts Seven-Card Stud
    note: It does not say what to do when the stub cannot supply a burn and a community card. Adding the burns is our reading.
  side_pots:
    says: Each side pot is judged and split on its own.
    cite: roberts Ties
  completing:
    says: The bring-in may open for a full small bet. Completing it to a small bet is not a raise.
    cite: roberts Seven-Card Stud
  raise_cap:
    says: A bet and three raises, or four in lowball and draw high. A cash game lifts the cap if the pot becomes heads-up before it is reached, and a tournament does not.
    cite: [roberts Betting and Raising, roberts Lowball, roberts Draw High]
  short_all_in:
    says: In limit play, an all-in of half a bet or more counts as a full bet, and a raise goes on top of it. A smaller one can only be called or completed.
    cite: roberts Betting and Raising
