format: 1
name: Badeucy
aliases: [badeucey, baducey, baducy]
family: draw
extends: deuce-to-seven-triple-draw
cite: barge Badeucy
rules:
  joker: null
  shares:
    low: {scale: deuce_to_seven, label: deuce-to-seven}
    badugi: {scale: badugi_ace_high}
  odd_chip:
    says: low
    cite: barge Ties & Odd Chips
    note: TDA 2026 Rule 21-D gives it to the worst position instead, in split games that are not high-low.
page:
  line: Triple draw split between the best deuce-to-seven low and the best badugi hand, with aces high in both.
