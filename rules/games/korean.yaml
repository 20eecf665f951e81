format: 1
name: Korean
aliases: [korean triple draw]
family: draw
extends: ace-to-5-triple-draw
cite: barge Korean
rules:
  joker:
    says: none
    basis: our_reading
    ask: The low is ranked as in California Lowball. Is its joker used too?
  shares:
    high: {scale: high, qualifier: {or_better: pair}}
    low: {scale: ace_to_five, qualifier: {or_better: high_card}}
  questions:
    one-side-qualifies:
      ask: Somebody qualifies for one half and nobody for the other. Who gets the other half?
      says: The winner of the qualifying half scoops.
      when: void_share
page:
  line: High-low triple draw in which a pair plays for high, no pair for low, and a straight or flush for both.
  tags: [korean high-low, pair or no pair]
  mistakes:
    - says: Asking for an eight low, as in Archie. Any hand without a pair qualifies.
      rule: qualifier
      example: korean-king-low-takes-half
    - says: Reading a straight or flush for high only. It has no pair, so it plays for low too.
      example: korean-flush-plays-both-ways
    - says: Giving the high half to ace-high. It takes a pair or better.
      rule: qualifier
      example: korean-no-pair-anywhere
  notes:
    - says: Every hand qualifies for at least one half, so there is always a winner.
      cite: barge Korean
    - says: Players discard in turn. Replacements are dealt only after everyone has announced a draw.
      cite: barge Korean
  related: [archie, ace-to-5-triple-draw]
