"""Dividing one pot between its halves and among tied hands, down to the last chip."""

from dataclasses import dataclass
from fractions import Fraction

from floorcall.errors import Needs, Refused
from floorcall.poker.cards import Card
from floorcall.rulings.contests import Verdict
from floorcall.rulings.pots import Money
from floorcall.rulings.precedence import by_card, clockwise
from floorcall.rulings.table import Table


@dataclass(frozen=True)
class Award:
    verdict: Verdict
    payouts: dict[int, int]
    """Empty when the amounts, or the smallest chip, were not given."""
    odd_chips: dict[int, Card | None]
    """Who takes an odd chip in a tie, with the card that earns it."""


@dataclass(frozen=True)
class Division:
    awards: list[Award]
    fractions: dict[int, Fraction]
    payouts: dict[int, int]
    odd_half: bool
    """The first half takes an odd chip, or would take any."""
    exact: bool
    """False when only the smallest chip could tell whether any chip is odd."""


def divide(table: Table, money: Money, amount: int | None, verdicts: list[Verdict]) -> Division:
    fractions: dict[int, Fraction] = {}
    for verdict in verdicts:
        for seat in verdict.winners:
            part = Fraction(1, len(verdicts) * len(verdict.winners))
            fractions[seat] = fractions[seat] + part if seat in fractions else part
    fractions = dict(sorted(fractions.items()))
    same_winners = all(verdict.winners == verdicts[0].winners for verdict in verdicts)
    # With no chip given, a division that is even in the largest possible chip is even in any.
    chip = money.chip or money.largest_chip
    if amount is not None:
        if money.chip or all(amount % (chip * len(verdicts) * len(it.winners)) == 0 for it in verdicts):
            awards, odd_half = _count_out(table, amount // chip, chip, verdicts)
            payouts = {seat: sum(award.payouts.get(seat, 0) for award in awards) for seat in fractions}
            return Division(awards, fractions, payouts, odd_half and not same_winners, exact=True)
        if same_winners and amount % (chip * len(fractions)) == 0:
            payouts = dict.fromkeys(fractions, amount // len(fractions))
            return Division([Award(it, {}, {}) for it in verdicts], fractions, payouts, False, exact=True)
    awards = [Award(verdict, {}, _any_odd_chip(table, verdict, verdicts[0])) for verdict in verdicts]
    return Division(awards, fractions, {}, not same_winners, exact=False)


def _count_out(table: Table, chips: int, chip: int, verdicts: list[Verdict]) -> tuple[list[Award], bool]:
    half, odd_half = divmod(chips, len(verdicts))
    had_one = set(verdicts[0].winners) if odd_half and len(verdicts[0].winners) == 1 else set()
    awards = []
    for verdict in verdicts:
        each, odd = divmod(half + (odd_half if verdict is verdicts[0] else 0), len(verdict.winners))
        waiting = [seat for seat in verdict.winners if seat not in had_one]
        served = [seat for seat in verdict.winners if seat in had_one]
        takers = _first(table, verdict, verdicts[0], waiting, odd)
        takers |= _first(table, verdict, verdicts[0], served, odd - len(takers))
        if odd and waiting and served:
            table.events.add("odd_chip_passed_over")
        if odd > 1:
            table.events.add("several_odd_chips")
        had_one |= takers.keys()
        awards.append(Award(verdict, {seat: (each + (seat in takers)) * chip for seat in verdict.winners}, takers))
    return awards, bool(odd_half)


def _any_odd_chip(table: Table, verdict: Verdict, first_half: Verdict) -> dict[int, Card | None]:
    """Who is first in line, if that can be told. Nobody is asked for a fact that may decide nothing."""
    try:
        return _first(table, verdict, first_half, verdict.winners, 1) if len(verdict.winners) > 1 else {}
    except (Needs, Refused):
        return {}


def _first(table: Table, verdict: Verdict, first_half: Verdict, seats: list[int], count: int) -> dict[int, Card | None]:
    if count <= 0 or count >= len(seats):
        return dict.fromkeys(seats if count > 0 else [])
    rule = table.play.setting("odd_chip_card")
    table.events.add("odd_chip_by_card" if rule else "odd_chip_by_seat")
    if rule in (None, "first_seat"):
        return dict.fromkeys(sorted(clockwise(table, seats, "button_for_odd_chip")[:count]))
    scale = verdict.contest.scale
    if rule == "all_cards":
        # Players who tie both ways are ordered as for the high half.
        scale = first_half.contest.scale if verdict.winners == first_half.winners else scale
        cards = {seat: table.cards(seat) + table.community for seat in seats}
    else:
        cards = {seat: _could_play(table, verdict, seat) for seat in seats}
    # A card that everyone shares cannot tell them apart.
    for shared in table.community:
        if all(any(card is shared for card in held) for held in cards.values()):
            cards = {seat: [card for card in held if card is not shared] for seat, held in cards.items()}
    if scale.wins == "low" and any(card.rank == "A" for held in cards.values() for card in held):
        table.events.add("odd_chip_ace")
    lowest = rule == "all_cards" and scale.wins == "low"
    takers = by_card(table, cards, count, scale.ace, "suits_for_odd_chip", lowest=lowest)
    for seat, card in takers.items():
        played = sum(other.rank == card.rank for other in verdict.hands[seat].cards)
        if rule != "all_cards" and sum(other.rank == card.rank for other in table.cards(seat)) > played:
            table.events.add("odd_chip_either_card")
    table.events.add("by_suit")
    return dict(takers)


def _could_play(table: Table, verdict: Verdict, seat: int) -> list[Card]:
    """The cards that play and, where suits make no hand, any others of their ranks that could stand in."""
    hand, scale = verdict.hands[seat], verdict.contest.scale
    if (
        scale.kind == "badugi"
        or "flush" in hand.rating.category
        or (scale.wins == "low" and "flush" in scale.categories)
    ):
        return list(hand.cards)
    return [card for card in table.cards(seat) + table.community if card.rank in hand.rating.ranks]
