"""The rules that a game, a house or a book can state. docs/manual/formats.md is the prose twin."""

import re
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, GetJsonSchemaHandler, model_validator
from pydantic_core import CoreSchema

from floorcall.poker.cards import RANKS
from floorcall.rulesets.strict import Folded, Model, Name, Several, Text, Word, fold
from floorcall.text import quoted

T = TypeVar("T")

STEP = re.compile(
    r"(down|up|deal|board|draw) \d\d?|(discard|expose) \d(-\d)?|separate|remove|ask \w+|bet( small| big)?"
)


def _rank(value: Any) -> str:
    rank = str(value).strip().upper().replace("10", "T")
    if len(rank) != 1 or rank not in RANKS:
        raise ValueError(f"{quoted(str(value))} is not a rank. Use 2 to 10, J, Q, K or A.")
    return rank


def _step(step: str) -> str:
    step = " ".join(step.lower().split())
    if not STEP.fullmatch(step):
        steps = "down 2, up 1, deal 1, board 3, draw 5, discard 1, expose 1, separate, ask die, remove, bet small"
        raise ValueError(f"{quoted(step)} is not a step of a deal. Steps look like: {steps}.")
    return step


def _hole_cards(value: Any) -> Any:
    if fold(value) in ("own", "all"):
        return fold(value)
    counts = [str(count) for count in (value if isinstance(value, list) else [value])]
    if not counts or not set(counts) <= set("012345"):
        raise ValueError("`use` is own, all, or how many hole cards play, such as [2] or [0, 1, 2].")
    return sorted(map(int, set(counts)))


Rank = Annotated[str, BeforeValidator(_rank, json_schema_input_type=str | int)]
HighOrLow = Annotated[Literal["high", "low"], Folded]
Category = Annotated[
    Literal[
        "five_of_a_kind", "straight_flush", "quads", "full_house", "flush",
        "straight", "trips", "two_pair", "pair", "high_card",
    ],
    Folded,
]  # fmt: skip
Trait = Annotated[
    Literal[
        "all", "stud", "seven_card", "bring_in", "flop", "draw", "button", "split",
        "limit", "odd_chip_by_card", "joker_high", "held_qualifier", "may_be_void",
    ],
    Folded,
]  # fmt: skip


class Statement(Model, Generic[T]):
    """A rule's value, with where it comes from."""

    says: T
    basis: Annotated[Literal["written", "reported", "our_reading"], Folded] = "written"
    cite: Several[Text] = []
    """A source's id and then the place in it, such as `tda 21-B`."""
    ask: Text | None = None
    """The open question that this answers."""
    note: Text | None = None
    caveat: Text | None = None
    """Said aloud with any ruling on which another house would differ because of this rule."""
    when: Several[Text] = []
    """The events of a ruling that this decides."""
    applies_to: Several[Trait] = []

    @model_validator(mode="before")
    @classmethod
    def _bare_value(cls, data: Any) -> Any:
        in_full = isinstance(data, dict) and any(fold(key) in ("says", "basis", "cite") for key in data)
        return data if in_full else {"says": data}

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        schema = handler.resolve_ref_schema(handler(core))
        in_full = dict(schema)
        if "properties" in schema:
            schema.clear()
            schema["anyOf"] = [in_full["properties"]["says"], in_full]
        return schema


class Deck(Model):
    without: Several[Rank] = []


class BringIn(Model):
    card: Annotated[Literal["highest", "lowest"], Folded]
    ace: HighOrLow
    exempt: Several[Rank] = []
    """Ranks that bring it in only when every door card is one of them."""


class Street(Model):
    name: Name
    steps: list[Annotated[str, AfterValidator(_step)]]


class Layout(Model):
    rows: Several[Annotated[int, Field(ge=1, le=9)]] = Field(min_length=1, max_length=5)
    row_names: list[Name] = []
    lines: Annotated[Literal["rows", "one_from_each_row"], Folded] | list[list[int]] = "rows"
    places: list[tuple[float, float]] = []
    remove: Annotated[Literal["lowest_river", "rolled"], Folded] | None = None


