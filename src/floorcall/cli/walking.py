"""`floorcall situation`: the floor situations, listed or walked in the terminal."""

import json
import sys
from dataclasses import asdict
from typing import Any

import click

from floorcall.cli import options
from floorcall.cli.terminal import REFUSED, line, say, sourced
from floorcall.errors import Problem
from floorcall.rulesets.endings import Call, book_call, house_call, other_calls
from floorcall.rulesets.rulebook import Rulebook
from floorcall.rulesets.situations import MOMENTS, Question, Situation
from floorcall.rulesets.strict import unknown
from floorcall.rulings.floor import shown
from floorcall.text import quoted, squash


@click.command()
@click.argument("id", required=False)
@click.option("--answer", "answers", multiple=True, help="An answer's number or words. Repeat it, in order.")
@options.ruling
def situation(id: str | None, answers: tuple[str, ...], as_json: bool, rulebook: Rulebook, **names: str | None) -> None:
    """List the floor situations, or walk through the one named ID."""
    chosen = {kind: options.find(rulebook, kind, typed) for kind, typed in names.items() if typed}
    ruleset = rulebook.ruleset(**chosen)
    if not id:
        _list(rulebook, ruleset.traits if "game" in chosen else None, as_json=as_json)
        return
    ids = {squash(name): it for it, tree in rulebook.situations.items() for name in (it, tree.title)}
    if squash(id) not in ids:
        raise Problem(f"{unknown('situation', id, rulebook.situations)} {_near(rulebook, id)}")
    id = ids[squash(id)]
    tree, library = rulebook.situations[id], rulebook.library
    own = [(game, rule) for game, rule in rulebook.house_rules_on(id, ruleset.house) if game in (None, ruleset.game)]
    if not as_json:
        say(line(tree.title, bold=True), line(tree.summary))
    node = _walk(tree, list(answers), asking=not as_json)
    if node in tree.questions:
        asked = tree.questions[node]
        _print_json({"id": id, "status": "needs", "message": asked.ask, "answers": [it.answer for it in asked.answers]})
        sys.exit(REFUSED)
    by_house = house_call(library, id, node, ruleset.house)
    call = by_house or book_call(library, tree, node, ruleset.book)
    others = other_calls(library, tree, node, None if by_house else ruleset.book)
    note = tree.game_notes.get(ruleset.game)
    words = rulebook.words
    first = [words("house_first", house=ruleset.house_name, text=rule.text) for _, rule in own]
    then = [words("book_next", book=call.by)] if own else []
    if as_json:
        message = " ".join([*first, *then, call.say])
        extra = {
            "house_rules": [shown(rule) for _, rule in own],
            "game_note": note,
            "elsewhere": list(map(asdict, others)),
        }
        _print_json({"id": id, "status": "ruled", "message": message, "ending": node, **asdict(call), **extra})
        return
    for sentence, (_, rule) in zip(first, own, strict=True):
        say("", line(sentence, bold=True), line(sourced(rule.note or "", rule.basis, rule.cites).strip()))
    say("", *map(line, then), *_call(call), *(["", line(f"In {ruleset.game_name}: {note}")] if note else []), "")
    say(
        *[line(sourced(f"{it.by}: {it.say}", it.basis, it.cites)) for it in others],
        line(f"Ending: {node} | {rulebook.edition}"),
    )


def _near(rulebook: Rulebook, typed: str) -> str:
    words = [squash(word) for word in typed.replace("-", " ").split()]
    about = {id: squash(" ".join([id, it.title, *it.tags])) for id, it in rulebook.situations.items()}
    ids = [id for id, text in about.items() if all(word in text for word in words)]
    return f"These have those words: {', '.join(ids)}." if ids else "Run `floorcall situation` for the list."


def _list(rulebook: Rulebook, traits: tuple[str, ...] | None, *, as_json: bool) -> None:
    trees = {id: it for id, it in rulebook.situations.items() if not traits or set(it.applies_to) & set(traits)}
    if as_json:
        click.echo(
            json.dumps([{"id": id, "title": it.title, "moment": it.moment} for id, it in trees.items()], indent=1)
        )
        return
    for moment in MOMENTS:
        say(line(rulebook.words(f"moment_{moment}"), bold=True))
        say(*[line(f"{id}: {it.title}", 2) for id, it in trees.items() if it.moment == moment])


def _walk(tree: Situation, answers: list[str], *, asking: bool) -> str:
    """Follows the answers given, then asks for the rest. Stops at a question only if it may not ask."""
    node = tree.start
    while node in tree.questions and (answers or asking):
        question = tree.questions[node]
        if asking:
            say(
                "",
                line(question.ask, bold=True),
                *[line(f"{n}. {it.answer}", 2) for n, it in enumerate(question.answers, 1)],
            )
        node = _follow(question, answers.pop(0)) if answers else _prompt(question)
    if answers:
        raise Problem(f"The answer {quoted(answers[0])} is one too many: the questions end before it.")
    return node


def _prompt(question: Question) -> str:
    while True:
        try:
            return _follow(question, click.prompt("Answer"))
        except Problem as problem:
            say(line(str(problem)))
        except click.Abort as abort:
            raise Problem("\nNo answer was given, so there is no ruling.") from abort


def _follow(question: Question, typed: str) -> str:
    for number, answer in enumerate(question.answers, 1):
        if squash(typed) in (str(number), squash(answer.answer)):
            return answer.then
    raise Problem(f"{quoted(typed)} is not an answer here. Give a number from 1 to {len(question.answers)}.")


def _call(call: Call) -> list[str]:
    steps = [line(f"{number}. {step}", 2) for number, step in enumerate(call.steps, 1)]
    return [
        line(call.say, bold=True),
        *steps,
        line(sourced(" ".join([f"{call.by}.", *filter(None, [call.note])]), call.basis, call.cites)),
    ]


def _print_json(ruling: dict[str, Any]) -> None:
    click.echo(json.dumps([ruling], indent=1))
