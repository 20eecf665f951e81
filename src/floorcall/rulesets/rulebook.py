"""The one door to the rule sets: names looked up, games resolved once, and houses compared."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from floorcall.errors import FileProblem, Refused
from floorcall.folders import DATA
from floorcall.rulesets import layers, origins
from floorcall.rulesets.library import Library
from floorcall.rulesets.play import Rule, Ruleset
from floorcall.rulesets.resolve import resolve
from floorcall.rulesets.situations import Situation, load_situations
from floorcall.rulesets.sources import source_of
from floorcall.rulesets.strict import Record
from floorcall.text import nearest, quoted, squash


@dataclass(frozen=True)
class Site:
    name: str
    address: str | None
    default_house: str
    default_game: str
    games: tuple[str, ...]
    """The games that the site lists."""


@dataclass(frozen=True)
class Rival:
    """Another house or book that could answer differently, and the rules on which it differs."""

    house: str
    book: str
    rules: tuple[str, ...]


class Rulebook:
    def __init__(self, own: Path | str | None = None, *, data: Path = DATA) -> None:
        """`own` is a director's folder. Raises `FileProblem` on a mistake in any file."""
        self.library = library = Library(data, Path(own) if own else None)
        self.words = library.wording
        self.site = _site(library)
        self.base_house = self.find("house", library.site_files[0].it.default_house or "")
        """The published default, against which the other houses are compared."""
        self._rulesets: dict[tuple[str, str, str], Ruleset] = {}
        self._rivals: dict[tuple[str, str, str, str], list[Rival]] = {}
        if own:
            self._check_own()

    @cached_property
    def edition(self) -> str:
        return self.words("edition", fingerprint=self.library.fingerprint)

    @cached_property
    def situations(self) -> dict[str, Situation]:
        return {id: record.it for id, record in load_situations(self.library).items()}

    def find(self, kind: str, typed: str) -> str:
        """The id of a game, house or book, from its id, name or alias in any letter case."""
        names = self.library.names[kind]
        if id := names.get(squash(typed)):
            return id
        if meant := nearest(typed, sorted(names)):
            raise Refused("near_miss", kind, kind=kind, typed=quoted(typed), meant=names[meant])
        if kind == "game":
            raise Refused("unknown_game", kind, typed=quoted(typed))
        raise Refused(
            "unknown_name", kind, kind=kind, typed=quoted(typed), names=", ".join(sorted(set(names.values())))
        )

    def book_of(self, house: str) -> str:
        return self.find("book", self.library.houses[house].it.book)

    def ruleset(self, game: str | None = None, house: str | None = None, book: str | None = None) -> Ruleset:
        game = self.find("game", game) if game else self.site.default_game
        house = self.find("house", house) if house else self.site.default_house
        book = self.find("book", book) if book else self.book_of(house)
        if (game, house, book) not in self._rulesets:
            self._rulesets[game, house, book] = resolve(self.library, game, house, book)
        return self._rulesets[game, house, book]

    def houses_for(self, game: str) -> list[str]:
        """The houses that have this game on record, the default house first. A director's has them all."""
        library = self.library
        cite = next(filter(None, (library.games[id].it.cite for id in reversed(library.ancestry(game)))), "")
        houses = [
            id
            for id, house in library.houses.items()
            if house.own
            or layers.house_sections(library, id, game)
            or (not library.games[game].own and source_of(cite) in house.it.sources)
        ]
        return sorted(houses or [self.site.default_house], key=lambda id: id != self.site.default_house)

    def rivals(self, ruleset: Ruleset, ask: str) -> list[Rival]:
        key = (ruleset.game, ruleset.house, ruleset.book, ask)
        if key not in self._rivals:
            others = [(house, ruleset.book) for house in self.library.houses if house != ruleset.house]
            others += [(ruleset.house, book) for book in self.library.books if book != ruleset.book]
            found = [Rival(*other, differing(ruleset, self.ruleset(ruleset.game, *other), ask)) for other in others]
            self._rivals[key] = [rival for rival in found if rival.rules]
        return self._rivals[key]

    def situations_for(self, traits: Collection[str], topic: str | None = None) -> list[dict[str, str]]:
        """The situations that apply to a game; with a `topic`, those about that refusal or computed call."""
        return [
            {"id": id, "title": it.title}
            for id, it in self.situations.items()
            if any(trait in traits for trait in it.applies_to) and topic in (None, *it.explains, *it.calls)
        ]

    def house_rules_on(self, situation: str, house: str) -> list[tuple[str | None, Rule]]:
        """A house's own rules that come before a situation's endings, each with its game if it has one."""
        library = self.library
        # A house that wrote endings for this situation has said it there.
        speaking = [id for id in library.house_line(house) if situation not in (library.houses[id].it.situations or {})]
        general = layers.with_house(library, layers.procedure(library, self.book_of(house)), None, house)
        general = {name: entry for name, entry in general.items() if entry.house in speaking}
        found: list[tuple[str | None, Rule]] = [
            (None, it) for it in origins.rules(library, general, house, None).values()
        ]
        for game in library.games:
            sections = [it for id in speaking for _, it in layers.house_sections(library, id, game)]
            if names := {name for section in sections for name in section.model_fields_set}:
                found += [(game, rule) for rule in self.ruleset(game, house).rules.values() if rule.name in names]
        return [(game, rule) for game, rule in found if rule.situation == situation]

    def _check_own(self) -> None:
        """Meets a director's mistakes now, not at the table."""
        library = self.library
        for id, record in library.games.items():
            if record.own:
                self._resolve_for(record, ["rules"], id, self.base_house)
        for id, house in library.houses.items():
            if house.own:
                for game in house.it.games or {}:
                    self._resolve_for(house, ["games", game], game, id)
                for game in library.games if house.it.rules else ():
                    self._resolve_for(house, ["rules"], game, id)
                if house.it.situations:
                    _ = self.situations  # loading them checks the house's endings

    def _resolve_for(self, record: Record[Any], path: list[str], game: str, house: str) -> None:
        try:
            self.ruleset(game, house)
        except FileProblem as problem:
            if problem.where.startswith(str(record.file)):
                raise
            # The clash shows in an inherited rule, but the mend belongs in the director's file.
            raise record.problem(
                path, f"This does not fit the rules that {game} inherits. {problem.message}"
            ) from problem


def differing(ours: Ruleset, theirs: Ruleset, ask: str) -> tuple[str, ...]:
    """The rules deciding `ask` on which `theirs` differs. Another house counts only for what it has on record."""
    names = {
        name: None
        for our_play, their_play in zip(ours.plays, theirs.plays, strict=False)
        for name, rule in their_play.rules.items()
        if ask in rule.decides and rule.value != our_play.setting(name) and (rule.own or ours.house == theirs.house)
    }
    return tuple(names)


def _site(library: Library) -> Site:
    name = house = game = ""
    address, games = None, list(library.games)
    for record in library.site_files:
        it = record.it
        name, address = it.name or name, it.address or address
        if it.default_house:
            house = library.refer("house", it.default_house, record, "default_house")
        if it.games:
            listed = [library.refer("game", typed, record, "games", place) for place, typed in enumerate(it.games)]
            games = list(dict.fromkeys(listed))
            game = game if game in games else games[0]
        if it.default_game:
            game = library.refer("game", it.default_game, record, "default_game")
            if game not in games:
                raise record.problem(["default_game"], "The default game is not among `games`. Add it there.")
    return Site(name, address and address.rstrip("/") + "/", house, game, tuple(games))
