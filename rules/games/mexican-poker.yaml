format: 1
name: Mexican Poker
aliases: [mexican, mexican stud]
family: stud
cite: barge Mexican Poker
rules:
  deck: {without: [8, 9, T]}
  joker: wild
  forced_bets: antes_and_button
  first_to_act: highest_showing
  equal_boards: position
  streets:
    - {name: Second street, steps: [down 1, up 1, bet]}
    - {name: Third street, steps: [expose 0-1, deal 1, bet]}
    - {name: Fourth street, steps: [expose 0-1, deal 1, bet]}
    - {name: Fifth street, steps: [expose 0-1, deal 1, bet]}
  betting: The high card opens for either the small or the big bet, and a raise must be at least the size of the last bet.
  shares:
    high: {scale: stripped_high}
  facts:
    joker_dealt: {ask: "Was the joker dealt face up or face down?", values: [up, down], only_with: joker}
  cases:
    - {when: {joker_dealt: [up]}, name: Joker dealt face up, rules: {joker: bug}}
    - {when: {joker_dealt: [down]}, name: Joker dealt face down, rules: {joker: wild}}
  questions:
    ace-in-straights:
      ask: Which straights can the ace make in this deck?
      says: Both A-2-3-4-5, the lowest, and 7-J-Q-K-A, the highest.
      when: [5432A, AKQJ7]
    button-or-suit:
      ask: This is a stud game with a button. Does a tie's odd chip go by seat or by suit?
      says: By seat, to the first tied hand left of the button.
      when: odd_chip_by_seat
    later-bet-sizes:
      ask: How much is a bet after the first round?
      says: BARGE does not say. Announce the sizes before play.
page:
  line: Five-card stud with a stripped deck and a joker, in which you may turn up your hole card.
