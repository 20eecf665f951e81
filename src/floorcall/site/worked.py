"""A worked example, ready to draw: its cards, and what each house rules."""

from dataclasses import dataclass
from typing import Any

from floorcall.errors import Refused
from floorcall.poker.boards import Board
from floorcall.poker.cards import Card
from floorcall.poker.notation import read_cards
from floorcall.rulesets.rulebook import Rulebook
from floorcall.rulings.cases import Case, read_case
from floorcall.rulings.examples import Example
from floorcall.rulings.floor import rule
from floorcall.rulings.results import Ruling
from floorcall.site.links import assistant_link


@dataclass(frozen=True)
class Result:
    message: str
    link: str
    bases: dict[str, list[str]]
    """Each house that rules so, with the bases of the rules that decided it there."""


@dataclass(frozen=True)
class Worked:
    example: Example
    ruling: Ruling
    """Under the example's own house, whose result comes first."""
    results: list[Result]
    case: Case | None
    """None if the example shows a case that cannot be read."""
    hands: dict[int, list[Card]]
    board: list[Card]
    layout: Board | None
    """How the board lies, if it is complete."""


def worked(rulebook: Rulebook, example: Example) -> Worked:
    houses = dict.fromkeys([example.house, *rulebook.houses_for(example.game)])
    rulings = {house: rule(rulebook, example.case | {"house": house}) for house in houses}
    results: dict[str, Result] = {}
    for house, ruling in rulings.items():
        result = Result(ruling["message"], assistant_link(example.case | {"house": house}), {})
        bases = sorted({it["basis"] for it in ruling.get("rules", [])}, reverse=True)
        results.setdefault(result.message, result).bases[house] = bases
    plays = rulebook.ruleset(example.game, example.house).plays
    joker = any(play.joker != "none" for play in plays)
    try:
        case = read_case(example.case)
        hands, board = {it.seat: _cards(it.cards, joker) for it in case.players}, _cards(case.board, joker)
    except Refused:
        case, hands, board = None, {}, []
    layout = next((play.board for play in plays if play.board and len(play.board.places) == len(board)), None)
    return Worked(example, rulings[example.house], list(results.values()), case, hands, board, layout)


def _cards(raw: Any, joker: bool) -> list[Card]:
    """As they were given, even if no deck could deal them: some examples show a fouled hand."""
    if isinstance(raw, dict | list):
        return [card for part in (raw.values() if isinstance(raw, dict) else raw) for card in _cards(part, joker)]
    return read_cards(str(raw or ""), joker_in_deck=joker)
