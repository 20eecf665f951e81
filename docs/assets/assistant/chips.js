/** @file The sheet for seats and money: who sits where, who folded, and what each put in. All of it is optional. */

import { button, el, field, fill, input, keepingFocus, select } from "./dom.js";
import { addSeat, renumber } from "./entry.js";
import { SEATS, freeSeat, playsOf } from "./hand.js";
import { openSheet } from "./sheet.js";
import { draft, edit } from "./state.js";

/** @import { Hand } from "./hand.js" */
/** @typedef {(change: (hand: Hand) => void) => void} Rearrange */

/** @type {[string, string][]} */
const SEAT_OPTIONS = SEATS.map((seat) => [String(seat), `Seat ${seat}`]);
const AMOUNT = { inputmode: "numeric", maxlength: 20 };

export function openChips() {
  const body = el("div", { class: "stack" });
  /** @type {Rearrange} */
  const rearrange = (change) => {
    edit((hand) => {
      change(hand);
      hand.chosen = hand.pending = null;
    });
    keepingFocus(body, () => fill(body, ...content(rearrange)));
  };
  fill(body, ...content(rearrange));
  openSheet(draft().hand.ask === "showdown" ? "Seats and chips" : "Seats", [body], { close: "Done" });
}

/** @param {Rearrange} rearrange */
function content(rearrange) {
  const { hand } = draft();
  const money = hand.ask === "showdown";
  const free = freeSeat(hand);
  const add = (/** @type {string} */ label, /** @type {boolean} */ folded) =>
    button(label, () => rearrange((it) => addSeat(it, free ?? 0, folded)), { disabled: !free });
  const hint = "Seats count clockwise from the dealer's left.";
  const hasButton = playsOf(hand).some((play) => play.traits.includes("button"));
  const moveButton = (/** @type {string} */ seat) => edit((it) => void (it.button = Number(seat) || null));
  return [
    el(
      "p",
      { class: "hint" },
      money ? `${hint} Give all that each put in this hand, antes too. An all-in is just a smaller amount.` : hint,
    ),
    ...hand.seats.map((seat) => seatRow(seat, money, rearrange)),
    el("div", { class: "row" }, add("Add a seat", false), money && add("Add a folded seat", true)),
    money &&
      el(
        "div",
        { class: "pair" },
        amount("dead_money", "Dead money", "From no seat listed"),
        amount("chip", "Smallest chip", "For an odd chip"),
      ),
    hasButton && field("Button", select([["", "Not given"], ...SEAT_OPTIONS], String(hand.button ?? ""), moveButton)),
  ];
}

/**
 * @param {import("./hand.js").Seat} seat
 * @param {boolean} money
 * @param {Rearrange} rearrange
 */
function seatRow(seat, money, rearrange) {
  const named = (/** @type {string} */ label) => ({ "aria-label": label, "data-key": label });
  const name = `Seat ${seat.seat}`;
  const move = (/** @type {string} */ to) => rearrange((hand) => renumber(hand, seat.seat, Number(to)));
  const putIn = (/** @type {string} */ typed) => edit(() => void (seat.put_in = typed), name);
  const fold = () => rearrange(() => void (seat.folded = !seat.folded));
  const remove = () => rearrange((hand) => void (hand.seats = hand.seats.filter((it) => it !== seat)));
  return el(
    "div",
    { class: "seat-row" },
    select(SEAT_OPTIONS, String(seat.seat), move, named(`${name} number`)),
    money && input(seat.put_in, putIn, { ...AMOUNT, ...named(`${name} put in`), placeholder: "Put in" }),
    button(seat.folded ? "Folded" : "Fold", fold, { ...named(`${name} folded`), "aria-pressed": String(seat.folded) }),
    button("✕", remove, { ...named(`Remove seat ${seat.seat}`), disabled: draft().hand.seats.length <= 2 }),
  );
}

/**
 * @param {string} key
 * @param {string} label
 * @param {string} hint
 */
function amount(key, label, hint) {
  const typed = (/** @type {string} */ text) => edit((hand) => void (hand.numbers[key] = text), key);
  return field(label, input(draft().hand.numbers[key] ?? "", typed, { ...AMOUNT, "data-key": key }), hint);
}
