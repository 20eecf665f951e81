import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ASKS, CASE_KEYS, paid, seated

from floorcall import rule, showdown

ONE, TWO = "As 2h 3d 4c 5s 9d Jh", "Ad 2d 3h 4h 6d 8c Kc"


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ({"players": seated(ONE, TWO.replace("Ad", "As"))}, "Seat 1 and seat 2 both have the A♠"),
        ({"players": seated(ONE.replace("2h", "As"), TWO)}, "Seat 1 has the A♠ twice"),
        ({"players": seated("7777234", "7 A 2 3 4 5 K")}, "Seat 2 has a fifth seven"),
        ({"players": seated(ONE, TWO[:-3])}, "Seat 2 has 6 cards"),
        ({"players": seated(ONE, TWO), "board": "Qd"}, "With a community card"),
        ({"players": seated(ONE, "1 2 3 4 5 6 K")}, 'Seat 2: "1" is not a card'),
        ({"players": seated("А 2 3 4 5 6 K", TWO)}, "U+0410"),
        ({"players": seated(ONE, TWO.replace("Kc", "Jk"))}, "has a joker"),
        ({"game": "short-deck-texas-holdem", "players": seated("As 5s", "Kd Kh"), "board": "6s7s8d9dTd"}, "5♠"),
        ({"game": "holdem", "players": seated("As 5s", "Kd Kh"), "board": "6s7s8d9d"}, "takes 5 board cards, not 4"),
        ({"game": "holdem", "players": seated("As 5s", "Kd Kh"), "board": "As7s8d9d2c"}, "the board both have the A♠"),
        ({"players": seated(ONE)}, "at least two players"),
        ({"players": [{"seat": 2, "cards": ONE}, {"seat": 2, "cards": TWO}]}, "Seat 2 is listed twice"),
        ({"players": [{"seat": 2, "cards": ONE}, {"cards": TWO}]}, "for all of them, or for none"),
        ({"players": [{"seat": 13, "cards": ONE}, {"seat": 1, "cards": TWO}]}, "1 to 12"),
        ({"players": [{"folded": True}] * 13}, "at most 12 seats"),
        ({"game": "acton razz"}, 'Did you mean "action-razz"?'),
        ({"house": "hanley"}, 'Did you mean "haney"?'),
        ({"book": "hoyle"}, "roberts, tda, wsop, wsop-cash"),
        ({"playres": []}, 'Did you mean "players"?'),
        ({"players": [{"cards": ONE, "putin ": 1, "put_in": 2}]}, "given twice"),
        ({"players": [{"cards": ONE, "put_in": "1", "200": None}]}, "Put quotes round the amount"),
        ({"format": 2}, "needs an upgrade"),
        ({"facts": {"die": 4}, "players": seated(ONE, TWO)}, "does not turn on a die"),
        ({"game": "binglaha", "facts": {"die": 7}, "players": seated("AAKK", "QQJJ")}, "1, 2, 3, 4, 5, 6"),
        ("a string", "A case is a set of keys"),
    ],
)
def test_a_refusal_names_its_cause(case, words):
    ruling = rule(case)
    assert ruling["status"] == "refused"
    assert words in ruling["message"]


@pytest.mark.parametrize(
    "amount",
    [1200, 1200.0, "1200", "1,200", "01200", " 1 200 ", "$1,200", "1200.00", "1.2k", "$1.2 K", "0.0012m", "1200 €"],
)
def test_an_amount_as_people_type_it(amount):
    assert paid(showdown(ONE, TWO, put_in=[amount, 1200])) == {1: 2400}


@pytest.mark.parametrize(("typed", "amount"), [("25k", 25_000), ("1.5k", 1500), ("1.125M", 1_125_000), ("$400", 400)])
def test_every_amount_takes_the_short_forms(typed, amount):
    assert paid(showdown(ONE, TWO, put_in=[typed, typed], dead_money=typed, chip=typed)) == {1: 3 * amount}
    assert rule({"ask": "pot-raise", "pot": typed, "to_call": typed})["raise_to"] == 3 * amount
    assert rule({"ask": "short-all-in", "limit": typed, "all_in": typed})["raise_to"] == 2 * amount


@pytest.mark.parametrize("amount", ["1,5k", "1.2345k", "k", "2kk", "2000000m"])
def test_a_doubtful_short_form_is_refused(amount):
    assert showdown(ONE, TWO, put_in=[amount, 1200])["at"] == ["players", 0, "put_in"]


@pytest.mark.parametrize(
    "amount", [-100, 12.505, "1.200", "1,20", "12,00,000", "1e3", "0x10", "١٢", True, [1], 10**13, float("nan")]
)
def test_a_doubtful_amount_is_refused(amount):
    assert showdown(ONE, TWO, put_in=[amount, 1200])["at"] == ["players", 0, "put_in"]


@pytest.mark.parametrize(
    ("game", "hands", "situation"),
    [
        ("razz", (ONE, ONE), "fouled-deck"),
        ("razz", (ONE, TWO[:-3]), "stud-wrong-number-of-cards"),
        ("2-7", ("As 2h 3d 4c", "Ad 2d 3h 4h 6d"), "wrong-number-of-cards"),
    ],
)
def test_a_fault_that_may_be_real_points_to_its_situation(game, hands, situation):
    assert [it["id"] for it in showdown(*hands, game=game)["see"]] == [situation]


def test_names_in_any_case_and_keys_in_any_case():
    case = {"Game": "ACTION RAZZ", "House": "Card Player Lifestyle", "Players": [{"Cards": ONE}, {"CARDS": TWO}]}
    assert (rule(case)["house"], rule(case)["winners"]) == ("card-player-lifestyle", [1])


def test_typed_text_cannot_drive_a_terminal():
    message = rule({"game": "\x1b[2J\u202e{seat}"})["message"]
    assert "{seat}" in message
    assert not set(message) & {"\x1b", "\u202e"}


CARDS = st.text("AKQJT98765432shdcx10jk ♠♥-/", max_size=24)
SCALARS = st.none() | st.booleans() | st.integers(-2, 15) | st.floats() | st.text(max_size=6) | CARDS
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)
PLAYER = st.fixed_dictionaries({"cards": CARDS | VALUES}, optional=dict.fromkeys(("seat", "folded", "put_in"), SCALARS))


@settings(max_examples=600)
@given(data=st.data())
@pytest.mark.sweep
def test_any_value_gives_a_ruling_a_question_or_a_refusal(rulebook, data):
    case = {
        "game": data.draw(st.sampled_from(sorted(rulebook.library.games))),
        "ask": data.draw(st.sampled_from(ASKS)),
        "players": data.draw(st.lists(PLAYER, max_size=3)),
    } | data.draw(st.dictionaries(st.sampled_from(CASE_KEYS), VALUES, max_size=2))
    ruling = rule(case, rulebook)
    assert ruling["status"] in ("ruled", "needs", "refused")
    assert ruling["message"]


@pytest.mark.parametrize("put_in", [400, "55", {1: 400, 2: 400}])
def test_the_api_takes_amounts_only_as_a_list(put_in):
    assert showdown(ONE, TWO, put_in=put_in)["status"] == "refused"


def test_the_api_takes_tuples():
    assert rule({"players": ({"cards": tuple(ONE.split())}, {"cards": TWO})})["winners"] == [1]


def test_a_pots_total_is_refused_beside_the_seats_amounts():
    assert showdown(ONE, TWO, pot=5000, put_in=[100, 100])["cause"] == "pot_at_showdown"
