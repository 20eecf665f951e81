"""Floor rulings under one house and one book: the floor sheet's rows, and the booklet's full trees."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any

from floorcall.rulesets import endings
from floorcall.rulesets.endings import Call
from floorcall.rulesets.rulebook import Rulebook
from floorcall.rulesets.situations import MOMENTS, Situation
from floorcall.rulesets.wording import chips
from floorcall.rulings.floor import rule
from floorcall.rulings.results import Ruling
from floorcall.sheets.contents import AllInTable, Contents, Entry, FloorRow, FloorSection, StubTable, entry

# A stub this much longer than the number of players is enough under every book.
_AMPLE = 2


class Floor:
    def __init__(self, rulebook: Rulebook, house: str, book: str) -> None:
        self.rulebook, self.library, self.house, self.book = rulebook, rulebook.library, house, book

    def sheet(self, contents: Contents) -> dict[str, Any]:
        printed = {(row.situation, id) for section in contents.floor for row in section.rows for id in row.labels}
        sections = [self._section(section) for section in contents.floor]
        if own := list(self._other_own_endings(printed)):
            sections.append({"title": "Other house rulings", "own": [], "rows": own, "stubs": None, "all_ins": None})
        source = self.library.sources[self.library.books[self.book].it.source]
        return {"sections": sections, "source": source.short}

    def trees(self, traits: Collection[str], games: Collection[str]) -> list[dict[str, Any]]:
        """Every situation that can arise in these games, by the moment of the hand."""
        ids = [it["id"] for it in self.rulebook.situations_for(traits)]
        return [
            {"title": self.rulebook.words(f"moment_{moment}"), "situations": [self._tree(id, games) for id in found]}
            for moment in MOMENTS
            if (found := [id for id in ids if self.rulebook.situations[id].moment == moment])
        ]

    def _call(self, id: str, ending: str) -> dict[str, Any]:
        """The house's own ending, or else the book's. Where the book is silent, the others are a guide."""
        situation = self.rulebook.situations[id]
        own = endings.house_call(self.library, id, ending, self.house)
        call = own or endings.book_call(self.library, situation, ending, self.book)
        others: list[Call] = []
        if call.basis == "silent":
            others = [
                it for it in endings.other_calls(self.library, situation, ending, self.book) if it.basis != "silent"
            ]
        return {"call": call, "own": bool(own), "guides": others}

    def _house_rules(self, id: str, games: Collection[str]) -> dict[tuple[str | None, str], Entry]:
        return {
            (game, it.name): entry(it, f"{it.title} in {self.library.games[game].it.name}" if game else it.title)
            for game, it in self.rulebook.house_rules_on(id, self.house)
            if game is None or game in games
        }

    def _section(self, section: FloorSection) -> dict[str, Any]:
        ids = dict.fromkeys(filter(None, [section.situation, *[row.situation for row in section.rows]]))
        own = {key: it for id in ids for key, it in self._house_rules(id, self.rulebook.site.games).items()}
        rows = []
        for row in section.rows:
            stated = own.pop((None, row.rule or ""), None)
            rows += self._rows(row, stated and Call("", stated.text, (), stated.basis, stated.cites, None))
        return {
            "title": section.title,
            "own": list(own.values()),
            "rows": rows,
            "stubs": section.stub_table and self._stubs(section.stub_table),
            "all_ins": section.all_in_table and self._all_ins(section.all_in_table),
        }

    def _rows(self, row: FloorRow, stated: Call | None) -> list[dict[str, Any]]:
        alike: dict[tuple[str, ...], tuple[dict[str, Any], list[str]]] = {}
        for ending, label in row.labels.items():
            found = self._call(row.situation, ending)
            if stated and not found["own"]:
                found = {"call": stated, "own": True, "guides": []}
            said = (found["call"].say, found["call"].basis, *[it.say for it in found["guides"][:1]])
            alike.setdefault(said, (found, []))[1].append(label)
        return [
            found | {"when": row.when if len(alike) == 1 else f"{row.when} ({'; '.join(labels)})"}
            for found, labels in alike.values()
        ]

    def _other_own_endings(self, printed: set[tuple[str, str]]) -> Iterator[dict[str, Any]]:
        for id, situation in self.rulebook.situations.items():
            for ending in situation.endings:
                if (id, ending) not in printed and endings.house_call(self.library, id, ending, self.house):
                    ways = " Or: ".join(_ways_to(situation, situation.start, ending))
                    yield self._call(id, ending) | {"when": situation.title, "ways": ways}

    def _ask(self, ask: str, **keys: object) -> Ruling:
        return rule(self.rulebook, {"ask": ask, "house": self.house, "book": self.book, **keys})

    def _stubs(self, table: StubTable) -> dict[str, Any]:
        """For each procedure, the sizes of stub that call for it with each number of players."""
        ranges: dict[str, dict[int, str]] = {}
        for players in table.players:
            stubs = range(players + _AMPLE, -1, -1)
            said = {stub: self._ask("short-deck", game=table.game, players_left=players, stub=stub) for stub in stubs}
            for message, run in groupby(stubs, key=lambda stub, said=said: said[stub]["message"]):  # type: ignore[misc]
                most, *fewer = run
                span = f"{min([most, *fewer])}+" if most == stubs[0] else f"{fewer[-1]}–{most}" if fewer else f"{most}"
                ranges.setdefault(message, {})[players] = span
        rows = [{"say": say, "stubs": [spans.get(n, "") for n in table.players]} for say, spans in ranges.items()]
        stated = self.rulebook.ruleset(table.game, self.house, self.book).rules["short_deck"]
        return {"players": table.players, "rows": rows, "rule": entry(stated)}

    def _all_ins(self, table: AllInTable) -> dict[str, Any] | None:
        """Worked amounts, unless the house has a rule of its own that the checker cannot apply."""
        rulings = [self._ask("short-all-in", limit=table.limit, all_in=all_in) for all_in in table.all_ins]
        own = endings.house_call
        ours = [id for id, it in self.rulebook.situations.items() if "short-all-in" in it.calls]
        if any(it["status"] != "ruled" for it in rulings) or any(
            own(self.library, id, ending, self.house) for id in ours for ending in self.rulebook.situations[id].endings
        ):
            return None
        rows = [
            {"all_in": chips(all_in), "raise_to": chips(it["raise_to"]), "reopens": it["reopens"]}
            for all_in, it in zip(table.all_ins, rulings, strict=True)
        ]
        return {"limit": chips(table.limit), "rows": rows, "rule": rulings[0]["rules"][0]}

    def _tree(self, id: str, games: Collection[str]) -> dict[str, Any]:
        """Questions numbered and rulings lettered. A question whose answers all end alike is not asked."""
        situation = self.rulebook.situations[id]
        questions: list[dict[str, Any]] = []
        rulings: list[dict[str, Any]] = []

        def place(node: str) -> dict[str, Any]:
            if node in situation.endings:
                return {"ruling": _index(rulings, self._call(id, node))}
            question = situation.questions[node]
            answers = [{"answer": it.answer, "to": place(it.then)} for it in question.answers]
            if all(it["to"] == answers[0]["to"] for it in answers):
                return place(question.answers[0].then)
            return {"question": _index(questions, {"ask": question.ask, "answers": answers})}

        place(situation.start)
        notes = {self.rulebook.find("game", game): note for game, note in situation.game_notes.items()}
        return {
            "title": situation.title,
            "summary": situation.summary,
            "own": list(self._house_rules(id, games).values()),
            # A question is placed after those that it leads to, so the template numbers them from the end.
            "questions": questions,
            "rulings": rulings,
            "notes": [
                Entry("", note, self.library.games[game].it.name) for game, note in notes.items() if game in games
            ],
        }


def _index(items: list[dict[str, Any]], item: dict[str, Any]) -> int:
    if item not in items:
        items.append(item)
    return items.index(item)


def _ways_to(situation: Situation, node: str, ending: str, told: str = "") -> Iterator[str]:
    """Each run of questions and answers that leads to an ending."""
    if node == ending:
        yield told.strip()
    elif question := situation.questions.get(node):
        for it in question.answers:
            yield from _ways_to(situation, it.then, ending, f"{told} {question.ask} {it.answer}.")
