format: 1
name: Mississippi Stud
aliases: [mississippi, mississippi stud high]
family: stud
cite: barge Mississippi Stud (and Variations)
rules:
  forced_bets: blinds
  first_to_act: highest_showing
  streets:
    - {name: Third street, steps: [down 2, up 1, bet]}
    - {name: Fourth and fifth streets, steps: [up 2, bet]}
    - {name: Sixth street, steps: [up 1, bet]}
    - {name: Seventh street, steps: [up 1, bet]}
  betting: Meant for pot limit, and the first round starts left of the big blind.
  shares:
    high: {scale: high}
  questions:
    button-or-suit:
      ask: This is a stud game with a button. Does a tie's odd chip go by seat or by suit?
      says: By seat, to the first tied hand left of the button.
      when: odd_chip_by_seat
    limit-bet-sizes:
      ask: Played as a limit game, which rounds take the big bet?
      says: BARGE does not say. Announce the sizes before play.
page:
  line: Stud with blinds, fourth and fifth streets dealt together, and the last card face up.
