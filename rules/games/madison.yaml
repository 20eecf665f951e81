format: 1
name: Madison
aliases: [madison lowball]
family: draw
extends: ace-to-5-triple-draw
cite: barge Madison
rules:
  joker: null
  shares:
    low: {scale: madison}
  questions:
    repeated-ranks:
      ask: How do hands with pairs in them compare?
      says: From the top card down, with every card counted and aces low. Do not add the cards up.
      when: repeats
page:
  line: Triple draw for low in which pairs, straights and flushes are all ignored.
