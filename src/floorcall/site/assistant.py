"""The assistant's page, which carries the rules and the floor situations as data. docs/assets/assistant/ runs it."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from floorcall.rulesets.endings import Call, book_call, house_call, other_calls
from floorcall.rulesets.export import export
from floorcall.rulesets.rulebook import Rulebook
from floorcall.rulesets.situations import MOMENTS, Situation
from floorcall.rulings.floor import shown
from floorcall.site.joining import join_modules

_AS_WRITTEN = {"title", "summary", "moment", "applies_to", "calls", "see", "questions"}


def write_assistant(rulebook: Rulebook, docs_folder: Path) -> None:
    assets = rulebook.library.data / "docs" / "assets"
    templates = Environment(loader=PackageLoader("floorcall.site"), autoescape=True, undefined=StrictUndefined)
    page = templates.get_template("assistant.html").render(
        name=rulebook.site.name,
        rules=_script_safe(export(rulebook)),
        situations=_script_safe(_situations(rulebook)),
        introductions=_script_safe(_introductions(rulebook)),
    )
    (docs_folder / "assistant").mkdir(parents=True, exist_ok=True)
    (docs_folder / "assistant" / "index.html").write_text(page, "utf-8")
    script = join_modules(assets, "assistant/main.js", "../assets/")
    (docs_folder / "assistant" / "assistant.js").write_text(script, "utf-8")


def _script_safe(data: dict[str, Any]) -> str:
    """JSON in which no text can close the script element that holds it."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def _introductions(rulebook: Rulebook) -> dict[str, Any]:
    """The sentence that says what each game is, and the house whose way of playing it describes."""
    lines = {id: game.it.page.line for id, game in rulebook.library.games.items()}
    return {"house": rulebook.base_house, "lines": lines}


def _situations(rulebook: Rulebook) -> dict[str, Any]:
    calls: dict[Call, int] = {}
    situations = [_situation(rulebook, id, tree, calls) for id, tree in rulebook.situations.items()]
    return {"moments": MOMENTS, "situations": situations, "calls": [asdict(call) for call in calls]}


def _situation(rulebook: Rulebook, id: str, tree: Situation, calls: dict[Call, int]) -> dict[str, Any]:
    """Each ending is resolved for every book and house. `calls` numbers the rulings, since most are shared."""
    library = rulebook.library

    def ruled(call: Call, ending: str, book: str | None) -> dict[str, Any]:
        others = other_calls(library, tree, ending, book)
        ours, *theirs = [calls.setdefault(it, len(calls)) for it in (call, *others)]
        return {"call": ours, "others": theirs}

    endings = {
        ending: {
            "books": {book: ruled(book_call(library, tree, ending, book), ending, book) for book in library.books},
            "houses": {
                house: ruled(call, ending, None)
                for house in library.houses
                if (call := house_call(library, id, ending, house))
            },
        }
        for ending in tree.endings
    }
    return tree.model_dump(include=_AS_WRITTEN) | {
        "id": id,
        "start": tree.start,
        "endings": endings,
        "game_notes": {rulebook.find("game", game): note for game, note in tree.game_notes.items()},
        "house_rules": [
            {"house": house, "game": game, "rule": shown(rule)}
            for house in library.houses
            for game, rule in rulebook.house_rules_on(id, house)
        ],
    }
