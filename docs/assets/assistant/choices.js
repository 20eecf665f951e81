/** @file What this phone has chosen: its house, its book and its recent games. */

import { remember, remembered } from "../settings.js";
import { rulebook } from "./rules.js";

/** @typedef {{house: string, book: string}} Authority */

const MOST_RECENT = 6;

/** Choices that storage would not take still hold until the page closes. @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {"house" | "book" | "games"} name
 * @param {unknown} value
 */
export function choose(name, value) {
  if (remember(name, value)) unsaved.delete(name);
  else unsaved.set(name, value);
}

/** @param {string} name */
function chosen(name) {
  return unsaved.has(name) ? unsaved.get(name) : remembered(name);
}

/** The book picked on this phone, or "" for the house's own. */
export function chosenBook() {
  return rulebook.books.find((it) => it.id === chosen("book"))?.id ?? "";
}

/** @returns {Authority} */
export function phoneAuthority() {
  const house = rulebook.houses.find((it) => it.id === chosen("house"))?.id ?? rulebook.site.default_house;
  return { house, book: chosenBook() || rulebook.bookOf(house) };
}

/**
 * A link's house and book are held to only if they are not the phone's own.
 * @param {Authority} linked
 */
export function pinFor({ house, book }) {
  const phone = phoneAuthority();
  return house === phone.house && book === phone.book ? null : { house, book };
}

/** @returns {string[]} */
export function recentGames() {
  return [chosen("games")].flat().filter((id) => rulebook.site.games.includes(id));
}

/** @param {string} game */
export function noteGame(game) {
  choose("games", [...new Set([game, ...recentGames()])].slice(0, MOST_RECENT));
}
