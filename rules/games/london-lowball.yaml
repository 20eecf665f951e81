format: 1
name: London Lowball
aliases: [london, a-6 razz, ace-to-six razz]
family: razz
extends: razz
cite: barge London Lowball
rules:
  joker: none
  streets:
    - {name: Third street, steps: [down 2, up 1, bet]}
    - {name: Fourth street, steps: [up 1, bet]}
    - {name: Fifth street, steps: [up 1, bet]}
    - {name: Sixth street, steps: [up 1, bet]}
    - {name: Seventh street, steps: [down 1, bet]}
  open_pair: null
  betting: Pot limit, and on every street the smallest bet is the size of the bring-in.
  shares:
    low: {scale: ace_to_six}
  questions:
    ace-over-king:
      ask: Is A-K-Q-J-10 a straight?
      says: No. The ace is only low, so that hand is king-high.
      when: KQJTA
page:
  line: Razz with aces low, but with straights and flushes counting against you.
