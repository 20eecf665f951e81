format: 1
name: Deuce-to-Seven Razz
aliases: [2-7 razz, deuce razz]
family: razz
extends: razz
cite: barge Deuce-to-Seven Razz
rules:
  bring_in: {card: highest, ace: high}
  shares:
    low: {scale: deuce_to_seven}
page:
  line: Razz with aces high, and with straights and flushes counting against you.
