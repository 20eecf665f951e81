# Model-labelled: each result is reasoned from the rule in `why`, or is the cited source's own.
- id: wheel-without-paint-loses
  title: A wheel with no paint loses to the worst hand there is
  game: action-razz
  cite: barge Action Razz
  why: Any Face beats any Butt. Seat 2 has to play a full house, and still wins.
  players: [{cards: Ah 2h 3s 4c 5d 6s 7c}, {cards: Kh Kd Ks Kc Qd Qs Qc}]
  expect: {winners: [2], plays: {1: 5432A, 2: QQQKK}}

- id: only-face-wins
  title: The only Face beats two better lows
  game: action-razz
  cite: barge Action Razz
  why: Seats 1 and 2 have the better lows, but neither has a jack, queen or king.
  players:
    - {cards: 2h 2d 3s 3c 4d 5s 7c}
    - {cards: Ah Ad 2s 4c 4h 6s 8c}
    - {cards: 3h 5d 7s 8d 9h Qs Kc}
  expect: {winners: [3], plays: {3: 98753}, says: Seats 1 and 2 have no face card}

- id: unplayed-jack-qualifies
  title: The face card does not have to play
  game: action-razz
  cite: summary-a Qualifying
  why: Seat 1's jack is not among the five that play, and still qualifies the seven-low. Seat 3 qualifies with an eight.
  players: [{cards: A-3-J-4-5-7-9}, {cards: A-2-3-4-6-8-10}, {cards: 2 3 4 5 8 Q K}]
  expect: {winners: [1], plays: {1: 7543A}}

- id: paint-in-the-hole
  title: Paint in the hole counts
  game: action-razz
  why: Nothing on seat 2's board shows paint, but the queen came down on the river. All seven cards are read.
  players: [{cards: "(Ah 2d) 3c 4s 6h 9d (Tc)"}, {cards: "(2s 5h) 6d 7c 8s 8h (Qd)"}]
  expect: {winners: [2], plays: {2: 87652}}

- id: ace-and-ten-are-not-paint
  title: Aces and tens are not paint
  game: action-razz
  why: Seat 1 has two aces and a ten, and none of them qualifies. Seat 2's jack does.
  players: [{cards: As Ad 2c 3h 4d 6s Th}, {cards: 3s 5d 7c 8h 9d 9s Jc}]
  expect: {winners: [2]}

- id: two-faces-best-low-wins
  title: Between two Faces, the better low wins
  game: action-razz
  why: Both qualify, so it is plain razz. A second or a higher face card adds nothing.
  players: [{cards: As 2d 4c 6h 8s Kd Kc}, {cards: 2s 3d 4h 5c 7d 9h Js}]
  expect: {winners: [2], plays: {1: 8642A, 2: 75432}}

- id: third-card-decides
  title: Lows are read from the top card down
  game: action-razz
  why: Both are eight-sixes. Seat 2's four is lower than seat 1's five, so seat 1's ace never comes into it.
  players: [{cards: 8s 6h 5d 2c As Ts Jh}, {cards: 8d 6c 4s 3h 2d 9c Qd}]
  expect: {winners: [2], says: "the third card decides: four beats five"}

- id: straight-flush-is-a-wheel
  title: Straights and flushes do not count
  game: action-razz
  why: Five hearts in a row are just 5-4-3-2-A, and the king qualifies them.
  players: [{cards: Ah 2h 3h 4h 5h 9c Kd}, {cards: As 2c 3d 4s 6c Td Jc}]
  expect: {winners: [1], plays: {1: 5432A}}

- id: paired-faces
  title: When both Faces must play a pair, the lower pair wins
  game: action-razz
  why: Each has only four ranks. Aces are low, so seat 1's pair of aces beats the deuces, king and all.
  players: [{cards: As Ad 7c 7h 9s 9d Kc}, {cards: 2s 2d 3c 3h 4s 4d Jh}]
  expect: {winners: [1], plays: {1: AAK97, 2: 22J43}}

- id: jack-in-the-door-wins
  title: The bring-in's jack wins the pot
  game: action-razz
  why: Seat 1 brought it in with the jack and was qualified from the start. Seat 2 started A-2-4 and never caught paint.
  players: [{cards: "(3s 6d) Jc 8h 9s 9c (Td)"}, {cards: "(Ah 2c) 4d 5s 6c 7h (7d)"}]
  expect: {winners: [1], plays: {1: T9863}}

