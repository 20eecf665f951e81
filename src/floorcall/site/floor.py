"""How a floor situation ends, under every house and book."""

from dataclasses import dataclass

from floorcall.rulesets.endings import Call, book_call, house_call, other_calls
from floorcall.rulesets.play import Rule
from floorcall.rulesets.rulebook import Rulebook
from floorcall.site.choices import Choice, Choices


@dataclass(frozen=True)
class Ending:
    """In the order in which they are read."""

    house: str
    house_call: Call | None
    house_rules: list[tuple[str | None, Rule]]
    book_call: Call | None
    """None where the house has an ending of its own. Its book is then among `others`."""
    others: list[Call]


def endings(rulebook: Rulebook, choices: Choices, id: str) -> dict[str, dict[Choice, Ending]]:
    library, situation = rulebook.library, rulebook.situations[id]
    listed = {None, *rulebook.site.games}
    rules = {house: [it for it in rulebook.house_rules_on(id, house) if it[0] in listed] for house in choices.houses}

    def ending(name: str, house: str, book: str) -> Ending:
        own = house_call(library, id, name, house)
        by_book = None if own else book_call(library, situation, name, book)
        return Ending(house, own, rules[house], by_book, other_calls(library, situation, name, None if own else book))

    return {name: {choice: ending(name, *choice) for choice in choices.all} for name in situation.endings}
