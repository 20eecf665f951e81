"""What must hold for any deal of any game."""

import random
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CHIP, random_case

from floorcall import rule
from floorcall.folders import DATA

pytestmark = pytest.mark.sweep
GAMES = sorted(file.stem for file in (DATA / "rules" / "games").glob("*.yaml"))


def deals(rulebook, game, count, **options):
    rng = random.Random(game)
    for _ in range(count):
        house, book = rng.choice(list(rulebook.library.houses)), rng.choice(list(rulebook.library.books))
        yield rng, random_case(rng, rulebook.ruleset(game, house, book), **options)


def shuffled(rng, cards):
    if isinstance(cards, dict):
        return {part: shuffled(rng, held) for part, held in cards.items()}
    return " ".join(rng.sample(cards.split(), len(cards.split())))


def without_suits(rng, cards):
    if isinstance(cards, dict):
        return {part: without_suits(rng, held) for part, held in cards.items()}
    return " ".join(card[0] if card != "Jk" and rng.random() < 0.3 else card for card in cards.split())


@pytest.mark.parametrize("game", GAMES)
def test_any_deal_is_ruled_and_chips_are_conserved(rulebook, game):
    for _, case in deals(rulebook, game, 25):
        ruling = rule(case, rulebook)
        assert ruling["status"] == "ruled", (case, ruling["message"])
        out = [*ruling["payouts"].values(), *ruling["returned"].values()]
        assert sum(out) == sum(player["put_in"] for player in case["players"])
        assert all(amount > 0 and amount % CHIP == 0 for amount in out)
        assert not {player["seat"] for player in case["players"] if "folded" in player} & set(ruling["winners"])
        for pot in ruling["pots"]:
            assert set(pot["winners"]) <= set(pot["seats"])
            for seat, part in pot["fractions"].items():
                assert abs(pot["payouts"].get(seat, 0) - pot["amount"] * Fraction(part)) < 2 * CHIP


@pytest.mark.parametrize("game", GAMES)
def test_neither_card_order_nor_seat_order_changes_a_ruling(rulebook, game):
    for rng, case in deals(rulebook, game, 8):
        players = [it | {"cards": shuffled(rng, it["cards"])} if "cards" in it else it for it in case["players"]]
        rng.shuffle(players)
        assert rule(case | {"players": players}, rulebook) == rule(case, rulebook)


@pytest.mark.parametrize("game", GAMES)
def test_leaving_suits_out_gives_the_same_payouts_or_a_question(rulebook, game):
    for rng, case in deals(rulebook, game, 20):
        players = [it | {"cards": without_suits(rng, it["cards"])} if "cards" in it else it for it in case["players"]]
        board = [without_suits(rng, row) for row in case.get("board", [])]
        ruling = rule(case | {"players": players, "board": board}, rulebook)
        if ruling["status"] == "needs":
            assert ruling["needs"]["seats"] or ruling["needs"]["board"]
        else:
            assert ruling["payouts"] == rule(case, rulebook)["payouts"], case


@settings(max_examples=300)
@given(st.lists(st.integers(1, 9), min_size=2, max_size=4), st.integers(0, 7), st.integers(1, 12))
def test_players_tied_both_ways_never_part_by_more_than_a_chip_a_pot(rulebook, put_in, dead, button):
    hands = ["As 2s 9h 9d", "Ah 2h Tc Jc", "Ad 2d Th Jh", "Ac 2c 9s Js"]  # a wheel each way for everyone
    players = [{"cards": cards, "put_in": amount} for cards, amount in zip(hands, put_in, strict=False)]
    case = {"game": "o8", "board": "3c 4d 5h Ks Qd", "chip": 1, "dead_money": dead, "button": button}
    for pot in rule(case | {"players": players}, rulebook)["pots"]:
        amounts = [pot["payouts"].get(str(seat), 0) for seat in pot["seats"]]
        assert sum(amounts) == pot["amount"]
        assert max(amounts) - min(amounts) <= 1
