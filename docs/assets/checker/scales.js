/** @file Rating a hand whose cards are already chosen. A greater value is a better hand on every scale. */

import { compare, count, sum } from "./builtins.js";
import { height } from "./cards.js";

/** @typedef {readonly number[]} Value */
/**
 * @typedef {object} Scale
 * @property {string} kind poker, badugi or points
 * @property {string} wins high or low
 * @property {string} ace high, low, or both: high, but able to start a straight
 * @property {string[]} categories
 * @property {boolean} summed_quads
 * @property {Record<string, number>} values
 * @property {number | null} cap
 * @property {string} ranks The ranks in the deck, along which straights run.
 */
/** @typedef {{value: Value, category: string, ranks: string}} Rating `ranks` are in the order they are spoken. */

/** By the sizes of the two largest groups of one rank. @type {Record<string, string>} */
const SHAPES = {
  "5 1": "five_of_a_kind",
  "4 1": "quads",
  "3 2": "full_house",
  "3 1": "trips",
  "2 2": "two_pair",
  "2 1": "pair",
};

/** @type {Rating} */
export const NO_HAND = { value: [], category: "", ranks: "" };

/** @type {WeakMap<Scale, Map<string, Rating>>} */
const rated = new WeakMap();

/** Of equal values, the same one as Python picks. @param {Rating} one @param {Rating} other */
export const above = (one, other) =>
  (compare(one.value, other.value) || compare(one.category, other.category) || compare(one.ranks, other.ranks)) > 0;

/** Rates five ranks, or the fewer that a stud board shows. @param {Scale} scale @param {string} ranks */
export function ratePoker(scale, ranks, flush = false) {
  let known = rated.get(scale);
  if (!known) rated.set(scale, (known = new Map()));
  const key = flush ? `${ranks} flush` : ranks;
  let rating = known.get(key);
  if (!rating) known.set(key, (rating = rateSorted(scale, highestFirst(ranks, scale.ace), flush)));
  return rating;
}

/** @param {Scale} scale @param {string} byHeight @param {boolean} flush @returns {Rating} */
function rateSorted(scale, byHeight, flush) {
  /** @param {string} rank */
  const held = (rank) => count(byHeight, (other) => other === rank);
  const grouped = [...byHeight].sort((one, other) => held(other) - held(one)).join("");
  const most = held(grouped[0]);
  const nextMost = most < grouped.length ? held(grouped[most]) : 1;
  const run = most === 1 && grouped.length === 5 ? straight(scale, byHeight) : "";
  /** @type {Record<string, string>} */
  const fits = { straight_flush: flush ? run : "", flush: flush ? byHeight : "", straight: run, high_card: byHeight };
  if (scale.summed_quads && most === 3 && addsUp(grouped)) {
    return { value: threshold(scale, "quads", grouped[0]), category: "summed_quads", ranks: grouped };
  }
  const shape = SHAPES[`${most} ${nextMost}`];
  for (const category of scale.categories) {
    const spoken = category === shape ? grouped : fits[category];
    if (spoken) return { value: threshold(scale, category, spoken), category, ranks: spoken };
  }
  return NO_HAND;
}

/** @param {Scale} scale @param {string} category @param {string} ranks */
function threshold(scale, category, ranks) {
  const sign = scale.wins === "high" ? 1 : -1;
  const value = [sign * (scale.categories.length - scale.categories.indexOf(category))];
  for (const rank of ranks) value.push(sign * height(rank, scale.ace));
  return value;
}

/** @param {Scale} scale @param {string} ranks @returns {Rating} */
export function rateBadugi(scale, ranks) {
  const spoken = highestFirst(ranks, scale.ace);
  const value = [ranks.length, ...[...spoken].map((rank) => -height(rank, scale.ace))];
  return { value, category: "badugi", ranks: spoken };
}

/** @param {Scale} scale @param {string} ranks @returns {Rating} */
export function ratePoints(scale, ranks) {
  const total = sum([...ranks].map((rank) => scale.values[rank]));
  if (scale.cap !== null && total > scale.cap) return NO_HAND;
  const points = scale.wins === "high" ? total : -total;
  const value = scale.cap === null ? [points] : [points, ranks.length];
  return { value, category: "points", ranks: highestFirst(ranks, "low") };
}

/** @param {string} ranks @param {string} ace */
function highestFirst(ranks, ace) {
  const order = ace === "low" ? "KQJT98765432A" : "AKQJT98765432";
  return [...ranks].sort((one, other) => order.indexOf(one) - order.indexOf(other)).join("");
}

/** @param {Scale} scale @param {string} byHeight */
function straight(scale, byHeight) {
  const ladder = highestFirst(scale.ranks, scale.ace);
  if (ladder.includes(byHeight)) return byHeight;
  return scale.ace === "both" && byHeight === `A${ladder.slice(-4)}` ? `${ladder.slice(-4)}A` : "";
}

/** @param {string} grouped */
function addsUp(grouped) {
  const [trips, ...others] = [...grouped.slice(2)].map((rank) => height(rank, "low"));
  return trips <= 10 && others.length === 2 && sum(others) === trips;
}
