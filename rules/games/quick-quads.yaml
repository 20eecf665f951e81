format: 1
name: Quick Quads
family: draw
extends: five-card-draw
cite: barge Quick Quads
rules:
  joker:
    says: bug
    basis: our_reading
    ask: Does the joker carry over from Five-Card Draw?
    cite: barge Five-card Draw
  shares:
    high: {scale: quick_quads}
  questions:
    cards-that-add-up:
      ask: Which two cards may add up to the trips?
      says: Any two, even a pair. An ace counts as 1, and so does a joker played as an ace.
      when: summed_quads
    against-natural-quads:
      ask: Do quads made by adding rank below natural quads?
      says: No. The higher rank wins, however it was made.
      when: summed_quads
page:
  line: Five-card draw in which trips become quads when the other two cards add up to their rank.
