"""Floor situations: small decision trees whose endings differ by book."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, get_args

from pydantic import Field

from floorcall.rulesets.library import Library
from floorcall.rulesets.rule_schema import Trait
from floorcall.rulesets.sources import source_of
from floorcall.rulesets.strict import FileModel, Folded, Model, Name, Record, Several, Text, load_folder, unknown
from floorcall.text import quoted

MOST_QUESTIONS = 4

Basis = Annotated[Literal["written", "our_reading", "silent"], Folded]
Moment = Literal["deal", "betting", "later-cards", "showdown", "pot", "any-time"]
MOMENTS: tuple[Moment, ...] = get_args(Moment)


class Answer(Model):
    answer: Name
    then: str


class Question(Model):
    ask: Text
    answers: list[Answer] = Field(min_length=2)


class BookEnding(Model):
    books: Several[str]
    basis: Basis = "written"
    say: Text | None = None
    steps: list[Text] = []
    cite: Several[Text] = []
    note: Text | None = None


class PathExpects(Model):
    says: Text | None = None
    cite: Text | None = None
    basis: Basis | None = None


class WorkedPath(Model):
    book: str
    answers: list[Name] = []
    expect: PathExpects


class Situation(FileModel):
    title: Name
    summary: Text
    moment: Moment
    applies_to: Several[Trait]
    tags: list[Name] = []
    calls: list[Literal["showdown", "bring-in", "first-to-act", "short-deck", "short-all-in", "pot-raise"]] = []
    explains: Several[Literal["duplicate_card", "wrong_count", "foreign_card"]] = []
    questions: dict[str, Question] = {}
    endings: dict[str, list[BookEnding]] = Field(min_length=1)
    game_notes: dict[str, Text] = {}
    see: list[str] = []
    """Related situations."""
    paths: list[WorkedPath] = []

    @property
    def start(self) -> str:
        return next(iter(self.questions or self.endings))

    def walk(self, answers: Sequence[str]) -> str:
        """The question or ending to which these answers lead. Raises `KeyError` off the tree."""
        node = self.start
        for given in answers:
            node = {one.answer: one.then for one in self.questions[node].answers}[given]
        return node


def load_situations(library: Library) -> dict[str, Record[Situation]]:
    records: dict[str, Record[Situation]] = {}
    load_folder(library.data / "rulings" / "situations", Situation, records, own=False)
    for record in records.values():
        library.check_citations(record)
        _check_tree(record)
        for id in record.it.endings:
            _check_ending(library, record, id)
        for id in record.it.see:
            if id not in records:
                raise record.problem(["see"], unknown("situation", id, records))
        for game in record.it.game_notes:
            library.refer("game", game, record, "game_notes", game)
    _check_house_endings(library, records)
    return records


def _check_tree(record: Record[Situation]) -> None:
    tree = record.it

    def visit(node: str, depth: int) -> Iterator[str]:
        yield node
        if node not in tree.questions:
            return
        if depth == MOST_QUESTIONS:
            raise record.problem(["questions", node], f"A path loops, or asks more than {MOST_QUESTIONS} questions.")
        answers = tree.questions[node].answers
        for place, answer in enumerate(answers):
            at: list[str | int] = ["questions", node, "answers", place]
            if answer.then not in (nodes := [*tree.questions, *tree.endings]):
                raise record.problem(at, unknown("question or ending", answer.then, nodes))
            if answer.answer in [earlier.answer for earlier in answers[:place]]:
                raise record.problem(at, f"The answer {quoted(answer.answer)} is given twice.")
            yield from visit(answer.then, depth + 1)

    for id in sorted(tree.questions.keys() & tree.endings.keys()):
        raise record.problem(["endings", id], f"{quoted(id)} is also a question. Rename one.")
    reached = set(visit(tree.start, 0))
    for key, nodes in (("questions", tree.questions), ("endings", tree.endings)):
        for id in sorted(nodes.keys() - reached):
            raise record.problem([key, id], f"No answer leads to {quoted(id)}. Link it or remove it.")


def _check_ending(library: Library, record: Record[Situation], id: str) -> None:
    named: list[str] = []
    for place, ending in enumerate(record.it.endings[id]):
        at: list[str | int] = ["endings", id, place]
        if (ending.basis == "silent") == bool(ending.say) or bool(ending.say) != bool(ending.steps):
            raise record.problem(at, "An ending has `say` and `steps`, or else `basis: silent` and neither.")
        for book in ending.books:
            if book not in library.books:
                raise record.problem(at, unknown("book", book, library.books))
            if book in named:
                raise record.problem(at, f"The book {book} has two rulings here. Keep one.")
            source = library.books[book].it.source
            if ending.basis == "written" and source not in map(source_of, ending.cite):
                raise record.problem(at, f"Nothing in {source} is cited. Cite it, or use `basis: our_reading`.")
            named.append(book)
    for book in library.books:
        if not set(library.book_line(book)) & set(named):
            raise record.problem(["endings", id], f"No ruling for the book {book}. Add one, or `basis: silent`.")


def _check_house_endings(library: Library, records: dict[str, Record[Situation]]) -> None:
    for house in library.houses.values():
        for id, endings in (house.it.situations or {}).items():
            if id not in records:
                raise house.problem(["situations", id], unknown("situation", id, records))
            for name, ending in endings.items():
                at = ["situations", id, name]
                if name not in records[id].it.endings:
                    raise house.problem(at, unknown("ending", name, records[id].it.endings))
                if not (house.own or ending.cite or ending.basis == "our_reading"):
                    raise house.problem(at, "This ending has no source. Add `cite:`, or `basis: our_reading`.")