- id: king-high-beats-a-bare-wheel
  title: King-high with paint beats a wheel without it
  game: action-razz
  cite: summary-a How you'll embarrass yourself
  why: Seat 1 has to play the king. It is still the only hand that qualifies.
  players: [{cards: 4s 4d 7c 7h 9s Td Kc}, {cards: As 2d 3c 4h 5s 8d 8c}]
  expect: {winners: [1], plays: {1: KT974}}

- id: nobody-has-paint
  title: Nobody has paint, so the best low wins
  game: action-razz
  cite: barge Action Razz
  why: With no Face in the pot it is plain razz. The pot is never held over.
  players: &butts [{cards: 2h 2d 3s 3c 4d 5s 7c}, {cards: Ah Ad 2s 4c 4h 6s 8c}]
  expect: {winners: [1], plays: {1: 75432, 2: 8642A}}

- id: nobody-has-paint-is-split
  title: Card Player Lifestyle splits it when nobody has paint
  game: action-razz
  house: card-player-lifestyle
  why: It is reported to share the pot among everyone who reached showdown, whatever their lows.
  players: *butts
  expect: {winners: [1, 2]}

- id: side-pot-between-butts
  title: An all-in Face cannot win the side pot
  game: action-razz
  cite: barge Action Razz
  why: >-
    The main pot is 300 from three seats and 75 dead. The side pot is 600 each from two Butts, so plain razz
    decides it. The hands are BARGE's, and the amounts are ours.
  chip: 25
  players: &three-way
    - {seat: 1, cards: 2h 2d 3s 3c 4d 5s 7c, put_in: 900}
    - {seat: 2, cards: Ah Ad 2s 4c 4h 6s 8c, put_in: 900}
    - {seat: 3, cards: 3h 5d 7s 8d 9h Qs Kc, put_in: 300}
    - {seat: 4, folded: true, put_in: 75}
  expect:
    payouts: {1: 1200, 3: 975}
    says: Seat 3 wins the main pot, 975, with a Face 9-8-7-5-3. Seats 1 and 2 have no face card.

- id: side-pot-between-butts-is-split
  title: Under Card Player Lifestyle, that side pot is split
  game: action-razz
  house: card-player-lifestyle
  why: Nobody in the side pot qualifies. Applying the split pot by pot is our reading.
  chip: 25
  players: *three-way
  expect: {payouts: {1: 600, 2: 600, 3: 975}}

- id: three-pots-three-winners
  title: Three pots, each judged alone
  game: action-razz
  why: >-
    Seat 1's six is the best Face for the 400 main pot. Seat 2 is the only Face in the first side pot, 200 from
    each of three. The last 400 is between two Butts, and the wheel takes it.
  chip: 25
  players:
    - {cards: As 2s 3s 4s 6s 9c Jh, put_in: 100}
    - {cards: 5c 7c 8c 9d Tc Qd Qh, put_in: 300}
    - {cards: Ah 2h 3h 4h 5h 8d 9h, put_in: 500}
    - {cards: Ad 2d 3d 6d 7d 7h Td, put_in: 500}
  expect: {payouts: {1: 400, 2: 600, 3: 400}}

- id: uncalled-bet-comes-back
  title: An uncalled bet comes back to the loser
  game: action-razz
  why: Seat 1 could cover only 250, so the other 150 was never in the pot.
  chip: 25
  players: [{cards: A 2 3 4 6 9 J, put_in: 250}, {cards: A 2 3 4 5 9 T, put_in: 400}]
  expect: {payouts: {1: 500}, returned: {2: 150}}

- id: equal-faces-split
  title: Equal lows split, whatever the paint
  game: action-razz
  why: Only five cards play. A jack is no better than a king, and the sixth card breaks no tie.
  chip: 25
  players: [{cards: 7s 5h 4d 2c As 8d Jh, put_in: 400}, {cards: 7h 5d 4c 2s Ah Td Kc, put_in: 400}]
  expect: {payouts: {1: 400, 2: 400}}

