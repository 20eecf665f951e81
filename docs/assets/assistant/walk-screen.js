/** @file One floor situation, a question at a time, down to the sentence to say and the dealer's steps. */

import { drawActions } from "./actions.js";
import { button, el } from "./dom.js";
import { drawAuthority, drawLinks, drawRule, drawSee, drawSource, section } from "./grounds.js";
import { JOBS } from "./jobs.js";
import { rulebook } from "./rules.js";
import { floor, situationOf, walk } from "./situations.js";
import { changed, currentRuleset } from "./state.js";
import { drawMessage } from "./verdict.js";

/** @import { Situation } from "./situations.js" */
/** @import { Walk } from "./state.js" */

/**
 * @param {Situation} situation
 * @param {Walk} walked
 * @returns {import("./screens.js").View}
 */
export function walkScreen(situation, walked) {
  const { game, game_name, house, book, traits } = currentRuleset();
  const nodes = walk(situation, walked.answers) ?? [situation.start];
  const answers = walked.answers.slice(0, nodes.length - 1);
  const go = (/** @type {string[]} */ given) => () => {
    walked.answers = given;
    changed();
  };
  const trail = answers.map((answer, place) =>
    button([el("small", {}, situation.questions[nodes[place]].ask), el("b", {}, answer)], go(answers.slice(0, place)), {
      class: "answered",
    }),
  );
  const foreign = !situation.applies_to.some((trait) => traits.includes(trait));
  const head = [
    el("h2", { class: "situation" }, situation.title),
    foreign && el("p", { class: "differs" }, `This does not arise in ${game_name}. Check the game.`),
  ];
  const calls = section("Or work it out", [
    drawLinks(situation.calls.map((ask) => [`#job=${ask}&game=${game}`, JOBS[ask].title])),
  ]);
  const asked = { situation: situation.id, answers, game, house, book };
  const node = nodes[answers.length];
  const question = situation.questions[node];
  if (!question) {
    const [verdict, ...grounds] = drawEnding(situation, node, asked);
    const related = drawSee(situation.see.flatMap((id) => situationOf(id) ?? []));
    return {
      asked,
      main: [
        ...head,
        verdict,
        section("Your answers: tap one to change it", trail),
        ...grounds,
        calls,
        section("Related rulings", [related]),
      ],
    };
  }
  const keys = question.answers.map(({ answer }) => button(answer, go([...answers, answer])));
  return {
    asked: answers.length ? asked : undefined,
    main: [...head, ...(answers.length ? trail : [el("p", { class: "hint" }, situation.summary), calls])],
    dock: [
      el("p", { class: "asking", id: "asking" }, question.ask),
      el("div", { class: "keys answers", role: "group", "aria-labelledby": "asking", "data-lead": true }, ...keys),
    ],
  };
}

/**
 * A house's own ending comes first, then its own rules on the point, then the book.
 * @param {Situation} situation
 * @param {string} ending
 * @param {Record<string, any>} asked
 */
function drawEnding(situation, ending, asked) {
  const ruleset = currentRuleset();
  const { calls } = floor();
  const { houses, books } = situation.endings[ending];
  const ours = houses[ruleset.house];
  const { call: place, others } = ours ?? books[ruleset.book];
  const call = calls[place];
  const rules = situation.house_rules
    .filter((it) => it.house === ruleset.house && (it.game ?? ruleset.game) === ruleset.game)
    .map((it) => it.rule);
  const ownTitle = `Under ${ruleset.house_name}, this comes ${ours ? "next" : "first"}`;
  const own = () => rules.length > 0 && el("div", { class: "own" }, el("h3", {}, ownTitle), ...rules.map(drawRule));
  const first = ours ? [] : rules.map(({ text }) => rulebook.words("house_first", { house: ruleset.house_name, text }));
  const then = first.length ? [rulebook.words("book_next", { book: call.by })] : [];
  const note = situation.game_notes[ruleset.game];
  const ruling = () => [
    ours ? null : own(),
    el("p", { class: "by" }, then[0] ?? call.by),
    drawMessage(call.say, [call.say]),
    el("ol", { class: "steps" }, ...call.steps.map((step) => el("li", {}, step))),
    drawSource(call),
    ours ? own() : null,
    note && el("p", { class: "differs" }, el("b", {}, `In ${ruleset.game_name}: `), note),
    drawAuthority(ruleset),
  ];
  const ruled = {
    title: [situation.title, ruleset.game_name, ruleset.house_name, ruleset.book_name].join(" · "),
    message: [...first, ...then, call.say].join(" "),
    asked,
  };
  const differing = others.map((other) =>
    el(
      "div",
      { class: "rule" },
      el("h3", {}, calls[other].by),
      el("p", {}, calls[other].say),
      drawSource(calls[other]),
    ),
  );
  return [
    el(
      "section",
      { class: "verdict", id: "ruling", "aria-label": "Ruling", "data-lead": true },
      ...ruling(),
      drawActions(ruled, ruling),
    ),
    section(ours ? "What the books say" : "Other books", differing),
  ];
}
