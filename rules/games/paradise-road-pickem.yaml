format: 1
name: Paradise Road Pick'em
aliases: [paradise road, pickem]
family: chance
cite: barge Paradise Road Pick'em
rules:
  forced_bets: blinds
  first_to_act: position
  streets:
    - {name: The deal, steps: [down 3, ask choice]}
  betting: In the stud games the small bet is the big blind, and the big bet, from fifth street, is twice that.
  facts:
    choice:
      ask: Which game was picked?
      values: [texas-holdem, omaha-high-low-eight-or-better, razz, seven-card-stud, stud-high-low-eight-or-better]
  cases:
    - {when: {choice: [texas-holdem]}, name: Hold'em, play_as: texas-holdem}
    - {when: {choice: [omaha-high-low-eight-or-better]}, name: Omaha/8, play_as: omaha-high-low-eight-or-better}
    - {when: {choice: [razz]}, name: Razz, play_as: razz}
    - {when: {choice: [seven-card-stud]}, name: Stud, play_as: seven-card-stud}
    - {when: {choice: [stud-high-low-eight-or-better]}, name: Stud/8, play_as: stud-high-low-eight-or-better}
  questions:
    no-bring-in:
      ask: Is there a bring-in when a stud game is picked?
      says: No. The blinds are in, and the player under the gun acts first.
      when: bring_in
    odd-chip-in-stud:
      ask: Stud hands tie, and there is a button. Does the odd chip go by seat or by card?
      says: By seat, to the first tied hand left of the button, whichever game was picked.
      cite: barge Ties & Odd Chips
      when: odd_chip_by_seat
page:
  line: Everyone gets three cards, then the player under the gun picks one of the five HORSE games.
