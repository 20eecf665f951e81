format: 1
name: Mississippi Stud/8
aliases: [mississippi/8, mississippi hi-lo, mississippi stud hi-lo]
family: stud
extends: mississippi-stud
cite: barge Mississippi Stud (and Variations)
rules:
  shares:
    high: {scale: high}
    low: {scale: ace_to_five, qualifier: {or_better: high_card, rank: 8}}
page:
  line: Stud/8 with blinds, fourth and fifth streets dealt together, and the last card face up.
