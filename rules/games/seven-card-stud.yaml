format: 1
name: Seven-Card Stud
aliases: [stud, stud high, stud hi, 7-card stud, 7 stud, 7cs]
family: stud
cite: barge Seven Card Stud
rules:
  forced_bets: antes
  bring_in: {card: lowest, ace: high}
  first_to_act: highest_showing
  streets:
    - {name: Third street, steps: [down 2, up 1, bet small]}
    - {name: Fourth street, steps: [up 1, bet small]}
    - {name: Fifth street, steps: [up 1, bet big]}
    - {name: Sixth street, steps: [up 1, bet big]}
    - {name: Seventh street, steps: [down 1, bet big]}
  open_pair:
    says: small_bet
    basis: our_reading
    ask: May a player make the big bet when a pair is showing on fourth street?
    cite: barge Seven Card Stud
    note: BARGE describes the optional big bet, then says that the TDA and many rooms no longer allow it.
  shares:
    high: {scale: high}
page:
  line: Seven cards each, four of them face up, played for high.
