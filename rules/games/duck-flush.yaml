format: 1
name: Duck Flush
aliases: [duck]
family: draw
extends: deuce-to-seven-triple-draw
cite: barge Duck Flush
rules:
  joker: null
  shares:
    high: {scale: high, qualifier: {or_better: flush}}
  nobody_qualifies: deuce_to_seven
page:
  line: Triple draw won by the best flush or better, or by the best deuce-to-seven low when nobody has one.
