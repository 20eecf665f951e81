/** @file Saying who takes one pot, and why. */

import { equal, get, mapOf, max, sum } from "./builtins.js";
import { isWon } from "./contests.js";
import { dashed, handName } from "./naming.js";
import { setting } from "./play.js";
import { capital, chips } from "./wording.js";

/** @import { Verdict } from "./contests.js" */
/** @import { Award, Division } from "./odd_chips.js" */
/** @import { Table } from "./table.js" */
/** @import { Wording } from "./wording.js" */

/** @param {Table} table @param {string} pot @param {number | null} amount @param {Division} division @param {boolean} onlyPot */
export function announce(table, pot, amount, division, onlyPot) {
  const { words } = table;
  const { awards, exact } = division;
  if (awards.length > 1 && equal(awards[0].verdict.winners, awards[1].verdict.winners)) {
    return bothWays(table, priced(words, pot, amount), division);
  }
  const sentences = [];
  for (const award of awards) {
    const { verdict } = award;
    const half = words(onlyPot ? "half" : "half_of", { share: verdict.share.label, pot });
    const prize = awards.length > 1 ? priced(words, half, amountOf(award)) : priced(words, pot, amount);
    if (verdict.contest.split) sentences.push(words.ofSeats("splits_all", verdict.winners, { prize: prize.replace(/,$/, "") }));
    else sentences.push(words.ofSeats("wins", verdict.winners, { prize, hand: winningHand(table, verdict) }));
    if (verdict.winners.length > 1) sentences.push(...tie(table, award, exact));
  }
  if (division.oddHalf) sentences.push(words(exact ? "odd_half" : "any_odd_half", { share: awards[0].verdict.share.label }));
  return sentences.join(" ");
}

/** @param {Table} table @param {Verdict[]} verdicts */
export function reasons(table, verdicts) {
  const sentences = verdicts.flatMap((verdict) =>
    isWon(verdict)
      ? [qualifying(table, verdict, verdicts.length > 1), decidingCard(table.words, verdict)]
      : [table.words("void_share", { share: verdict.share.label })],
  );
  return sentences.filter(Boolean).join(" ");
}

/** @param {Award} award */
export const amountOf = ({ payouts }) => (payouts.size ? sum(payouts.values()) : null);

/** @param {Wording} words @param {string} prize @param {number | null} amount */
export const priced = (words, prize, amount) => (amount === null ? prize : words("priced", { prize, amount: chips(amount) }));

/** @param {Table} table @param {Verdict} verdict @param {number} seat */
export function nameOf(table, verdict, seat) {
  const qualifier = verdict.share.contest;
  const tag = verdict.qualified.includes(seat) && !verdict.fallback ? qualifier.with_tag : qualifier.without_tag;
  return handName(table.words, verdict.contest.scale, get(verdict.hands, seat), tag);
}

/** @param {Table} table @param {Verdict} verdict */
const winningHand = (table, verdict) => nameOf(table, verdict, verdict.winners[0]);

/**
 * One player scoops, or the same players tie for both halves and are paid once.
 * @param {Table} table @param {string} prize @param {Division} division
 */
function bothWays(table, prize, { awards: [first, second], fractions, payouts, exact }) {
  const [hand, other] = [winningHand(table, first.verdict), winningHand(table, second.verdict)];
  const sentences = [table.words.ofSeats("scoops", first.verdict.winners, { prize, hand, other })];
  if (fractions.size > 1) {
    const odd = new Map([...second.oddChips, ...first.oddChips]);
    const ahead = [...payouts.keys()].filter((seat) => get(payouts, seat) > Math.min(...payouts.values()));
    const oddChips = payouts.size ? mapOf(ahead, (seat) => get(odd, seat)) : first.oddChips;
    sentences.push(...tie(table, { verdict: first.verdict, payouts, oddChips }, exact));
  }
  return sentences.join(" ");
}

/** @param {Table} table @param {Award} award @param {boolean} exact */
function tie({ words, play }, { payouts, oddChips }, exact) {
  const amounts = [...payouts.values()];
  const takers = [...oddChips.keys()];
  const cards = [...oddChips.values()].flatMap((card) => (card ? [card.face] : []));
  if (!exact) {
    if (!takers.length) return [words(`any_odd_chip_${setting(play, "odd_chip_card") ?? "button"}`)];
    return [words(cards.length ? "any_odd_chip_card" : "any_odd_chip", { seats: words.seats(takers), card: cards.join("") })];
  }
  if (!takers.length) return amounts.length ? [words("each", { amount: chips(amounts[0]) })] : [];
  const others = [...payouts.keys()].filter((seat) => !oddChips.has(seat));
  const earned = cards.length === takers.length ? words("for_cards", { cards: words.listed(cards) }) : "";
  return [
    words.ofSeats("odd_chip", takers, { earned, amount: chips(Math.max(...amounts)) }),
    words.ofSeats("takes", others, { amount: chips(Math.min(...amounts)) }),
  ];
}

/** @param {Table} table @param {Verdict} verdict @param {boolean} halves */
function qualifying({ words, play }, verdict, halves) {
  const { holds, needs } = verdict.share.contest;
  if (verdict.fallback) {
    const named = holds && (halves || play.shares.length === 1);
    const cause = words(named ? "nobody_has" : halves ? "nobody_for_half" : "nobody", { needs, share: verdict.share.label });
    return words(verdict.contest.split ? "so_split" : "so_best", { cause, hand: verdict.contest.hand });
  }
  const lacking = [...verdict.hands.keys()].filter((seat) => !verdict.qualified.includes(seat));
  return holds && lacking.length ? words.ofSeats("lacks", lacking, { needs }) : "";
}

/**
 * When the runner-up's hand starts as the winner's does, the card on which they part.
 * @param {Wording} words @param {Verdict} verdict
 */
function decidingCard(words, { hands, qualified, winners }) {
  const beaten = qualified.filter((seat) => !winners.includes(seat));
  if (!beaten.length) return "";
  const seat = max(beaten, (it) => get(hands, it).rating.value);
  const [best, nextBest] = [get(hands, winners[0]), get(hands, seat)];
  const [ours, theirs] = [best.rating, nextBest.rating];
  if (!(best.certain && nextBest.certain)) return "";
  if (ours.category === "points") return ours.value[0] === theirs.value[0] ? words("more_cards", { seat }) : "";
  if (!equal(ours.value.slice(0, 2), theirs.value.slice(0, 2)) || ours.category !== theirs.category) return "";
  const place = [...ours.ranks].findIndex((rank, i) => rank !== theirs.ranks[i]);
  return capital(
    words("deciding_card", {
      seat,
      theirs: dashed(theirs.ranks),
      place: words(`place_${place + 1}`),
      wins: words(`rank_${ours.ranks[place]}`),
      loses: words(`rank_${theirs.ranks[place]}`),
    }),
  );
}
