format: 1
name: Archie
aliases: [archie triple draw]
family: draw
extends: ace-to-5-triple-draw
cite: barge Archie
rules:
  joker:
    says: none
    basis: our_reading
    ask: The low is ranked as in California Lowball. Is its joker used too?
  shares:
    high: {scale: high, qualifier: {or_better: pair, rank: 6}}
    low: {scale: ace_to_five, qualifier: {or_better: high_card, rank: 8}}
  nobody_qualifies: best_hand
  questions:
    one-side-qualifies:
      ask: Somebody qualifies for one half and nobody for the other. Who gets the other half?
      says: The winner of the qualifying half scoops.
      when: void_share
page:
  line: High-low triple draw with a qualifier for each half.
