"""The Python API. Each function returns the object that `--json` prints, and never raises on a bad case."""

from collections.abc import Mapping
from functools import cache
from itertools import zip_longest
from typing import Any

from floorcall.rulesets.rulebook import Rulebook
from floorcall.rulings import floor
from floorcall.rulings.results import Ruling

Cards = str | Mapping[str, str]


def rule(case: Mapping[str, Any], rulebook: Rulebook | None = None) -> Ruling:
    """Rules on a case. Pass `Rulebook("my-rules")` to add a director's own folder."""
    return floor.rule(rulebook or _published(), _as_json(case))


def showdown(
    *hands: Cards, put_in: list[int] | tuple[int, ...] | None = None, rulebook: Rulebook | None = None, **keys: Any
) -> Ruling:
    """`keys` are a case's other keys: `game`, `house`, `board`, `chip` and so on."""
    amounts = put_in if isinstance(put_in, list | tuple) else [] if put_in is None else [[put_in]]  # last: refused
    players = [{"cards": cards, "put_in": amount} for cards, amount in zip_longest(hands, amounts)]
    return rule({**keys, "players": players}, rulebook)


def bring_in(*door_cards: str, rulebook: Rulebook | None = None, **keys: Any) -> Ruling:
    return rule({**keys, "ask": "bring-in", "players": [{"cards": card} for card in door_cards]}, rulebook)


def first_to_act(*boards: str, rulebook: Rulebook | None = None, **keys: Any) -> Ruling:
    return rule({**keys, "ask": "first-to-act", "players": [{"cards": board} for board in boards]}, rulebook)


def _as_json(value: Any, depth: int = 5) -> Any:
    """Any mapping as a dict and any tuple as a list, as deep as a case goes."""
    if depth and isinstance(value, Mapping):
        return {key: _as_json(item, depth - 1) for key, item in value.items()}
    return [_as_json(item, depth - 1) for item in value] if depth and isinstance(value, list | tuple) else value


@cache
def _published() -> Rulebook:
    return Rulebook()
