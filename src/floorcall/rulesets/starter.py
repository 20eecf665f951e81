"""The file that `floorcall new-house` writes, and the JSON Schemas that editors read."""

import json
from collections.abc import Iterable
from typing import Any

from floorcall.rulesets.compare import differences
from floorcall.rulesets.file_schema import GameFile, HouseFile, SiteFile
from floorcall.rulesets.play import Rule
from floorcall.rulesets.rulebook import Rulebook
from floorcall.rulesets.strict import FORMAT, FileModel

SCHEMAS: dict[str, type[FileModel]] = {"house": HouseFile, "game": GameFile, "site": SiteFile}


def schema(kind: str) -> str:
    return json.dumps(SCHEMAS[kind].model_json_schema(), indent=1) + "\n"


def house_file(rulebook: Rulebook, name: str, starts_from: str, book: str, games: Iterable[str]) -> str:
    published = ", ".join(id for id, house in rulebook.library.houses.items() if not house.own)
    lines = [
        "# yaml-language-server: $schema=../house.schema.json",
        "# Your room's rules. What this file leaves out comes from the house that it starts from, then the book.",
        "# Each line to settle shows the default. To make it your own rule, remove its # and change it if you wish.",
        f"format: {FORMAT}",
        f"name: {json.dumps(name, ensure_ascii=False)}",
        f"starts_from: {starts_from}  # {published}",
        f"book: {book}  # for errors and disputes: {', '.join(rulebook.library.books)}",
        "",
        "games:",
    ]
    for game in games:
        rules = rulebook.ruleset(game, starts_from, book).rules
        disputed = [it.name for it in differences(rulebook, game) if it.name != "streets"]
        chosen = [rule for rule in rules.values() if rule.open or rule.name in disputed]
        lines.append(f"  {game}:")
        for rule in [rule for rule in chosen if rule.topic != "question" and rule.name != "streets"]:
            lines += _setting(rulebook, rule)
        lines += [
            "",
            "    # If you reword an answer below, the checker hands any pot that it decides to the floor.",
            "    questions:",
        ]
        for rule in [rule for rule in chosen if rule.topic == "question"]:
            lines += [f"      ## {rule.ask}", f"      # {rule.name}: {_flow(rule.value)}"]
    return "\n".join(lines) + "\n"


def _setting(rulebook: Rulebook, rule: Rule) -> list[str]:
    share, _, key = rule.name.rpartition(".")
    says = rulebook.library.terms[key].says
    others = [word for word in says if word not in (rule.value, "scale")] if str(rule.value) in says else []
    line = f"shares: {{{share}: {{{key}: {_flow(rule.value)}}}}}" if share else f"{key}: {_flow(rule.value)}"
    return [
        f"    ## {rule.ask or f'{rule.title}: rooms disagree.'}",
        f"    # {line}" + (f"  # or {', '.join(others)}" if others else ""),
    ]


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items() if item not in (None, [])) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return str(value) if str(value).isidentifier() else json.dumps(value, ensure_ascii=False)
