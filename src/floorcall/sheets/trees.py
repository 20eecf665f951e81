"""Floor situations in full, for the booklet: numbered questions that lead to lettered rulings."""

from collections.abc import Collection
from typing import Any, NamedTuple

from floorcall.rulesets.situations import MOMENTS
from floorcall.sheets.contents import Entry
from floorcall.sheets.room import Ending, Room


class Fork(NamedTuple):
    ask: str
    answers: tuple[tuple[str, "Fork | Ending"], ...]


def moments(room: Room, traits: Collection[str], games: Collection[str]) -> list[dict[str, Any]]:
    """Every situation that can arise in these games, by the moment of the hand."""
    rulebook = room.rulebook
    ids = [it["id"] for it in rulebook.situations_for(traits)]
    return [
        {"title": rulebook.words(f"moment_{moment}"), "situations": [_tree(room, id, games) for id in found]}
        for moment in MOMENTS
        if (found := [id for id in ids if rulebook.situations[id].moment == moment])
    ]


def _tree(room: Room, id: str, games: Collection[str]) -> dict[str, Any]:
    situation = room.rulebook.situations[id]
    nodes = [_pruned(room, id, situation.start)]
    for node in nodes:
        if isinstance(node, Fork):
            nodes += dict.fromkeys(then for _, then in node.answers if then not in nodes)
    forks = [node for node in nodes if isinstance(node, Fork)]
    endings = [node for node in nodes if isinstance(node, Ending)]

    def place(node: Fork | Ending) -> dict[str, int]:
        return {"question": forks.index(node)} if isinstance(node, Fork) else {"ending": endings.index(node)}

    notes = {room.rulebook.find("game", game): note for game, note in situation.game_notes.items()}
    records = room.rulebook.library.games
    return {
        "title": situation.title,
        "summary": situation.summary,
        "rules": list(room.rules_on(id, games).values()),
        "questions": [(fork.ask, [(answer, place(then)) for answer, then in fork.answers]) for fork in forks],
        "endings": endings,
        "notes": [Entry("", note, records[game].it.name) for game, note in notes.items() if game in games],
    }


def _pruned(room: Room, id: str, node: str) -> Fork | Ending:
    """A question whose answers all end alike in this room is not asked."""
    question = room.rulebook.situations[id].questions.get(node)
    if not question:
        return room.ending(id, node)
    answers = tuple((it.answer, _pruned(room, id, it.then)) for it in question.answers)
    return Fork(question.ask, answers) if len({then for _, then in answers}) > 1 else answers[0][1]
