/** @file The floor situations that site/assistant.py put in this page, and finding one by the floor's words. */

import { squash } from "../checker/text.js";
import { dataIn } from "./dom.js";

/**
 * @import { RuleShown } from "../checker/results.js"
 * @typedef {{by: string, say: string, steps: string[], basis: string, cites: string[], note: string | null}} Call
 *
 * @typedef {object} Ending each number is a place in `calls`
 * @property {Record<string, {call: number, others: number[]}>} books
 * @property {Record<string, {call: number, others: number[]}>} houses those with an ending of their own
 *
 * @typedef {object} Situation
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {string} moment
 * @property {string} start
 * @property {string[]} applies_to
 * @property {string[]} tags
 * @property {string[]} calls
 * @property {string[]} see
 * @property {Record<string, string>} game_notes
 * @property {Record<string, {ask: string, answers: {answer: string, then: string}[]}>} questions
 * @property {Record<string, Ending>} endings
 * @property {{house: string, game: string | null, rule: RuleShown}[]} house_rules
 */

/** @type {{moments: string[], situations: Situation[], calls: Call[]} | undefined} */
let parsed;

/** Parsed on first use, so that a showdown does not wait for it. */
export function floor() {
  return (parsed ??= /** @type {NonNullable<typeof parsed>} */ (dataIn("situations")));
}

/** @param {unknown} id */
export function situationOf(id) {
  return floor().situations.find((it) => it.id === id);
}

/**
 * Each question or ending passed, from the first.
 * @param {Situation} situation
 * @param {unknown[]} answers
 * @returns {string[] | null} null if the answers leave the tree
 */
export function walk(situation, answers) {
  const nodes = [situation.start];
  for (const given of answers) {
    const next = situation.questions[nodes[nodes.length - 1]]?.answers.find(({ answer }) => answer === given);
    if (!next) return null;
    nodes.push(next.then);
  }
  return nodes;
}

/**
 * Best first. A rare word counts for more than a common one, so a whole question may be typed.
 * @param {string} typed
 */
export function search(typed) {
  const { situations } = floor();
  const texts = situations.map((it) => [it.title, it.tags.join(" "), it.summary].map(wordsOf));
  const scores = situations.map(() => 0);
  for (const word of new Set(wordsOf(typed))) {
    const weights = texts.map(
      (fields) => [3, 2, 1][fields.findIndex((words) => words.some((it) => it.startsWith(word)))] ?? 0,
    );
    const rarity = Math.log(1 + situations.length / (1 + weights.filter(Boolean).length));
    weights.forEach((weight, place) => (scores[place] += Math.sqrt(weight) * rarity));
  }
  const enough = Math.max(...scores) / 2;
  const found = situations
    .map((situation, place) => ({ situation, score: scores[place] }))
    .filter(({ score }) => score > enough);
  return found.sort((one, other) => other.score - one.score).map(({ situation }) => situation);
}

/** @param {string} text */
function wordsOf(text) {
  return text
    .split(/[\s/-]+/)
    .map((word) => squash(word).replace(/(?<=.{3})s$/, ""))
    .filter(Boolean);
}
