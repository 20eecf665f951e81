/** @file The table at showdown: each live hand and the board, checked against the game. */

import { linesInPlay, lowestRivers, riverOf } from "./boards.js";
import { ascending, equal, max, sum } from "./builtins.js";
import { JOKER, suitHeight } from "./cards.js";
import { holder, readPiles } from "./dealt.js";
import { Needs, Refused } from "./errors.js";
import { playFor, settleFacts } from "./facts.js";
import { setting } from "./play.js";
import { inOrder } from "./pool.js";
import { capital } from "./wording.js";

/** @import { Case } from "./cases.js" */
/** @import { Hand } from "./hands.js" */
/** @import { Contest, Ruleset } from "./play.js" */
/** @import { Rulebook } from "./rulebook.js" */

export class Table {
  /** @param {Rulebook} rulebook @param {Ruleset} ruleset @param {Case} asked */
  constructor(rulebook, ruleset, asked) {
    this.words = rulebook.words;
    this.ruleset = ruleset;
    this.case = asked;
    this.piles = readPiles(this.words, ruleset, asked);
    this.facts = settleFacts(rulebook, ruleset, asked, this.piles);
    this.play = playFor(ruleset, this.facts);
    checkDeck(this);
    /** The live seats. */
    this.seats = live(asked).map((player) => player.seat);
    /** The board, as it was given. */
    this.rows = this.piles.filter((pile) => !pile.seat).map((pile) => pile.cards);
    this.board = this.rows.flat();
    /** The one shared card of a stud deck that ran short. */
    this.community = this.play.board ? [] : this.board;
    /** What has happened in this ruling, from which the rules to cite are chosen. @type {Set<string>} */
    this.events = new Set();
    /** Hands already worked out, since each side pot asks for them again. @type {Map<Contest, Map<number, Hand>>} */
    this.hands = new Map();
  }

  /** @param {number} seat @param {string | null} part */
  cards(seat, part = null) {
    return this.piles.filter((pile) => pile.seat === seat && (!part || part === pile.part)).flatMap((pile) => pile.cards);
  }
}

/** @param {Case} asked */
export const live = (asked) => asked.players.filter((player) => !player.folded);

/** @param {Table} table */
function checkDeck({ words, ruleset, play, piles }) {
  for (const pile of piles) {
    const card = pile.cards.find((it) => !play.ranks.includes(it.rank) && (it !== JOKER || play.joker === "none"));
    if (card) {
      const slots = { holder: capital(holder(words, pile.seat)), card: card.face, game: ruleset.game_name };
      throw new Refused(card === JOKER ? "no_joker" : "foreign_card", pile.at, slots);
    }
  }
}

/** @param {Table} table */
export function checkCounts(table) {
  const { words, play, ruleset } = table;
  const game = play.name ? words("played_as", { game: ruleset.game_name, name: play.name }) : ruleset.game_name;
  checkBoard(table, game);
  const [fewest, most] = play.holds.map((count) => count - table.community.length);
  const parts = inOrder(play.parts);
  for (const { seat, place } of live(table.case)) {
    const at = ["players", place, "cards"];
    const count = table.cards(seat).length;
    if (count < fewest || count > most) {
      const cause = table.community.length ? "wrong_count_community" : "wrong_count";
      const wanted = fewest === most ? most : words("range", { fewest, most });
      throw new Refused(cause, at, { seat, cards: words(count === 1 ? "one_card" : "cards", { count }), game, wanted });
    }
    if (parts.some(([part, size]) => table.cards(seat, part).length !== size)) {
      const listed = words.listed(parts.map(([part, size]) => words("part", { part, size })));
      throw new Refused("not_separated", at, { seat, parts: listed });
    }
  }
}

/** @param {Table} table @param {string} game */
function checkBoard({ words, play: { board, traits }, rows }, game) {
  const given = rows.map((row) => row.length);
  const count = sum(given);
  if (!board) {
    const stud = traits.includes("seven_card");
    if (count > Number(stud)) throw new Refused(stud ? "one_community_card" : "no_board", ["board"], { game });
  } else if (board.rows.length === 1) {
    if (count !== board.rows[0]) throw new Refused("wrong_board", ["board"], { game, wanted: board.rows[0], count });
  } else if (!equal(given, board.rows)) {
    throw new Refused("wrong_rows", ["board"], { game, wanted: words.listed(board.rows) });
  }
}

/** @param {Table} table */
export function removedPositions(table) {
  const { board } = table.play;
  if (!board?.remove) return [];
  if (board.remove === "rolled") {
    const rolls = new Set([...table.facts.values()].filter((value) => /^[0-9]+$/.test(value)).map(Number));
    return ascending(rolls).filter((roll) => roll >= 1 && roll <= table.board.length);
  }
  const lowest = lowestRivers(board, table.board);
  if (lowest.length < board.lines.length) return lowest.flat();
  table.events.add("equal_rivers");
  return equalRivers(table, lowest).flat();
}

/** @param {Table} table @param {number[]} removed */
export const boardLines = ({ play, board }, removed) => (play.board ? linesInPlay(play.board, board, removed) : []);

/** The boards that go when every river is of one rank. @param {Table} table @param {number[][]} lines */
function equalRivers(table, lines) {
  const rule = setting(table.play, "equal_rivers");
  if (rule === "no_winner") throw new Refused("no_board_left", ["board"]);
  if (rule !== "highest_suit") return [];
  const rivers = lines.map((line) => riverOf(line, table.board));
  if (!rivers.every((river) => river.known)) throw needsSuits(table, [], [rivers[0].rank], "suits_for_rivers", true);
  const best = max(rivers, (river) => suitHeight(river.suits));
  return lines.filter((_, place) => rivers[place] !== best);
}

/**
 * Asks for the suits of these ranks, or with no ranks, for all the suits that these seats left out.
 * @param {Table} table @param {number[]} seats @param {string[]} ranks @param {string} why
 */
export function needsSuits({ words }, seats, ranks, why, board = false) {
  const holders = words.listed([...(seats.length ? [words.seats(seats)] : []), ...(board ? [words("the_board")] : [])]);
  const named = ranks.length ? words(`ranks_${ranks[0]}`) : "";
  return new Needs("suits", words(why, { holders, ranks: named }), { seats, ranks, board });
}
