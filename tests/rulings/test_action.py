import random

import pytest
from support import cited

from floorcall import bring_in, first_to_act, rule
from floorcall.poker.cards import SUITS


@pytest.mark.parametrize(
    ("game", "house", "doors", "seat"),
    [
        ("razz", "barge", "As Kc Kd Qs", 3),
        ("deuce-to-seven-razz", "barge", "Ac Ks", 1),
        ("stud", "barge", "Ac 3c 2d 2h", 3),
        ("stud8", "barge", "Ac 3d 3c", 3),
        ("stud-high-low-no-qualifier", "barge", "As 2c 9d", 3),
        ("super-stud-8", "barge", "2c Kd", 1),
        ("super-stud-8", "wsop", "2c Kd", 2),
        ("action-razz", "haney", "Ks 9c As", 2),
        ("razz", "haney", "Ks 9c As", 1),
        ("razz", "barge", "K 9 9", 1),
        ("razz", "barge", "K Ks", 2),
    ],
)
def test_who_brings_it_in(game, house, doors, seat):
    assert bring_in(*doors.split(), game=game, house=house)["seat"] == seat


def test_level_door_cards_need_their_suits():
    assert bring_in("K", "9", "Kd")["needs"] == {"fact": "suits", "seats": [1], "ranks": ["K"], "board": False}


def test_haneys_bring_in_says_what_is_his_and_gives_barges_answer():
    message = bring_in("Ts", "Kd", house="haney")["message"]
    assert "Only the 10♠" in message
    assert "Seat 2 brings it in with the K♦" in message
    assert "Only the 10♠" not in bring_in("Ts", "9d", house="haney")["message"]


@pytest.mark.parametrize(
    ("game", "boards", "seat"),
    [
        ("razz", ["8 2 A", "7 6 5"], 2),
        ("razz", ["2 2 3", "A A K"], 2),
        ("deuce-to-seven-razz", ["A 2", "K Q"], 2),
        ("london-lowball", ["2s 3s 4s 5s", "6h 4d 3c 2c"], 1),  # four cards make no straight or flush
        ("stud", ["A K Q", "2 2 3"], 2),
        ("stud", ["K K Q Q", "2 2 2 3"], 2),
        ("stud8", ["A 2", "K Q"], 1),
        ("mississippi-stud", ["2s 3h 4d 5c 6s", "Ks Kh Kd 9c 8s"], 1),
    ],
)
def test_who_acts_first(game, boards, seat):
    assert first_to_act(*boards, game=game)["seat"] == seat


@pytest.mark.parametrize(
    ("book", "by_game"),
    [
        ("tda", {"stud": 2, "stud8": 2, "razz": 2}),
        ("wsop", {"stud": 2, "stud8": 1, "razz": 1}),
        ("wsop-cash", {"stud": 1, "stud8": 1, "razz": 1}),
        ("roberts", {"stud": 1, "stud8": 1, "razz": 1}),
    ],
)
def test_equal_boards_by_book(book, by_game):
    assert {game: first_to_act("7d 2s", "7s 2c", game=game, book=book)["seat"] for game in by_game} == by_game


def test_a_face_card_showing_is_our_reading():
    assert cited(first_to_act("J 2", "9 8"))["qualifier_showing"]["basis"] == "our reading"
    assert "qualifier_showing" not in cited(first_to_act("T 2", "9 8"))


@pytest.mark.parametrize(
    ("ruling", "cause"),
    [
        (lambda: bring_in("Ks", "Kd", game="holdem"), "no_bring_in"),
        (lambda: bring_in("Ks", "Kd", game="mississippi-razz"), "no_bring_in"),
        (lambda: bring_in("Ks 2d", "Kd"), "one_door_card"),
        (lambda: bring_in("Ks", "Ks"), "duplicate_card"),
        (lambda: first_to_act("Ks 2d", "Kd 3c", game="holdem"), "no_upcards"),
        (lambda: first_to_act("Ks 2d", "Kd 3c 4c"), "uneven_boards"),
        (lambda: first_to_act("Ks", "Kd"), "first_round"),
        (lambda: first_to_act("A2345", "23456"), "wrong_upcards"),
    ],
)
def test_questions_that_do_not_arise_are_refused(ruling, cause):
    assert ruling()["cause"] == cause


def test_every_stud_game_answers_on_every_street(rulebook):
    rng, asked = random.Random(1), 0
    for game in rulebook.library.games:
        for play in rulebook.ruleset(game).plays:
            deck = [rank + suit for rank in play.ranks for suit in SUITS]
            keys = {"game": game, "button": 1, "facts": {name: among[0] for name, among in play.when.items()}}
            for count in [1] * ("bring_in" in play.traits) + list(play.showing):
                cards = rng.sample(deck, 3 * count)
                ask = "bring-in" if count == 1 and "bring_in" in play.traits else "first-to-act"
                players = [{"cards": cards[seat::3]} for seat in range(3)]
                assert rule({**keys, "ask": ask, "players": players}, rulebook)["seat"] in (1, 2, 3)
                asked += 1
    assert asked > 60
