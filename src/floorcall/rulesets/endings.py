"""What a house and its book rule at the end of a floor situation."""

from dataclasses import dataclass

from floorcall.rulesets.library import Library, own_source
from floorcall.rulesets.situations import BookEnding, Situation
from floorcall.rulesets.sources import source_of, spell_out


@dataclass(frozen=True)
class Call:
    by: str
    """The name of the house or the books whose ruling this is."""
    say: str
    steps: tuple[str, ...]
    basis: str  # written, reported, our reading or silent
    cites: tuple[str, ...]
    note: str | None


def house_call(library: Library, situation: str, ending: str, house: str) -> Call | None:
    """The house's own ending, which comes before any book's."""
    for id in reversed(library.house_line(house)):
        record = library.houses[id].it
        if own := (record.situations or {}).get(situation, {}).get(ending):
            cites = own.cite or ([] if own.basis == "our_reading" else [own_source(id)])
            spelled = tuple(spell_out(cite, library.sources) for cite in cites)
            return Call(record.name, own.say, tuple(own.steps), own.basis.replace("_", " "), spelled, own.note)
        stated = {
            name for rules in (record.rules, *(record.games or {}).values()) if rules for name in rules.model_fields_set
        }
        if any(library.terms[name].situation == situation for name in stated & library.terms.keys()):
            break  # its own rule on the point outranks the endings of the house that it starts from
    return None


def book_call(library: Library, situation: Situation, ending: str, book: str) -> Call:
    return _call(library, book_ending(library, situation, ending, book), [book])


def other_calls(library: Library, situation: Situation, ending: str, book: str | None) -> list[Call]:
    """The rulings of the books that differ from `book`, those that rule alike taken together."""
    ours = book and book_ending(library, situation, ending, book)
    calls = []
    for entry in situation.endings[ending]:
        books = [id for id in library.books if book_ending(library, situation, ending, id) is entry]
        if not ours or entry.say != ours.say:
            calls.append(_call(library, entry, books))
    return calls


def book_ending(library: Library, situation: Situation, ending: str, book: str) -> BookEnding:
    line = reversed(library.book_line(book))
    return next(entry for id in line for entry in situation.endings[ending] if id in entry.books)


def _call(library: Library, entry: BookEnding, books: list[str]) -> Call:
    words, records = library.wording, [library.books[id].it for id in books]
    by = words.listed(book.name for book in records)
    if not entry.say:
        cites = [book.discretion for book in records if book.discretion]
        say = words("silent" if len(books) == 1 else "silent_many", books=by)
        steps = (words("silent_step_1"), words("silent_step_2"))
        return Call(by, say, steps, "silent", tuple(spell_out(cite, library.sources) for cite in cites), entry.note)
    speaking = {next(id for id in reversed(library.book_line(book)) if id in entry.books) for book in books}
    others = {book.it.source for id, book in library.books.items() if id not in speaking}
    cites = [cite for cite in entry.cite if entry.basis == "our_reading" or source_of(cite) not in others]
    notes = [entry.note] if entry.note else []
    for id, book in zip(books, records, strict=True):
        if id not in entry.books and book.falls_back_cite:
            cites.append(book.falls_back_cite)
            notes.append(words("falls_back", book=book.name, other=library.books[library.book_line(id)[0]].it.name))
    spelled = tuple(spell_out(cite, library.sources) for cite in cites)
    return Call(by, entry.say, tuple(entry.steps), entry.basis.replace("_", " "), spelled, " ".join(notes) or None)
