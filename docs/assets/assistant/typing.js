/** @file The sheet for typing or pasting a hand, a line for each player. A pasted link opens too. */

import { el, field, fill, form } from "./dom.js";
import { BOARD, caseOf, isBlank, newSeat, placesOf, playsOf } from "./hand.js";
import { reopen } from "./reopen.js";
import { rule } from "./rules.js";
import { closeSheet, openSheet } from "./sheet.js";
import { draft, startHand } from "./state.js";

/** @import { Hand } from "./hand.js" */

const LONGEST_TEXT = 25_000;
// Only a word before it, or a colon after it, tells a seat's number from a card.
const LABEL = /^(?:(?<board>board|community card|community)\s*:?|seat\s*(?<named>\d+)\s*[:.)]?|(?<numbered>\d+)\s*:)/i;

/** @param {string} [pasted] */
export function openTyping(pasted) {
  const { hand } = draft();
  const box = el("textarea", {
    rows: 7,
    autofocus: true,
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    maxlength: LONGEST_TEXT,
  });
  box.value = pasted?.slice(0, LONGEST_TEXT) ?? asText(hand);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form?.requestSubmit();
  });
  const problem = el("p", { role: "alert", class: "problem" });
  const take = () => {
    const link = /#case=\S*/.exec(box.value)?.[0];
    const failure = link ? "" : takeText(hand, box.value);
    fill(problem, failure);
    if (!failure) closeSheet();
    if (link) location.hash = link;
  };
  openSheet("Type or paste", [
    form(take, field("Cards", box, hintFor(hand)), problem, el("button", { class: "primary" }, "Use these cards")),
  ]);
}

/** @param {Hand} hand */
function hintFor(hand) {
  const [{ board, parts }] = playsOf(hand);
  const hints = [
    "A line for each player, such as “Ah 2d 10c” or “Seat\u00a04: 9875322”.",
    board && `Start the board's line with “Board:”${board.rows[1] ? ", with / between its rows" : ""}.`,
    Object.keys(parts).length > 0 && "Put / between the parts of a hand.",
  ];
  return hints.filter(Boolean).join(" ");
}

/** @param {Hand} hand */
function asText(hand) {
  const places = placesOf(hand);
  const lines = [...new Set(places.map((place) => place.seat))].map((seat) => {
    const piles = places
      .filter((place) => place.seat === seat && place.cards.length)
      .map((place) => place.cards.join(" "));
    return `${seat === BOARD ? "Board" : `Seat ${seat}`}: ${piles.join(" / ")}`;
  });
  return isBlank(hand) ? "" : lines.join("\n");
}

/**
 * Amounts and folded seats are kept, as the text does not show them.
 * @param {Hand} hand
 * @param {string} text
 * @returns {string} why the text was not taken, or ""
 */
function takeText(hand, text) {
  const folded = hand.seats.filter((it) => it.folded);
  const board = [];
  const players = [];
  let seat = 0;
  for (const line of text
    .split(/[\r\n]/)
    .map((it) => it.trim())
    .filter(Boolean)) {
    const label = LABEL.exec(line)?.groups ?? {};
    const cards = line.replace(LABEL, "");
    if (label.board) {
      board.push(cards);
      continue;
    }
    do seat += 1;
    while (folded.some((it) => it.seat === seat));
    seat = Number(label.named ?? label.numbered ?? seat);
    players.push({ seat, cards });
  }
  const { game, house, book, ask, facts, already_removed } = caseOf(hand);
  const asked = { game, house, book, ask, facts, already_removed, players, board: board.join("/") };
  if (!players.length) return "Type at least one player's cards.";
  if (players.length === 1) players.push({ seat: seat === 1 ? 2 : 1, cards: "" });
  const typed = reopen(asked);
  if (!typed) return rule(asked).message;
  const seats = typed.seats.map((it) => ({
    ...it,
    put_in: hand.seats.find((old) => old.seat === it.seat)?.put_in ?? "",
  }));
  const waiting = seats.map((it) =>
    Object.values(it.piles).some((pile) => pile.cards.length) ? it : { ...newSeat(it.seat), put_in: it.put_in },
  );
  const all = [...waiting, ...folded.filter((it) => !seats.some((other) => other.seat === it.seat))].sort(
    (one, other) => one.seat - other.seat,
  );
  startHand({
    ...typed,
    seats: all,
    board: board.length ? typed.board : {},
    pin: hand.pin,
    numbers: hand.numbers,
    button: hand.button,
  });
  return "";
}
