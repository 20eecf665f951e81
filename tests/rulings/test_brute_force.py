"""The WSOP's games, ruled by trying every hand. Nothing here uses the checker's code or its rule files."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from floorcall import rule

pytestmark = pytest.mark.sweep

ORDER = "23456789TJQKA"
SHAPES = [(1, 1), (2, 1), (2, 2), (3, 1), "straight", "flush", (3, 2), (4, 1), "straight flush"]


def shape_and_ranks(cards, ace=14):
    counts = Counter(ace if card[0] == "A" else ORDER.index(card[0]) + 2 for card in cards)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    return (*[counts[rank] for rank in ranks], 1)[:2], ranks


def high(cards, wheel=True):
    shape, ranks = shape_and_ranks(cards)
    if wheel and ranks == [14, 5, 4, 3, 2]:
        ranks = [5, 4, 3, 2, 1]
    made = ["straight"] * (len(ranks) == 5 and ranks[0] - ranks[4] == 4)
    made += ["flush"] * (len({card[1] for card in cards}) == 1)
    return [SHAPES.index(" ".join(made) or shape), *ranks]


def ace_to_five(cards):
    shape, ranks = shape_and_ranks(cards, ace=1)
    return [-it for it in (SHAPES.index(shape), *ranks)]


def deuce_to_seven(cards):
    return [-it for it in high(cards, wheel=False)]


def high_badugi(cards):
    shape, ranks = shape_and_ranks(cards)
    return len({card[1] for card in cards}) == len(cards) and [len(cards), SHAPES.index(shape), *ranks]


def badugi_aces_high(cards):
    apart = len({card[0] for card in cards}) == len({card[1] for card in cards}) == len(cards)
    return apart and [len(cards), *[-rank for rank in shape_and_ranks(cards)[1]]]


def at_least(score, worst):
    bar = score(worst.split())
    return lambda cards: (value := score(cards)) >= bar and value


EIGHT = at_least(ace_to_five, "8s 7h 6d 5c 4s")
NINE = at_least(deuce_to_seven, "9s 8h 7d 6c 4s")
SIXES = at_least(high, "6s 6h 4d 3c 2s")


def any_five(hole, boards):
    return combinations(hole + boards[0], 5)


def own_five(hole, boards):
    return combinations(hole, 5)


def up_to_four(hole, boards):
    return [cards for size in (1, 2, 3, 4) for cards in combinations(hole, size)]


def omaha(hole, boards):
    return [two + three for board in boards for two in combinations(hole, 2) for three in combinations(board, 3)]


def omaha_on(place):
    return lambda hole, boards: omaha(hole, [boards[place]])


BOARD_EACH = [(high, omaha_on(0)), (high, omaha_on(1))]
# The numbers of hole cards, the boards, and for each half how hands are scored and chosen.
GAMES = {
    "pineapple": ([2], [5], [(high, any_five)]),
    "crazy-pineapple": ([2], [5], [(high, any_five)]),
    "omaha-high-low-regular": ([4], [5], [(high, omaha), (ace_to_five, omaha)]),
    "big-easy": ([5, 6, 7], [5], [(high, omaha), (EIGHT, omaha)]),
    "sick-o": ([4], [5], [(high, omaha), (NINE, omaha)]),
    "double-board-omaha": ([4], [5, 5], BOARD_EACH),
    "double-board-bomb-pot": ([5], [5, 5], BOARD_EACH),
    "derailment": ([5], [5, 5, 5], BOARD_EACH),
    "ultimate-big-o": ([5], [5, 5], [(high, omaha), (EIGHT, omaha)]),
    "ari": ([5], [1], [(SIXES, any_five), (EIGHT, own_five)]),
    "high-badugi": ([4], [], [(high_badugi, up_to_four)]),
    "razzdeucey": ([7], [], [(deuce_to_seven, own_five), (badugi_aces_high, up_to_four)]),
    "dramaha-2-7": ([5], [5], [(deuce_to_seven, own_five), (high, omaha)]),
    "dramaha-a-5": ([5], [5], [(ace_to_five, own_five), (high, omaha)]),
    "dramaha-high-badugi": ([5], [5], [(high_badugi, up_to_four), (high, omaha)]),
}


def fractions(halves, hands, boards):
    if len(boards) == 3:
        lowest = min(boards, key=lambda board: (ORDER.index(board[4][0]), "cdhs".index(board[4][1])))
        boards = [board for board in boards if board is not lowest]
    won = []
    for score, choices in halves:
        best = [max(filter(None, map(score, choices(hole, boards))), default=[]) for hole in hands]
        won += [[seat for seat, value in enumerate(best, 1) if value == max(best)]] if any(best) else []
    won = won or [range(1, len(hands) + 1)]
    parts = Counter()
    for seats in won:
        parts.update(dict.fromkeys(seats, Fraction(1, len(won) * len(seats))))
    return parts


def deals(game, count):
    """Every other deck has only its low cards, which makes for lows, straights and ties."""
    rng, (sizes, rows, _) = random.Random(game), GAMES[game]
    for number in range(count):
        deck = [rank + suit for rank in (ORDER if number % 2 else "A23456789") for suit in "cdhs"]
        rng.shuffle(deck)
        size = rng.choice(sizes)
        hands = [[deck.pop() for _ in range(size)] for _ in range(3)]
        boards = [[deck.pop() for _ in range(row)] for row in rows]
        players = [{"cards": " ".join(hole)} for hole in hands]
        yield {"game": game, "board": list(map(" ".join, boards)), "players": players}, hands, boards, deck


def ruled(rulebook, case):
    return {int(seat): Fraction(part) for seat, part in rule(case, rulebook)["pots"][0]["fractions"].items()}


@pytest.mark.parametrize("game", GAMES)
def test_each_seat_takes_the_same_part_of_the_pot(rulebook, game):
    for case, hands, boards, _ in deals(game, 60):
        assert ruled(rulebook, case) == fractions(GAMES[game][2], hands, boards), case


@pytest.mark.parametrize("game", ["pineapple", "omaha-high-low-regular", "sick-o"])
def test_each_run_plays_for_half(rulebook, game):
    for number, (case, hands, [board], deck) in enumerate(deals(game, 30)):
        again = deck[: (1, 2, 5)[number % 3]]
        runs = [fractions(GAMES[game][2], hands, [it]) for it in (board, board[: -len(again)] + again)]
        wanted = {seat: part / 2 for seat, part in (runs[0] + runs[1]).items()}
        assert ruled(rulebook, case | {"second_run": " ".join(again)}) == wanted, (case, again)
