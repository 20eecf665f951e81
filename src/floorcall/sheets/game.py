"""One game under one house, as the table card, the cheat sheet and the booklet print it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from floorcall.rulesets import compare
from floorcall.rulesets.play import Contest, Play, Rule, Ruleset
from floorcall.rulesets.rulebook import Rulebook
from floorcall.rulesets.wording import capital
from floorcall.rulings.examples import Example
from floorcall.sheets.contents import Contents, Entry, entry, term
from floorcall.sheets.pictures import board_picture, deal_picture, example_picture

ANNOUNCED_RULES = 2
# Where these change with a die or a choice, one table of the plays says so.
_TABLED = ("cases", "scale", "qualifier")


def game_data(rulebook: Rulebook, contents: Contents, examples: Sequence[Example], ruleset: Ruleset) -> dict[str, Any]:
    page = rulebook.library.games[ruleset.game].it.page
    changed = _changed(rulebook, ruleset)
    plays = _plays(rulebook, ruleset)
    rules = [(rule, lead) for rule, lead in rules_of(rulebook, ruleset) if term(rule) != "streets"]
    if plays:
        rules = [(rule, lead) for rule, lead in rules if term(rule) not in _TABLED or (rule.value and not lead)]
    streets = ruleset.rules["streets"]
    return {
        "name": ruleset.game_name,
        "line": page.line,
        "on_record": ruleset.house in rulebook.houses_for(ruleset.game),
        "announcement": _announcement(contents, rules, changed),
        "deal": deal_picture(rulebook, streets.value),
        "deal_rule": entry(streets),
        "later_deals": _later_deals(rulebook, ruleset),
        "boards": _boards(rulebook, ruleset),
        "plays": plays,
        "scales": _scales(rulebook, ruleset) if plays else [],
        "facts": _facts(contents, rules, changed),
        "sections": _sections(contents, rules),
        "example": example_picture(rulebook, ruleset, examples, changed),
        "mistakes": [Entry("a common mistake", it.says) for it in compare.mistakes(rulebook, ruleset)],
        "disagreements": [
            {"title": it.title, "views": views(rulebook, it)} for it in compare.differences(rulebook, ruleset.game)
        ],
        "house_notes": [
            Entry("a note", note.says, "", note.basis, note.cites)
            for note in compare.house_notes(rulebook, ruleset.game, ruleset.house)
        ],
        "notes": [Entry("a note", note.says, cites=compare.cites(rulebook, note)) for note in page.notes],
    }


def rules_of(rulebook: Rulebook, ruleset: Ruleset) -> list[tuple[Rule, str]]:
    """Every rule of every play, once, with the plays in which it holds unless it holds in all."""
    holding: dict[tuple[str, str], tuple[Rule, list[Play]]] = {}
    for play in ruleset.plays:
        for rule in play.rules.values():
            holding.setdefault((term(rule) or rule.name, rule.text), (rule, []))[1].append(play)
    order = {name: place for place, name in enumerate(rulebook.library.terms)}
    found = sorted(holding.values(), key=lambda held: order.get(term(held[0]), len(order)))
    return [(rule, _among(rulebook, ruleset, plays)) for rule, plays in found]


def views(rulebook: Rulebook, difference: compare.Difference) -> list[Entry]:
    """Each answer once, with the houses on record for it. A house that only borrows is not counted as agreeing."""
    holders: dict[tuple[str, str], tuple[Rule, list[str]]] = {}
    for house, rule in difference.by_house.items():
        said = [it.text for it, _ in holders.values()]
        if rule.own or (house == rulebook.base_house and rule.text not in said):
            name = rulebook.library.houses[house].it.name
            holders.setdefault((rule.text, rule.basis), (rule, []))[1].append(name)
    return [
        replace(entry(rule, rulebook.words.listed(names)), text=rule.text, name=difference.title)
        for rule, names in holders.values()
    ]


def _among(rulebook: Rulebook, ruleset: Ruleset, plays: list[Play]) -> str:
    others = [play.name for play in ruleset.plays if not any(play is it for it in plays)]
    if not others:
        return ""
    if len(plays) > 2 * len(others):
        return f"Except in {rulebook.words.listed(others)}"
    return rulebook.words.listed(dict.fromkeys(play.name for play in plays))


def _changed(rulebook: Rulebook, ruleset: Ruleset) -> set[str]:
    """The rules that this house has made its own, and that differ from the published game's."""
    base = rulebook.ruleset(ruleset.game, rulebook.base_house, ruleset.book)
    return {
        name
        for ours, theirs in zip(ruleset.plays, base.plays, strict=False)
        for name, rule in ours.rules.items()
        if rule.own and rule.value != theirs.setting(name) and (rule.decides or name in theirs.rules)
    }


def _announcement(contents: Contents, rules: list[tuple[Rule, str]], changed: set[str]) -> list[str]:
    always = [rule for rule, lead in rules if not lead and rule.value not in contents.unremarkable]
    ours = [rule for rule in always if rule.name in changed and rule.decides]
    usual = [rule for name in contents.announce for rule in always if term(rule) == name]
    # A rule for one half only makes no sense when read out alone.
    usual = [rule for rule in usual if "." not in rule.name or not _has_twin(rule, rules) or term(rule) == "qualifier"]
    return list(dict.fromkeys(_first_sentence(rule.text) for rule in [*usual[:ANNOUNCED_RULES], *ours]))


