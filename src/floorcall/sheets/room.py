"""What one house, playing by one book, rules in a floor situation."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from floorcall.rulesets import endings
from floorcall.rulesets.endings import Call
from floorcall.rulesets.rulebook import Rulebook
from floorcall.sheets.contents import Entry, entry


@dataclass(frozen=True)
class Ending:
    call: Call
    own: bool = False
    """The house's own words, not its book's or those of the house that it starts from."""
    guides: tuple[Call, ...] = ()
    """What other books rule, where this one is silent."""


@dataclass(frozen=True)
class Room:
    rulebook: Rulebook
    house: str
    book: str

    def ending(self, id: str, ending: str) -> Ending:
        if found := self.house_call(id, ending):
            return found
        asked = (self.rulebook.library, self.rulebook.situations[id], ending, self.book)
        call = endings.book_call(*asked)
        others = endings.other_calls(*asked) if call.basis == "silent" else []
        return Ending(call, guides=tuple(other for other in others if other.basis != "silent"))

    def house_call(self, id: str, ending: str) -> Ending | None:
        library = self.rulebook.library
        if not (call := endings.house_call(library, id, ending, self.house)):
            return None
        if ending in (library.houses[self.house].it.situations or {}).get(id, {}):
            return Ending(call, own=True)
        return Ending(replace(call, basis="borrowed") if call.basis == "written" else call)

    def rules_on(self, id: str, games: Collection[str]) -> dict[tuple[str | None, str], Entry]:
        """The house's rules on the point, by game (if only for one) and name."""
        records = self.rulebook.library.games
        return {
            (game, rule.name): entry(rule, f"{rule.title} in {records[game].it.name}" if game else rule.title)
            for game, rule in self.rulebook.house_rules_on(id, self.house)
            if game is None or game in games
        }
