format: 1
name: Super Stud
aliases: [super stud high, super stud hi]
family: stud
extends: seven-card-stud
cite: barge Super Stud
rules:
  streets:
    - {name: Third street, steps: [down 4, up 1, bet small, discard 2]}
    - {name: Fourth street, steps: [up 1, bet small]}
    - {name: Fifth street, steps: [up 1, bet big]}
    - {name: Sixth street, steps: [up 1, bet big]}
    - {name: Seventh street, steps: [down 1, bet big]}
  questions:
    discard-down-cards:
      ask: May the door card be one of the two discards?
      says: No. Both discards come from the down cards.
page:
  line: Seven-card stud with four down cards, two of which are thrown away after the first betting round.
