format: 1
name: Mississippi Razz
aliases: [mississippi low]
family: razz
extends: mississippi-stud
cite: barge Mississippi Stud (and Variations)
rules:
  first_to_act: lowest_showing
  shares:
    low: {scale: ace_to_five}
page:
  line: Razz with blinds, fourth and fifth streets dealt together, and the last card face up.
