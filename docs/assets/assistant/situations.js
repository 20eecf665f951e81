/** @file The floor situations that site/assistant.py put in this page, and finding one by the floor's words. */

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
 * @property {string[]} calls
 * @property {string[]} see
 * @property {Record<string, string>} game_notes
 * @property {Record<string, {ask: string, answers: {answer: string, then: string}[]}>} questions
 * @property {Record<string, Ending>} endings
 * @property {{house: string, game: string | null, rule: RuleShown}[]} house_rules
 */

// The messages that site/search.js takes.
const [SETUP, QUERY] = [0, 2];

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

/** @type {Promise<Worker> | undefined} */
let searcher;
/** The worker answers in the order in which it was asked. @type {((answer: any) => void)[]} */
const waiting = [];

/** The site's own search, over its situations alone. It starts on first use, so that a showdown does not wait for it. */
async function startSearch() {
  const index = await (await fetch("../search/search_index.json")).json();
  const docs = index.docs.filter((/** @type {{location: string}} */ it) => situationAt(it.location));
  const worker = new Worker("../assets/site/search.js");
  worker.addEventListener("message", ({ data }) => waiting.shift()?.(data.data));
  await ask(worker, SETUP, { ...index, docs });
  return worker;
}

/**
 * @param {Worker} worker
 * @param {number} type
 * @param {unknown} data
 * @returns {Promise<any>}
 */
function ask(worker, type, data) {
  return new Promise((resolve, reject) => {
    worker.onerror = () => {
      waiting.length = 0;
      reject(new Error("The search did not load."));
    };
    waiting.push(resolve);
    worker.postMessage({ type, data });
  });
}

/** @param {string} location */
function situationAt(location) {
  return floor().situations.find(({ id }) => location === `floor/${id}/`);
}

/**
 * @param {string} typed
 * @returns {Promise<Situation[] | null>} best first, or null if the search is neither saved nor within reach
 */
export async function search(typed) {
  try {
    /** @type {{items: {location: string, score: number}[][]}} */
    const { items } = await ask(await (searcher ??= startSearch()), QUERY, typed);
    const pages = items.flat();
    return pages.filter(({ score }) => score > pages[0].score / 4).flatMap((it) => situationAt(it.location) ?? []);
  } catch {
    searcher = undefined;
    return null;
  }
}
