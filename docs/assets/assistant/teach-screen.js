/** @file Teach the table: three things to announce, from the rules as this house plays them. */

import { button, el } from "./dom.js";
import { drawAuthority, drawRule, section } from "./grounds.js";
import { rulebook } from "./rules.js";
import { openSheet } from "./sheet.js";
import { currentRuleset } from "./state.js";

/** @import { Rule } from "../checker/play.js" */

// How the hand starts, what wins, and what a hand must be made of.
const POINTS = [
  ["deck", "joker", "forced_bets", "bring_in"],
  ["cases", "scale"],
  ["parts", "board", "use", "qualifier", "otherwise", "nobody_qualifies"],
];
// Only the first sentence of these is said. The rest is detail, and is shown below.
const SHORTENED = ["forced_bets", "bring_in", "scale", "qualifier"];
const UNREMARKABLE = ["none", "own"];

/** @returns {import("./screens.js").View} */
export function teachScreen() {
  const ruleset = currentRuleset();
  const rules = Object.values(ruleset.rules).filter((rule) => !UNREMARKABLE.includes(rule.value));
  const points = POINTS.map((terms) => terms.flatMap((term) => rules.filter((rule) => termOf(rule) === term)));
  const { streets } = ruleset.rules;
  const said = points.map((point) => (point.length ? point : [streets]));
  const announcement = () => [
    el("p", { class: "say" }, el("strong", {}, `The game is ${ruleset.game_name}.`)),
    el(
      "ol",
      { class: "steps announcement" },
      ...said.map((point) => el("li", {}, [...new Set(point.map((rule) => spoken(rule, point)))].join(" "))),
    ),
    drawAuthority(ruleset),
  ];
  const page =
    rulebook.site.games.includes(ruleset.game) &&
    el("a", { class: "button", href: `../games/${ruleset.game}/#sheets-to-print` }, "Table card");
  const show = button("Show the table", () => openSheet("The game", announcement(), { kind: "large" }));
  return {
    main: [
      el(
        "section",
        { class: "verdict", "aria-label": "Announcement" },
        ...announcement(),
        el("div", { class: "row actions" }, show, page),
      ),
      section("In full", [...new Set([streets, ...points.flat()])].map(drawRule)),
    ],
  };
}

/** @param {Rule} rule */
function termOf(rule) {
  return rule.name.replace(/.*\./, "");
}

/**
 * @param {Rule} rule
 * @param {Rule[]} point
 */
function spoken(rule, point) {
  const term = termOf(rule);
  const text = SHORTENED.includes(term) && !rule.manual ? rule.text.replace(/\. .*/s, ".") : rule.text;
  // Unless both halves share it, a rule for one half must be said with that half's name.
  const shared = point.filter((other) => termOf(other) === term && other.text === rule.text).length > 1;
  const half = ["use", "otherwise"].includes(term) && !shared && rule.title.includes(": ") && rule.title.split(": ")[0];
  return half ? `${half}: ${text}` : text;
}
