"""What the templates draw: the deal, the board and a worked example."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from floorcall.poker.boards import Board
from floorcall.poker.cards import Card
from floorcall.rulesets import deal
from floorcall.rulesets.describe import Describer
from floorcall.rulesets.play import Ruleset
from floorcall.rulesets.rule_schema import Street
from floorcall.rulesets.rulebook import Rulebook
from floorcall.rulings.cases import read_case
from floorcall.rulings.dealt import read_piles
from floorcall.rulings.examples import Example
from floorcall.rulings.floor import rule
from floorcall.rulings.results import HandShown, Ruling

MOST_PATHS_DRAWN = 6
MOST_HANDS_DRAWN = 4


def deal_picture(rulebook: Rulebook, streets: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each street as what comes before its first bet, the bet, and what comes after."""
    describer, drawn = Describer(rulebook.library), []
    for street in map(Street.model_validate, streets):
        steps = [step._asdict() | {"says": describer.step(step)} for step in deal.steps(street)]
        at = next((place for place, step in enumerate(steps) if step["action"] == "bet"), len(steps))
        drawn.append({"name": street.name, "before": steps[:at], "bet": steps[at : at + 1], "after": steps[at + 1 :]})
    return drawn


def board_picture(board: Board) -> dict[str, Any]:
    """The layout, once for each path through it where there are few enough to draw."""
    paths = board.lines if len(board.lines) <= MOST_PATHS_DRAWN else board.lines[len(board.lines) // 3 :][:1]
    return {"places": board.places, "paths": paths, "of": len(board.lines)}


def example_picture(
    rulebook: Rulebook, ruleset: Ruleset, examples: Iterable[Example], changed: set[str]
) -> dict[str, Any] | None:
    """An example ruled afresh under this house. Its own title and reason are left out: they may not hold here."""
    lineage = rulebook.library.ancestry(ruleset.game)
    ruled = []
    for example in examples:
        if example.game in lineage and 1 < len(example.case.get("players", ())) <= MOST_HANDS_DRAWN:
            case = example.case | {"game": ruleset.game, "house": ruleset.house, "book": ruleset.book}
            if (ruling := rule(rulebook, case))["status"] == "ruled":
                ruled.append((example, case, ruling))
        if ruled and ruled[-1][0].game == ruleset.game and not changed and _is_plain_showdown(*ruled[-1][1:]):
            break

    def merit(found: tuple[Example, dict[str, Any], Ruling]) -> tuple[bool, ...]:
        example, case, ruling = found
        base = rule(rulebook, case | {"house": rulebook.base_house}) if changed else ruling
        differs = any(base.get(key) != ruling.get(key) for key in ("winners", "seat"))
        return differs, example.game == ruleset.game, _is_plain_showdown(case, ruling), ruling["ask"] == "showdown"

    return _draw(rulebook, ruleset, *max(ruled, key=merit)[1:]) if ruled else None


def _is_plain_showdown(case: dict[str, Any], ruling: Ruling) -> bool:
    return len(ruling.get("pots", ())) == 1 and len(case["players"]) <= 3


def _draw(rulebook: Rulebook, ruleset: Ruleset, raw: dict[str, Any], ruling: Ruling) -> dict[str, Any]:
    case = read_case(raw)
    piles = read_piles(rulebook.words, ruleset, case)
    # The main pot is listed last, and has every live hand in it.
    shares = ruling["pots"][-1]["shares"] if "pots" in ruling else []
    seats = []
    for player in case.players:
        held = [pile.cards for pile in piles if pile.seat == player.seat]
        hands = [(share["label"], hand) for share in shares for hand in share["hands"] if hand["seat"] == player.seat]
        if held and not player.folded:
            seats.append(
                {
                    "seat": player.seat,
                    "put_in": player.put_in,
                    "piles": _marked(held, [hand for _, hand in hands]),
                    "hands": [hand | {"share": label if len(shares) > 1 else ""} for label, hand in hands],
                    "chosen": player.seat == ruling.get("seat"),
                }
            )
    board = [card.code for pile in piles if pile.seat is None for card in pile.cards]
    given = {fact: str(value).lower() for fact, value in case.facts.items()}
    play = next(
        (play for play in ruleset.plays if all(given.get(fact) in among for fact, among in play.when.items())),
        ruleset.plays[0],
    )
    laid = play.board.places if play.board else ()
    return {
        "ask": ruling["ask"],
        "message": ruling["message"],
        "play": play.name if given else "",
        "button": case.button,
        "seats": seats,
        "board": board,
        "places": laid if len(laid) == len(board) else [(column, 0) for column in range(len(board))],
        "removed": ruling.get("removed", []),
        "basis": "our reading" if any(it["basis"] == "our reading" for it in ruling["rules"]) else "written",
    }


def _marked(piles: list[list[Card]], hands: list[HandShown]) -> list[list[dict[str, Any]]]:
    """A player's cards, each told whether it plays in any half, and whether it qualifies the hand."""
    playing: Counter[str] = Counter()
    for hand in hands:
        playing |= Counter(hand["hole"])
    qualifying = Counter({hand["qualifier"] for hand in hands})

    def mark(card: Card) -> dict[str, Any]:
        plays, qualifies = playing[card.code] > 0 or not hands, qualifying[card.code] > 0
        playing[card.code] -= 1
        qualifying[card.code] -= 1
        return {"code": card.code, "plays": plays, "qualifies": qualifies}

    return [list(map(mark, pile)) for pile in piles]
