"""Holds the checker to the BARGE rulebook's own card examples, as corrected. Usage: book_examples.py FILE"""

import json
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support import ladder, scale

from floorcall import Rulebook, rule
from floorcall.poker.cards import RANKS, SUITS
from floorcall.poker.hands import best_hand
from floorcall.poker.notation import read_cards

BOOK = Rulebook()
DECKS = {None: RANKS, "short": "6789TJQKA", "mexican": "234567JQKA"}


def scale_of(example, name=None):
    return scale(BOOK, name or example["scale"], DECKS[example.get("deck")])


def rate(example, cards, name=None):
    lines, use = [read_cards(board) for board in example.get("boards", [])], ()
    if lines:
        shares = BOOK.ruleset(example["game"]).plays[0].shares
        use = next(it.contest.use for it in shares if it.contest.scale is scale_of(example, name))
    return best_hand(scale_of(example, name), read_cards(cards), lines, use, example.get("joker", "none")).rating


def hand(example, stated):
    rating, hands = rate(example, example["cards"]), ladder(scale_of(example))
    values = [it.value for it in hands]

    def category(it):
        return f"{len(it.ranks)}_card" if it.category == "badugi" else it.category.removeprefix("summed_")

    def at_end(key, end):
        among = [it for it in hands if category(it) == stated[key]["category"]]
        among = [it for it in among if it.ranks[0] == stated[key].get("top", it.ranks[0])]
        return stated[key] if among[end].value == rating.value else among[end].ranks

    facts = {
        "plays": lambda: rating.ranks,
        "category": lambda: category(rating),
        "number": lambda: values.index(rating.value) + 1,
        "points": lambda: abs(rating.value[0]),
        "cards_counted": lambda: len(rating.ranks),
        "worst": lambda: rating.value == values[-1],
        "best_of": lambda: at_end("best_of", 0),
        "worst_of": lambda: at_end("worst_of", -1),
    }
    return {key: facts[key]() for key in stated}


def compare(example, stated):
    first, second = rate(example, example["first"]), rate(example, example["second"])
    winner = "tie" if first.value == second.value else "first" if first.value > second.value else "second"
    return {"winner": winner, "plays": [first.ranks, second.ranks]}


def showdown(example, stated):
    names, hands = list(example["players"]), list(example["players"].values())
    if len(hands) == 1:
        hands.append("9c 9d Tc Td Ks")  # a showdown takes two, and this makes two pair and no low
    case = {"game": example["game"], "board": example.get("boards"), "players": [{"cards": it} for it in hands]}
    shares = rule(case, BOOK)["pots"][0]["shares"]
    winners = {share["name"]: [names[seat - 1] for seat in share["winners"]] for share in shares}
    return {
        "winners": winners if len(shares) > 1 else dict.fromkeys(stated["winners"], winners[shares[0]["name"]]),
        "plays": {
            player: {name: rate(example, example["players"][player], name).ranks for name in scales}
            for player, scales in stated.get("plays", {}).items()
        },
    }


def board(example, stated):
    given = example["rivers"].split() if "rivers" in example else example["boards"][0].split()
    spare = [rank + suit for rank in RANKS for suit in SUITS if rank + suit not in given]

    def deal(count):
        return " ".join(spare.pop() for _ in range(count))

    case = {"game": example["game"], "players": [{"cards": deal(4)}, {"cards": deal(4)}]}
    if "rivers" in example:
        removed = rule(case | {"board": [f"{deal(4)} {river}" for river in given]}, BOOK)["removed"]
        return {"rows_removed": [place // 5 for place in removed if place % 5 == 0]}
    facts = dict(zip(("turn_die", "river_die"), [*example["rolls"], 6], strict=False))
    removed = rule(case | {"board": given, "facts": facts}, BOOK)["removed"]
    return {"removed": " ".join(given[place - 1] for place in removed), "cards_left": len(given) - len(removed)}


def numbers(example, stated):
    hands = ladder(scale_of(example))
    tops = Counter(it.ranks[0] for it in hands if it.category == "high_card")
    return {
        "hands": [it.ranks for it in hands[: len(stated.get("hands", ()))]],
        "unpaired_hands_by_top_card": {top: tops[top] for top in stated.get("unpaired_hands_by_top_card", ())},
    }


KINDS = {
    "hand": hand,
    "best_hand": hand,
    "compare": compare,
    "showdown": showdown,
    "board": board,
    "ladder": numbers,
    "counts": numbers,
}

examples = json.loads(Path(sys.argv[1]).read_bytes())["examples"]
failed = 0
for example in examples:
    stated = example["stated"] | {key: it for key, it in example.get("correction", {}).items() if key != "why"}
    found = KINDS[example["kind"]](example, stated)
    if any(found[key] != value for key, value in stated.items()):
        failed += 1
        print(f"{example['id']}: the book has {stated}, and the checker {found}")
print(f"{len(examples) - failed} passed, {failed} failed")
sys.exit(bool(failed))
