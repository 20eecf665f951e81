"""PokerKit was written apart from Floorcall, so where they agree, both are very likely right."""

import random
from collections import Counter
from itertools import combinations_with_replacement

import pokerkit as pk
import pytest
from support import random_case, scale

from floorcall import rule
from floorcall.poker.cards import RANKS, SUITS, Card
from floorcall.poker.hands import best_hand

pytestmark = pytest.mark.sweep

GAMES = {
    "razz": [pk.RegularLowHand],
    "seven-card-stud": [pk.StandardHighHand],
    "stud-high-low-eight-or-better": [pk.StandardHighHand, pk.EightOrBetterLowHand],
    "texas-holdem": [pk.StandardHighHand],
    "greek-holdem": [pk.GreekHoldemHand],
    "short-deck-texas-holdem": [pk.ShortDeckHoldemHand],
    "omaha-high-only": [pk.OmahaHoldemHand],
    "omaha-high-low-eight-or-better": [pk.OmahaHoldemHand, pk.OmahaEightOrBetterLowHand],
    "big-o": [pk.OmahaHoldemHand, pk.OmahaEightOrBetterLowHand],
    "ace-to-5-triple-draw": [pk.RegularLowHand],
    "deuce-to-seven-triple-draw": [pk.StandardLowHand],
    "badugi": [pk.BadugiHand],
    "badacey": [pk.RegularLowHand, pk.BadugiHand],
}


def test_every_seven_card_razz_hand(rulebook):
    razz = scale(rulebook, "ace_to_five")
    sevens = [ranks for ranks in combinations_with_replacement(RANKS, 7) if max(Counter(ranks).values()) <= 4]
    assert len(sevens) == 49_205
    ours_by_theirs = {}
    for ranks in sevens:
        cards = [Card(rank, SUITS[place % 4]) for place, rank in enumerate(ranks)]
        theirs = pk.RegularLowHand.from_game("".join(card.code for card in cards))
        ours = best_hand(razz, cards).rating
        assert sorted(ours.ranks) == sorted(card.rank.value for card in theirs.cards)
        assert ours_by_theirs.setdefault(theirs.entry.index, ours.value) == ours.value
    in_their_order = [ours_by_theirs[index] for index in sorted(ours_by_theirs)]
    assert in_their_order == sorted(set(in_their_order), reverse=True)


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seats_win_random_deals(rulebook, game):
    rng, compared = random.Random(game), 0
    for _ in range(150):
        case = random_case(rng, rulebook.ruleset(game), money=False)
        board = "".join(case.get("board", [])).replace(" ", "")
        held = {player["seat"]: player["cards"].replace(" ", "") for player in case["players"] if "cards" in player}
        # PokerKit calls A-5-4-3-2 a straight in deuce-to-seven. BARGE's Lowball Scales says that it is ace high.
        if game.startswith("deuce") and any(set(cards[::2]) == set("A2345") for cards in held.values()):
            continue
        for share, kind in zip(rule(case, rulebook)["pots"][0]["shares"], GAMES[game], strict=True):
            hands = {seat: hand for seat, cards in held.items() if (hand := kind.from_game_or_none(cards, board))}
            assert share["winners"] == sorted(seat for seat, hand in hands.items() if hand == max(hands.values())), case
        compared += 1
    assert compared > 140