def _has_twin(rule: Rule, rules: list[tuple[Rule, str]]) -> bool:
    return any(term(other) == term(rule) and other.text != rule.text for other, _ in rules)


def _first_sentence(text: str) -> str:
    return text.partition(". ")[0].removesuffix(".") + "."


def _titled(rule: Rule, rules: list[tuple[Rule, str]]) -> Rule:
    """A rule that both halves share is printed once, so it loses its half's name."""
    return rule if _has_twin(rule, rules) else replace(rule, title=capital(rule.title.rpartition(": ")[2]))


def _facts(contents: Contents, rules: list[tuple[Rule, str]], changed: set[str]) -> list[Entry]:
    listed = [
        (rule, lead)
        for name in contents.table_card
        for rule, lead in rules
        if term(rule) == name and (rule.value not in contents.unremarkable or _has_twin(rule, rules))
    ]
    listed += [(rule, lead) for rule, lead in rules if rule.name in changed and (rule, lead) not in listed]
    return [entry(_titled(rule, rules) if term(rule) else rule, lead) for rule, lead in listed]


def _sections(contents: Contents, rules: list[tuple[Rule, str]]) -> list[dict[str, Any]]:
    named = {name: section.title for section in contents.sections for name in section.rules}
    by_topic = {section.topic: section.title for section in contents.sections}
    found: dict[str, list[Entry]] = {section.title: [] for section in contents.sections}
    for rule, lead in rules:
        # "Exactly two hole cards" needs its half named when the other half differs.
        if term(rule) in ("use", "otherwise") and (half := _titled(rule, rules).title.rpartition(": ")[0]):
            lead = lead or half
        found[named.get(term(rule)) or by_topic[rule.topic]].append(entry(rule, lead))
    topics = {section.title: section.topic for section in contents.sections}
    return [{"title": title, "topic": topics[title], "entries": entries} for title, entries in found.items() if entries]


def _plays(rulebook: Rulebook, ruleset: Ruleset) -> list[dict[str, Any]]:
    """A row for each play, where a die or a choice changes what wins."""
    judged = [[_in_brief(share.contest) for share in play.shares] for play in ruleset.plays]
    if all(shares == judged[0] for shares in judged):
        return []
    labels = {
        (fact.name, value): label
        for fact in ruleset.facts
        for value, label in zip(fact.values, fact.labels, strict=True)
    }
    return [
        {
            "ask": " ".join(fact.ask for fact in ruleset.facts if fact.name in play.when),
            "when": ", ".join(
                capital(rulebook.words.listed([labels.get((fact, value), value) for value in values], "or"))
                for fact, values in play.when.items()
            ),
            "name": play.name,
            "shares": shares,
            "bases": _bases(rule for rule in play.rules.values() if term(rule) in _TABLED),
        }
        for play, shares in zip(ruleset.plays, judged, strict=True)
    ]


def _in_brief(contest: Contest) -> str:
    return f"{contest.hand} ({contest.needs.removesuffix(' hand')})" if contest.needs else contest.hand


def _bases(rules: Iterable[Rule]) -> list[str]:
    return list(dict.fromkeys(rule.basis for rule in rules))


def _scales(rulebook: Rulebook, ruleset: Ruleset) -> list[Entry]:
    """How to read each scale that the table of plays names."""
    used = {rule.value: rule for play in ruleset.plays for rule in play.rules.values() if term(rule) == "scale"}
    scales = rulebook.library.general.it.scales
    return [replace(entry(rule, scales[name].title), text=scales[name].about) for name, rule in used.items()]


def _later_deals(rulebook: Rulebook, ruleset: Ruleset) -> list[dict[str, Any]]:
    """Where the game's own deal stops at a choice, the streets of each game that may follow it."""
    dealt = len(ruleset.rules["streets"].value)
    following: dict[str, tuple[list[Any], list[Play]]] = {}
    for play in ruleset.plays:
        if later := play.setting("streets")[dealt:]:
            # The game's own cards stand for this street's, but its betting is still to come.
            joined = play.setting("streets")[dealt - 1]
            later = [joined | {"steps": [step for step in joined["steps"] if step.startswith("bet")]}, *later]
            following.setdefault(str(later), (later, []))[1].append(play)
    return [
        {"lead": _among(rulebook, ruleset, plays), "deal": deal_picture(rulebook, later)}
        for later, plays in following.values()
    ]


def _boards(rulebook: Rulebook, ruleset: Ruleset) -> list[dict[str, Any]]:
    boards = dict.fromkeys(play.board for play in ruleset.plays if play.board and len(play.board.rows) > 1)
    return [
        board_picture(board) | {"lead": _among(rulebook, ruleset, [it for it in ruleset.plays if it.board == board])}
        for board in boards
    ]
