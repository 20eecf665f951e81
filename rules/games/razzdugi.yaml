format: 1
name: Razzdugi
aliases: [razzdugy, razz badugi]
family: razz
extends: razz
cite: barge Razzdugi
rules:
  shares:
    razz: {scale: ace_to_five}
    badugi: {scale: badugi}
  odd_chip:
    says: razz
    cite: barge Ties & Odd Chips
    note: TDA 2026 Rule 21-D gives it to the worst position instead, in split games that are not high-low.
page:
  line: Seven-card stud split between the best razz hand and the best badugi hand.
