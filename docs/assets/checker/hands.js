/**
 * @file Choosing the cards that play.
 *
 * Suits may be missing, so a hand has a worst case and a best case. A ruling is safe when every reading
 * between the two gives the same winner.
 */

import { combinations, count, equal, max, sorted } from "./builtins.js";
import { JOKER, SUITS, ranksOf, suitsOf } from "./cards.js";
import { NO_HAND, above, rateBadugi, ratePoints, ratePoker } from "./scales.js";

/** @import { Card } from "./cards.js" */
/** @import { Rating, Scale, Value } from "./scales.js" */
/** @typedef {{rating: Rating, atBest: Value, cards: Card[], certain: boolean}} Hand `rating` is its worst case. */

// Highest rank and suit first, so that of two equal hands the one with the better suits is found first.
const SUIT_ORDER = ["s", "sh", "sd", "sc", "shd", "shc", "sdc", SUITS, "h", "hd", "hc", "hdc", "d", "dc", "c"];
/** @param {Card} card */
const order = (card) => "*AKQJT98765432".indexOf(card.rank) * SUIT_ORDER.length + SUIT_ORDER.indexOf(card.suits);

/** @param {Rating} rating @param {Rating} best @param {Card[]} cards @returns {Hand} */
const hand = (rating, best, cards) => ({ rating, atBest: best.value, cards, certain: equal(rating.value, best.value) });

/** @param {Rating} one @param {Rating} other */
const better = (one, other) => (above(other, one) ? other : one);

/** @param {string} letters */
const allDiffer = (letters) => new Set(letters).size === letters.length;

/**
 * The best hand from `hole` alone or, with `use`, from that many hole cards and one of the `lines`.
 * @param {Scale} scale @param {Card[]} hole @param {Card[][]} lines @param {number[]} use @param {string} joker
 */
export function bestHand(scale, hole, lines = [], use = [], joker = "none") {
  hole = sorted(hole, order);
  if (scale.kind === "badugi") return bestBadugi(scale, hole);
  if (scale.kind === "points") return bestPoints(scale, hole);
  lines = lines.map((line) => sorted(line, order));
  const bySuit = moreThanRanksCount(scale, hole, lines);
  const all = fives(hole, lines, use);
  let [rating, atBest, cards] = [NO_HAND, NO_HAND, all[0]];
  for (const five of all) {
    const readings = bySuit ? rateCards(scale, five, joker) : [ratePoker(scale, ranksOf(five))];
    const worst = readings.reduce((one, other) => (above(one, other) ? other : one));
    if (above(worst, rating)) [rating, cards] = [worst, five];
    atBest = readings.reduce(better, atBest);
  }
  return hand(rating, atBest, cards);
}

/** @param {Card[]} hole @param {Card[][]} lines @param {number[]} use */
function fives(hole, lines, use) {
  if (!use.length) return combinations(hole, Math.min(5, hole.length));
  return use.flatMap((size) => {
    const owns = combinations(hole, size);
    return lines
      .flatMap((line) => combinations(line, 5 - size))
      .flatMap((shared) => owns.map((own) => own.concat(shared)));
  });
}

/** The most cards that could be of one suit. @param {Card[]} cards */
function mostOfASuit(cards) {
  let most = 0;
  for (const suit of SUITS)
    most = Math.max(
      most,
      count(cards, (card) => card.suits.includes(suit)),
    );
  return most;
}

/** @param {Scale} scale @param {Card[]} hole @param {Card[][]} lines */
function moreThanRanksCount(scale, hole, lines) {
  if (hole.includes(JOKER) || lines.some((line) => line.includes(JOKER))) return true;
  if (!scale.categories.includes("flush")) return false;
  return (lines.length ? lines : [[]]).some((line) => mostOfASuit(hole.concat(line)) >= 5);
}

/** All that these cards can be. @param {Scale} scale @param {Card[]} five @param {string} joker */
function rateCards(scale, five, joker) {
  const natural = five.filter((card) => card !== JOKER);
  const ranks = ranksOf(natural);
  const oneSuit = five.length === 5 && mostOfASuit(natural) === natural.length && allDiffer(ranks);
  const readings = !oneSuit ? [false] : natural.every((card) => card.known) ? [true] : [false, true];
  if (natural.length === five.length) return readings.map((flush) => ratePoker(scale, ranks, flush));
  return readings.map((flush) => withJoker(scale, ranks, flush, joker));
}

/** @param {Scale} scale @param {string} ranks @param {boolean} oneSuit @param {string} joker */
function withJoker(scale, ranks, oneSuit, joker) {
  let best = NO_HAND;
  for (const rank of scale.ranks) {
    for (const flush of oneSuit && !ranks.includes(rank) ? [false, true] : [false]) {
      const rating = ratePoker(scale, ranks + rank, flush);
      const fills = ["straight", "flush", "straight_flush"].includes(rating.category);
      if (joker === "wild" || rank === "A" || fills) best = better(best, rating);
    }
  }
  return best;
}

/** Whether each card could be of its own suit. @param {Card[]} cards @returns {boolean} */
function couldBeOffSuit(cards, taken = "") {
  if (taken.length === cards.length) return true;
  return [...cards[taken.length].suits].some((suit) => !taken.includes(suit) && couldBeOffSuit(cards, taken + suit));
}

/** @param {Scale} scale @param {Card[]} hole */
function bestBadugi(scale, hole) {
  let atBest = NO_HAND;
  const sure = [];
  for (let size = 4; size && !sure.length; size--) {
    for (const cards of combinations(hole, size)) {
      if (!allDiffer(ranksOf(cards)) || !couldBeOffSuit(cards)) continue;
      const rating = rateBadugi(scale, ranksOf(cards));
      atBest = better(atBest, rating);
      if (allDiffer(suitsOf(cards))) sure.push({ rating, cards });
    }
  }
  const { rating, cards } = max(sure, (found) => found.rating.value);
  return hand(rating, atBest, cards);
}

/** @param {Scale} scale @param {Card[]} hole */
function bestPoints(scale, hole) {
  const sizes = scale.cap === null ? [hole.length] : hole.map((_, place) => place + 1);
  const rated = sizes
    .flatMap((size) => combinations(hole, size))
    .map((cards) => ({ rating: ratePoints(scale, ranksOf(cards)), cards }));
  const { rating, cards } = max(rated, (found) => found.rating.value);
  return hand(rating, rating, cards);
}
