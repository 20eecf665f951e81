"""The Python API. Each function returns the object that `--json` prints, and never raises on a bad case."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

from floorcall.rulesets.rulebook import Rulebook
from floorcall.rulings import floor
from floorcall.rulings.results import Ruling

Cards = str | Mapping[str, str]


def rule(case: Mapping[str, Any], rulebook: Rulebook | None = None) -> Ruling:
    """Rules on a case. Pass `Rulebook(Path("my-rules"))` to add a director's own folder."""
    return floor.rule(rulebook or _published(), case)


def showdown(*hands: Cards, put_in: Sequence[int] = (), rulebook: Rulebook | None = None, **keys: Any) -> Ruling:
    """`keys` are a case's other keys: `game`, `house`, `board`, `chip` and so on."""
    players = [{"cards": cards, "put_in": amount} for cards, amount in zip_longest(hands, put_in)]
    return rule({**keys, "players": players}, rulebook)


def bring_in(*door_cards: str, rulebook: Rulebook | None = None, **keys: Any) -> Ruling:
    return rule({**keys, "ask": "bring-in", "players": [{"cards": card} for card in door_cards]}, rulebook)


def first_to_act(*boards: str, rulebook: Rulebook | None = None, **keys: Any) -> Ruling:
    return rule({**keys, "ask": "first-to-act", "players": [{"cards": board} for board in boards]}, rulebook)


@cache
def _published() -> Rulebook:
    return Rulebook()
