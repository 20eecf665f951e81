format: 1
title: Throwing or damaging cards
applies_to: [all]
summary: A player throws, slams, spins or crumples their cards.
tags: [threw cards at the dealer, threw his cards off the table, helicopter fold, slammed the cards, mucked so hard they flipped, tore a card, crumpled cards, bent the cards, angry muck, how to fold properly, ripped a card in half, fired his cards at a player, flings cards when he folds, folds too high]
questions:
  how:
    ask: What did the player do with the cards?
    answers:
      - {answer: Threw them at someone, then: at-someone}
      - {answer: Threw them off the table, then: off-the-table}
      - {answer: Mucked so hard that a card turned over, then: turned-over}
      - {answer: Tossed them high or wide, then: tossed-high}
      - {answer: "Tore, bent or crumpled them", then: damaged}
      - {answer: Folded them into another player's hand, then: into-a-hand}
      - {answer: Dropped one on the floor by accident, then: dropped}
endings:
  at-someone:
    when: Cards thrown at the dealer or a player
    rulings:
      - books: [tda]
        say: You may not throw cards at anyone, and you face a penalty for it, up to disqualification.
        steps:
          - Recover every card, and finish the hand.
          - Set the penalty. Abusive behaviour must be penalised.
        cite: [tda 72, tda 74-B]
        see: [penalties]
      - books: [wsop]
        basis: our_reading
        say: Throwing cards at anyone is abuse, and there will be a penalty, up to disqualification.
        steps:
          - Recover every card, and finish the hand.
          - Set the penalty.
        cite: [wsop-tournament 48, wsop-tournament 113]
        note: The book names abuse, and cards thrown off the table. We read cards thrown at a person as abuse.
        see: [penalties]
      - books: [wsop-cash, roberts]
        say: Throwing cards is forbidden, and you can be removed and barred for it.
        steps:
          - Recover every card, and finish the hand.
          - Warn or remove the player.
        cite: [wsop-live 37, roberts Conduct Code]
  off-the-table:
    when: Cards thrown off the table
    rulings:
      - books: [tda]
        say: You may not throw cards off the table, and you may be penalised for it.
        steps:
          - Recover every card, and count the deck after the hand.
          - Give a warning or a penalty.
        cite: [tda 72, tda 74-B]
        see: [penalties, card-off-the-table]
      - books: [wsop]
        say: Throwing a card off the table always brings a penalty.
        steps:
          - Recover every card, and count the deck after the hand.
          - Set the penalty.
        cite: [wsop-tournament 113]
        see: [penalties, card-off-the-table]
      - {books: [wsop-cash, roberts], same_as: at-someone}
  turned-over:
    when: A hard muck turns a card over
    rulings:
      - books: [tda]
        say: Fold low and face down, because exposing a card with action to come may be penalised.
        steps:
          - Finish the hand, and start any penalty afterwards.
        cite: [tda 70]
        see: [penalties, player-exposes-own-cards]
      - books: [wsop]
        say: Mucking so hard that a card turns over always brings a penalty.
        steps:
          - Let the whole table see the card.
          - Start the penalty when the hand ends.
        cite: [wsop-tournament 113, wsop-tournament 117]
        see: [penalties]
      - {books: [wsop-cash], same_as: tossed-high}
      - {books: [roberts], same_as: at-someone}
  tossed-high:
    when: A fold tossed high or wide
    rulings:
      - books: [tda, wsop]
        say: Slide your cards in low when you fold, so that nobody can see them.
        steps:
          - Warn the player. A repeat may be penalised.
        cite: [tda 70, wsop-tournament 117]
        see: [penalties]
      - books: [wsop-cash]
        say: Fold low and gently toward the muck, and not at the dealer's hands or the rack.
        steps:
          - Warn the player, who can be removed for doing it on purpose.
        cite: [wsop-live 49]
      - {books: [roberts], basis: not_read}
  damaged:
    when: Cards torn, bent or crumpled
    rulings:
      - books: [tda]
        say: You may not damage the cards, and you may be penalised for it.
        steps:
          - Replace the deck after the hand.
          - Set any penalty. Treat a deliberate mark as cheating.
        cite: [tda 72, tda 74-B]
        see: [penalties, collusion]
      - books: [wsop-cash, roberts]
        say: Tearing, bending or crumpling cards is forbidden, and you can be removed and barred for it.
        steps:
          - Replace the deck after the hand.
          - Warn or remove the player.
        cite: [wsop-live 37, roberts Conduct Code]
        see: [penalties]
  into-a-hand:
    when: A fold lands in another player's hand
    rulings:
      - books: [tda, wsop, wsop-cash, roberts]
        basis: our_reading
        say: Nobody touch those cards while I find out whether the two hands can be told apart.
        steps:
          - Stop the action, and rule on the hand that was hit.
        cite: [tda 67, wsop-tournament 111, wsop-live 112, roberts Dead Hands]
        see: [cards-thrown-into-another-hand]
  dropped:
    when: A card dropped by accident
    rulings:
      - books: [tda, wsop, wsop-cash, roberts]
        basis: our_reading
        say: An accident is not throwing cards, and I will rule on the hand once we have the card back.
        steps:
          - Stop the action, and have staff pick the card up.
        cite: [tda 72, wsop-tournament 113, wsop-live 125, roberts Irregularities]
        see: [card-off-the-table]
see: [card-off-the-table, cards-thrown-into-another-hand, abuse, penalties]
paths:
  - story: Seat 5 loses a pot and flings his cards at the dealer.
    book: tda
    answers: [Threw them at someone]
    expect: {says: at anyone, cite: tda 72}
  - story: Seat 2 throws her cards so hard that one lands on the floor.
    book: wsop
    answers: [Threw them off the table]
    expect: {says: always brings a penalty, cite: wsop-tournament 113}
  - story: Seat 7 slams his cards into the muck, and the K♠ turns face up.
    book: wsop
    answers: [Mucked so hard that a card turned over]
    expect: {says: always brings a penalty, cite: wsop-tournament 113}
  - story: Seat 4 fires her fold across the table, and a card flips over.
    book: tda
    answers: [Mucked so hard that a card turned over]
    expect: {says: may be penalised, cite: tda 70}
  - story: Seat 9 spins every fold high in the air.
    book: tda
    answers: [Tossed them high or wide]
    expect: {says: Slide your cards in low, cite: tda 70}
  - story: A cash player crumples his cards after a bad beat.
    book: wsop-cash
    answers: ["Tore, bent or crumpled them"]
    expect: {says: removed, cite: wsop-live 37}
  - story: Seat 1 folds, and his cards land in Seat 2's uncapped hand.
    book: tda
    answers: [Folded them into another player's hand]
    expect: {says: told apart, basis: our_reading}
  - story: Seat 9 accidentally drops one card of his live hand on the floor.
    book: wsop-cash
    answers: [Dropped one on the floor by accident]
    expect: {says: An accident, basis: our_reading}
