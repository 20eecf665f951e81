/** @file At a desk, cards can be typed straight in: `Ah 2d 10c`, Backspace, Ctrl+Z, or a paste. */

import { SUIT_FACES, cardName } from "./cards.js";
import { deleteCard, lastCard, outFor, putRank, putSuit } from "./entry.js";
import { CARD_ASKS, JOKER, cardAt, cursorOf, playsOf } from "./hand.js";
import { progressOf, suitSpot } from "./progress.js";
import { sheetIsOpen } from "./sheet.js";
import { changed, draft, edit, passing, state, undo } from "./state.js";
import { openTyping } from "./typing.js";

export function listenToKeyboard() {
  document.addEventListener("keydown", (event) => {
    if (!takesCards(event) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key === "z" && !event.shiftKey) undo();
    } else if (!event.repeat && press(key)) {
      event.preventDefault();
    }
  });
  document.addEventListener("paste", (event) => {
    if (!takesCards(event)) return;
    event.preventDefault();
    openTyping(event.clipboardData?.getData("text"));
  });
}

/** @param {Event} event */
function takesCards({ target }) {
  return CARD_ASKS.includes(state.screen) && !passing.link && !sheetIsOpen() && !(target instanceof HTMLInputElement);
}

/**
 * @param {string} key
 * @returns {boolean} whether the key means anything here
 */
function press(key) {
  const { hand } = draft();
  const { barred, opening } = progressOf(hand);
  if (barred || opening) return false;
  // The 1 of a typed 10 is passed over.
  const rank = key === "0" ? "T" : key.toUpperCase();
  if (key === "backspace" || key === "delete") {
    edit(deleteCard);
  } else if (key in SUIT_FACES) {
    const spot = suitSpot(hand) ?? lastCard(hand);
    const card = cardAt(hand, spot ?? null);
    if (spot && card && card !== JOKER) enter(card[0] + key, spot, (it) => putSuit(it, spot, key));
  } else if (/^[2-9TJQKA]$/.test(rank)) {
    enter(rank, cursorOf(hand), (it) => putRank(it, rank));
  } else {
    return false;
  }
  return true;
}

/**
 * @param {string} card
 * @param {import("./hand.js").Spot | null} spot
 * @param {Parameters<typeof edit>[0]} put
 */
function enter(card, spot, put) {
  const { hand } = draft();
  if (playsOf(hand)[0].ranks.includes(card[0]) && !outFor(hand, spot)(card)) edit(put);
  else changed(`The deck has no ${cardName(card)} left, so that key was not taken.`);
}
