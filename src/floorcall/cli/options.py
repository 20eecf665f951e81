"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from floorcall.errors import Problem, Refused
from floorcall.rulesets.rulebook import Rulebook

rules = click.option(
    "--rules",
    "rulebook",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    callback=lambda _context, _option, folder: Rulebook(folder),
    help="Add a director's own folder of rules.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
game = click.option("--game", help="The game, by id, name or alias.")
house = click.option("--house", help="Whose rules of the game to use.")
book = click.option("--book", help="Whose procedure to use, if not the house's own book.")


def ruling(command: Callable[..., None]) -> Callable[..., Any]:
    """The options of every command that rules on one case."""
    return game(house(book(as_json(rules(command)))))


def find(rulebook: Rulebook, kind: str, typed: str) -> str:
    try:
        return rulebook.find(kind, typed)
    except Refused as refusal:
        raise Problem(rulebook.words(refusal.cause, **refusal.slots)) from refusal