- id: odd-chip-to-the-higher-seven
  title: The odd chip goes to the highest card that plays
  game: action-razz
  why: The lows are equal, so the sevens decide by suit. The Q♠ is outside the five and does not count.
  chip: 25
  players: &tied-sevens
    - {cards: 7h 5d 3c 2c Ac Qs 9d, put_in: 500}
    - {cards: 7s 5h 3d 2d Ad Jc 9h, put_in: 500}
    - {folded: true, put_in: 25}
  expect: {payouts: {1: 500, 2: 525}}

- id: odd-chip-under-roberts
  title: Robert's Rules gives it to the lowest card of all seven
  game: action-razz
  house: unsigned-sheet
  book: roberts
  why: This sheet has no odd-chip rule, so the book decides. The A♣ is the lowest card in either hand.
  chip: 25
  players: *tied-sevens
  expect: {payouts: {1: 525, 2: 500}}

- id: two-odd-chips-three-ways
  title: Two odd chips go to two players
  game: action-razz
  why: Fourteen chips split three ways leave two over. They go to the 8♠ and the 8♥, one each.
  chip: 25
  players:
    - {cards: 8d 6s 4s 2s As Jh 9c, put_in: 100}
    - {cards: 8s 6h 4h 2h Ah Qd Tc, put_in: 100}
    - {cards: 8h 6d 4d 2d Ad Kc 9s, put_in: 100}
    - {folded: true, put_in: 50}
  expect: {payouts: {1: 100, 2: 125, 3: 125}}

- id: odd-chip-needs-suits
  title: Suits are asked for only when they decide
  game: action-razz
  why: The lows tie and one chip is over, so the suits of the two sevens are needed.
  chip: 25
  players: [{cards: 7532AJK, put_in: 100}, {cards: 7532AQ9, put_in: 100}, {folded: true, put_in: 25}]
  expect: {status: needs}

- id: community-queen-qualifies-everyone
  title: A community queen qualifies everyone
  game: action-razz
  why: The deck ran short, so the queen is each player's seventh card. That is our reading.
  board: Qd
  players: [{cards: A 2 3 4 5 9}, {cards: A 2 3 4 6 K}]
  expect: {winners: [1]}

- id: six-cards-settle-nothing
  title: Six cards cannot settle it
  game: action-razz
  why: Seat 1's missing card may be the paint, so find it before anything is pushed.
  players: [{cards: A 2 3 4 5 9}, {cards: A 2 3 4 6 8 K}]
  expect: {status: refused}

- id: king-brings-it-in
  title: The highest door card brings it in
  game: action-razz
  ask: bring-in
  why: The ace is low, and diamonds are above clubs.
  players: &doors [{cards: Ts}, {cards: Kc}, {cards: As}, {cards: Kd}]
  expect: {seat: 4}

- id: haney-ten-of-spades
  title: Under Haney, the 10♠ brings it in
  game: action-razz
  house: haney
  ask: bring-in
  why: He is reported to name the 10♠. That the kings are passed over is our reading of it.
  players: *doors
  expect: {seat: 1, says: Under BARGE}

- id: haney-all-paint
  title: Under Haney, with paint in every door, the highest brings it in
  game: action-razz
  house: haney
  ask: bring-in
  why: Somebody has to, and no source says who. This is our reading.
  players: [{cards: Js}, {cards: Kc}, {cards: Qh}]
  expect: {seat: 2}

- id: paired-board-acts-later
  title: An open pair of aces acts after king-queen
  game: action-razz
  ask: first-to-act
  why: Any two unpaired cards are a lower board than a pair.
  players: [{cards: Ah Ad}, {cards: Kc Qd}]
  expect: {seat: 2}

- id: paint-showing-does-not-lead
  title: Paint showing does not act first
  game: action-razz
  ask: first-to-act
  why: The lowest board leads, as in razz. That the jack changes nothing is our reading.
  players: [{cards: Jh 2d}, {cards: 9c 8d}]
  expect: {seat: 2}

- id: equal-boards-go-by-suit
  title: Equal boards go by the suit of the top card
  game: action-razz
  ask: first-to-act
  why: Under the TDA rules the 7♠ acts before the 7♦. The other books go by seat.
  players: [{cards: 7d 2s}, {cards: 7s 2c}]
  expect: {seat: 2}

- id: seven-players-four-cards
  title: Seven players and four cards left make a community card
  game: action-razz
  ask: short-deck
  why: Seven players need nine cards, and the stub and three burns make only seven.
  players_left: 7
  stub: 4
  expect: {procedure: community}
