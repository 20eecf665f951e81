/** @file The ruling as the table hears and sees it: the words, then each pot in the order to push it. */

import { capital, chips } from "../checker/wording.js";
import { drawCard } from "./cards.js";
import { el } from "./dom.js";

/**
 * @import { Ruling } from "../checker/results.js"
 * @typedef {import("../checker/results.js").PotShown} Pot
 * @import { HandShown } from "../checker/results.js"
 */

const LONG_SENTENCE = 130;

/**
 * The whole message, with what is awarded set larger than the reasons for it.
 * @param {string} message
 * @param {string[]} [leads]
 */
export function drawMessage(message, leads = [message.replace(/(?<=\.) .*/s, "")]) {
  const lines = [];
  let rest = message;
  for (const lead of leads.filter((it) => message.includes(it))) {
    const at = rest.indexOf(lead);
    if (at < 0) continue;
    lines.push(rest.slice(0, at), el("strong", {}, lead));
    rest = rest.slice(at + lead.length);
  }
  return el("p", { class: leads.join("").length > LONG_SENTENCE ? "say long" : "say" }, ...lines, rest);
}

/** @param {Ruling} ruling */
export function drawAward(ruling) {
  const pots = ruling.pots ?? [];
  const leads = ruling.pots?.map((pot) => pot.say);
  return [drawMessage(ruling.message, leads), ...pots.map((pot, place) => drawPot(pot, pots.length > 1 ? place + 1 : 0, true))];
}

/**
 * @param {Pot} pot
 * @param {number} turn its place in the order of pushing, or 0 if it is the only pot
 * @param {boolean} winnersOnly
 */
export function drawPot(pot, turn, winnersOnly) {
  const priced = (/** @type {string} */ name, /** @type {number | null} */ amount) => capital(name) + (amount ? ` · ${chips(amount)}` : "");
  const shares = pot.shares.flatMap((share) => {
    const hands = share.hands.filter((hand) => hand.wins || !winnersOnly);
    const half = pot.shares.length > 1 && hands.length > 0 && el("p", { class: "half" }, priced(`${share.label} half`, share.amount));
    return [half, ...hands.map(drawHand)];
  });
  const takes = pot.winners.map((seat) => el("li", {}, `Seat ${seat} `, el("b", {}, pot.payouts[seat] ? chips(pot.payouts[seat]) : pot.fractions[seat])));
  return el(
    "div",
    { class: "pot" },
    turn > 0 && el("p", { class: "pot-name" }, el("span", { class: "turn" }, String(turn)), priced(pot.name, pot.amount)),
    ...shares,
    winnersOnly && (takes.length > 1 || (turn > 0 && pot.amount !== null)) && el("ul", { class: "takes", "aria-label": "Shares of this pot" }, ...takes),
  );
}

/** @param {HandShown} hand */
function drawHand({ seat, name, wins, plays, hole, board, qualifier }) {
  const group = (/** @type {string[]} */ cards, /** @type {string} */ label, kind = "") =>
    cards.length > 0 && el("figure", {}, el("div", {}, ...cards.map((card) => drawCard(card, kind))), el("figcaption", {}, label));
  const groups = board.length ? [group(hole, "Hole"), group(board, "Board", "shared")] : [group(plays, "Plays")];
  return el(
    "div",
    { class: "played" },
    el("p", {}, el("b", {}, `${wins ? "✓ " : ""}Seat ${seat}`), ` ${name}`),
    el("div", { class: "groups" }, ...groups, qualifier && group([qualifier], "Qualifies", "qualifier")),
  );
}