class Qualifier(Model):
    or_better: Category | None = None
    rank: Rank | None = None
    points: int | None = None
    """On a points scale: this total or better."""
    holds: Several[Rank] = []
    """The player must hold one of these ranks, played or not."""
    card: Name | None = None
    """What such a card is called."""
    with_: Name | None = Field(None, alias="with")
    without: Name | None = None

    @model_validator(mode="before")
    @classmethod
    def _none(cls, data: Any) -> Any:
        return {} if fold(data) == "none" else data

    @model_validator(mode="after")
    def _rank_has_a_hand(self) -> Self:
        if self.rank and not self.or_better:
            raise ValueError("A qualifier's `rank` needs `or_better`, such as {or_better: pair, rank: 9}.")
        return self


class Share(Model):
    label: Name | None = None
    scale: Statement[Word] | None = None
    use: Statement[Annotated[Literal["own", "all"] | list[int], BeforeValidator(_hole_cards)]] | None = None
    part: Word | None = None
    qualifier: Statement[Qualifier] | None = None
    otherwise: Statement[Word] | None = None
    """If nobody qualifies for this share: `best_hand`, `split`, or a scale."""


class Fact(Model):
    ask: Text
    values: list[Annotated[str, BeforeValidator(lambda value: str(value).lower(), json_schema_input_type=str | int)]]
    only_with: Annotated[Literal["joker"], Folded] | None = None
    read_from: Annotated[Literal["flop"], Folded] | None = None


class Case(Model):
    when: dict[Word, Several[Annotated[str, BeforeValidator(str, json_schema_input_type=str | int)]]]
    name: Name | None = None
    play_as: str | None = None
    rules: "Rules | None" = None


class Rules(Model):
    """Each rule is a bare value, or `says:` with its basis and citation."""

    deck: Statement[Deck] | None = None
    joker: Statement[Annotated[Literal["none", "wild", "bug"], Folded]] | None = None
    forced_bets: Statement[Annotated[Literal["blinds", "antes", "antes_and_button"], Folded]] | None = None
    bring_in: Statement[BringIn] | None = None
    streets: Statement[Annotated[list[Street], Field(min_length=1, max_length=10)]] | None = None
    first_to_act: Statement[Annotated[Literal["position", "highest_showing", "lowest_showing"], Folded]] | None = None
    qualifier_showing: Statement[Annotated[Literal["no_effect", "acts_first"], Folded]] | None = None
    equal_boards: Statement[Annotated[Literal["suit", "position", "suit_in_high_only"], Folded]] | None = None
    open_pair: Statement[Annotated[Literal["small_bet", "big_bet"], Folded]] | None = None
    parts: Statement[dict[Word, int]] | None = None
    board: Statement[Layout] | None = None
    equal_rivers: Statement[Annotated[Literal["all_stay", "highest_suit", "no_winner"], Folded]] | None = None
    facts: Statement[dict[Word, Fact]] | None = None
    cases: Statement[list[Case]] | None = None
    shares: dict[Word, Share] | None = None
    nobody_qualifies: Statement[Word] | None = None
    """If every share is void: `best_hand`, `split`, or a scale."""
    community_card: Statement[Annotated[Literal["qualifies", "plays_only"], Folded]] | None = None
    odd_chip: Statement[Word] | None = None
    """The share that takes the odd chip between halves."""
    odd_chip_card: Statement[Annotated[Literal["five_that_play", "all_cards", "first_seat"], Folded]] | None = None
    short_deck: (
        Statement[
            Annotated[Literal["keep_burn_and_last_card", "use_every_card", "no_reshuffle", "never_community"], Folded]
        ]
        | None
    ) = None
    odd_chip_seat: Statement[Annotated[Literal["left_of_button"], Folded]] | None = None
    betting: Statement[Text] | None = None
    completing: Statement[Text] | None = None
    raise_cap: Statement[Text] | None = None
    short_all_in: Statement[Text] | None = None
    pot_raise: Statement[Text] | None = None
    side_pots: Statement[Text] | None = None
    suit_order: Statement[Text] | None = None
    one_odd_chip: Statement[Text] | None = None
    questions: dict[Annotated[str, AfterValidator(str.lower)], Statement[Text] | None] | None = None
    """Open questions, answered in words."""
