format: 1
name: Badacey
aliases: [badacy, badaci]
family: draw
extends: ace-to-5-triple-draw
cite: barge Badacey
rules:
  joker:
    says: none
    basis: our_reading
    ask: The low is ranked as in California Lowball. Is its joker used too?
  shares:
    low: {scale: ace_to_five, label: ace-to-five}
    badugi: {scale: badugi}
  odd_chip:
    says: low
    cite: barge Ties & Odd Chips
    note: TDA 2026 Rule 21-D gives it to the worst position instead, in split games that are not high-low.
page:
  line: Triple draw split between the best ace-to-five low and the best badugi hand.
