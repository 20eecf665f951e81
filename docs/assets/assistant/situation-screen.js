/** @file Something went wrong: the list of situations, by moment of the hand or by the floor's words. */

import { el, fill, form, input } from "./dom.js";
import { drawSee, section } from "./grounds.js";
import { rulebook } from "./rules.js";
import { floor, search } from "./situations.js";
import { currentRuleset } from "./state.js";

/**
 * The list is as it was left on coming Back from a situation, and fresh for the next call.
 * @param {{filter?: string, group?: string}} [change]
 * @returns {{filter: string, group: string}}
 */
function listState(change) {
  if (change) history.replaceState({ ...history.state, ...change }, "");
  return { filter: "", group: "", ...history.state };
}

/** @returns {import("./screens.js").View} */
export function situationScreen() {
  const list = el("div", { class: "stack" }, ...drawList());
  const typed = (/** @type {string} */ text) => {
    listState({ filter: text });
    fill(list, ...drawList());
  };
  const box = input(listState().filter, typed, {
    type: "search",
    maxlength: 200,
    "aria-label": "What happened?",
    placeholder: "What happened? Flashed, string bet…",
    "data-key": "filter",
  });
  return { main: [form(() => list.querySelector("a")?.focus(), box), list] };
}

function drawList() {
  const { traits, game_name } = currentRuleset();
  const applies = (/** @type {import("./situations.js").Situation} */ it) =>
    it.applies_to.some((trait) => traits.includes(trait));
  const { moments, situations } = floor();
  const { filter } = listState();
  if (filter.trim()) {
    const found = search(filter);
    if (!found.length)
      return [
        el("p", { class: "empty" }, "Nothing goes by those words. Try others, or clear the box to see them all."),
      ];
    return [
      section(`In ${game_name}`, [drawSee(found.filter(applies))]),
      section("In other games", [drawSee(found.filter((it) => !applies(it)))]),
    ];
  }
  return [
    ...moments.map((moment) =>
      drawGroup(
        rulebook.words(`moment_${moment}`),
        situations.filter((it) => it.moment === moment && applies(it)),
      ),
    ),
    drawGroup(
      "In other games",
      situations.filter((it) => !applies(it)),
    ),
  ];
}

/**
 * @param {string} title
 * @param {{id: string, title: string}[]} situations
 */
function drawGroup(title, situations) {
  const sorted = [...situations].sort((one, other) => one.title.localeCompare(other.title));
  const group = el(
    "details",
    { class: "panel", name: "moment", open: title === listState().group },
    el("summary", {}, title),
    drawSee(sorted),
  );
  group.addEventListener("toggle", () => {
    if (group.open || title === listState().group) listState({ group: group.open ? title : "" });
  });
  return situations.length > 0 && group;
}
