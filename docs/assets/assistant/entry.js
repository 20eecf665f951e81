/** @file What each key does to a hand. */

import { SUITS } from "../checker/cards.js";
import { BOARD, JOKER, cardsOf, cursorOf, isFilled, newSeat, pileIn, placesOf, playsOf, sameSpot } from "./hand.js";

/** @import { Hand } from "./hand.js" */
/** @import { Spot } from "./hand.js" */

/**
 * Whether suits make hands here. If not, a suit is asked for only when the checker needs it.
 * @param {Hand} hand
 */
export function takesSuits(hand) {
  const contests = playsOf(hand).flatMap((play) =>
    play.shares.flatMap((it) => [it.contest, it.otherwise ?? it.contest]),
  );
  return (
    hand.ask === "showdown" &&
    contests.some(({ scale }) => scale.kind === "badugi" || scale.categories.includes("flush"))
  );
}

/**
 * Whether the deck has no such card left for this spot.
 * @param {Hand} hand
 * @param {Spot | null} spot
 * @returns {(card: string) => boolean} for a rank, a rank with its suit, or the joker
 */
export function outFor(hand, spot) {
  const others = cardsOf(hand)
    .filter((it) => !sameSpot(it, spot))
    .map((it) => it.card);
  const ofRank = (/** @type {string} */ rank) => others.filter((it) => it !== JOKER && it[0] === rank).length;
  return (card) => (card.length === 1 ? ofRank(card) >= SUITS.length : others.includes(card));
}

/**
 * @param {Hand} hand
 * @param {string} rank or the joker
 */
export function putRank(hand, rank) {
  const spot = cursorOf(hand);
  if (!spot) return;
  if (spot.seat !== BOARD && !hand.seats.some((it) => it.seat === spot.seat)) addSeat(hand, spot.seat);
  const pile = pileAt(hand, spot);
  const adding = spot.index >= pile.cards.length;
  pile.cards[spot.index] = rank;
  if (adding) pile.closed = false;
  hand.pending = rank !== JOKER && takesSuits(hand) ? spot : null;
  // A pile begun out of turn is finished before the keypad moves on.
  const place = placesOf(hand).find((it) => it.seat === spot.seat && it.part === spot.part);
  hand.chosen = hand.chosen && adding && place && !isFilled(place) ? { ...spot, index: spot.index + 1 } : null;
}

/**
 * @param {Hand} hand
 * @param {Spot} spot
 * @param {string} suit or "" to leave it unknown
 */
export function putSuit(hand, spot, suit) {
  const { cards } = pileAt(hand, spot);
  cards[spot.index] = cards[spot.index][0] + suit;
  hand.pending = null;
  if (sameSpot(hand.chosen, spot)) hand.chosen = null;
}

/**
 * The card that Delete would take: the one tapped or just begun, or else the last before the cursor.
 * @param {Hand} hand
 * @returns {Spot | undefined}
 */
export function lastCard(hand) {
  const cards = cardsOf(hand);
  const cursor = cursorOf(hand);
  const order = (/** @type {Omit<Spot, "index">} */ it) => it.seat * 100 + it.part;
  const open = cursor && placesOf(hand).some((it) => order(it) === order(cursor));
  return (
    cards.find((it) => sameSpot(it, hand.pending ?? hand.chosen)) ??
    cards.filter((it) => !open || order(it) <= order(cursor)).at(-1)
  );
}

/** @param {Hand} hand */
export function deleteCard(hand) {
  const spot = lastCard(hand);
  if (!spot) return;
  const pile = pileAt(hand, spot);
  pile.cards.splice(spot.index, 1);
  pile.closed = false;
  hand.pending = hand.chosen = null;
  // A stray tap after a ruling begins a seat. Deleting that card must bring the ruling back.
  const last = hand.seats.at(-1);
  const unused = last?.seat === spot.seat && !last.put_in && Object.values(last.piles).every((it) => !it.cards.length);
  if (unused && hand.seats.length > 2) hand.seats.pop();
}

/**
 * @param {Hand} hand
 * @param {Omit<Spot, "index">} spot
 */
export function closePile(hand, spot) {
  pileAt(hand, spot).closed = true;
  hand.pending = hand.chosen = null;
}

/**
 * @param {Hand} hand
 * @param {number} seat
 * @param {boolean} [folded]
 */
export function addSeat(hand, seat, folded = false) {
  hand.seats = [...hand.seats, { ...newSeat(seat), folded }].sort((one, other) => one.seat - other.seat);
}

/**
 * Moving to a seat that is taken swaps the two.
 * @param {Hand} hand
 * @param {number} from
 * @param {number} to
 */
export function renumber(hand, from, to) {
  for (const it of hand.seats) it.seat = it.seat === from ? to : it.seat === to ? from : it.seat;
  hand.seats.sort((one, other) => one.seat - other.seat);
}

/**
 * @param {Hand} hand
 * @param {Omit<Spot, "index">} spot
 */
function pileAt(hand, { seat, part }) {
  const piles = hand.seats.find((it) => it.seat === seat)?.piles ?? hand.board;
  return (piles[part] = pileIn(piles, part));
}
