/** @file A computed ruling or a refusal, laid out for the screen. */

import { drawActions } from "./actions.js";
import { el } from "./dom.js";
import { drawAuthority, drawElsewhere, drawRule, drawSee, section } from "./grounds.js";
import { JOBS } from "./jobs.js";
import { drawAward, drawPot } from "./verdict.js";

/** @import { Ruling } from "../checker/results.js" */
/** @import { Child } from "./dom.js" */

const ANSWER_KEYS = ["winners", "payouts", "returned", "seat", "procedure", "raise_to", "reopens"];

/** @type {Record<string, string>} The checker names a case's keys, where the screen has labels. */
export const LABELS = {
  put_in: "Put in",
  dead_money: "Dead money",
  chip: "Smallest chip",
  players_left: "Players still in",
  stub: "Cards in the stub",
  limit: "Full bet",
  all_in: "All-in bet",
  pot: "The pot",
  to_call: "To call",
  already_in: "Already in",
};

/**
 * @param {Ruling} ruling
 * @param {Record<string, any>} asked
 * @param {Child} [next] the next thing to do about it
 */
export function drawVerdict(ruling, asked, next) {
  if (ruling.status !== "ruled") {
    const cause = ruling.message.replace(/^"(\w+)"/, (quoted, key) => LABELS[key] ?? quoted);
    return drawRefusal(cause, drawSee(ruling.see ?? []), next);
  }
  const ruled = {
    title: [JOBS[ruling.ask ?? ""].title, ruling.game_name, ruling.house_name, ruling.book_name].join(" · "),
    message: ruling.message,
    asked,
    expect: Object.fromEntries(Object.entries(ruling).filter(([key]) => ANSWER_KEYS.includes(key))),
  };
  const others = ruling.elsewhere?.map((other) => other.name).join("; ");
  return el(
    "section",
    { class: "verdict", id: "ruling", "aria-label": "Ruling" },
    ...drawAward(ruling),
    next,
    others && el("p", { class: "differs" }, `Ruled otherwise under ${others}. See below.`),
    drawAuthority(ruling),
    drawActions(ruled, () => [...drawAward(ruling), drawAuthority(ruling)]),
  );
}

/**
 * @param {string} cause
 * @param {...Child} ways what can be done about it
 */
export function drawRefusal(cause, ...ways) {
  return el("section", { class: "verdict refused", id: "refusal" }, el("h2", {}, "No ruling"), el("p", { class: "say" }, cause), ...ways);
}

/** @param {Ruling} ruling */
export function drawGrounds(ruling) {
  const contested = ruling.pots?.some((pot) => pot.shares.length) ? ruling.pots : [];
  return [
    ...drawElsewhere(ruling),
    section("Why", (ruling.rules ?? []).map(drawRule)),
    section("Every hand", contested.map((pot, place) => drawPot(pot, contested.length > 1 ? place + 1 : 0, false))),
  ];
}
