from collections import Counter
from itertools import pairwise

import pytest
from support import ladder, scale

from floorcall.poker.hands import best_hand
from floorcall.poker.notation import read_cards


@pytest.mark.parametrize(
    ("name", "count", "nuts"),
    [
        ("high", 7462, "AKQJT"),
        ("stripped_high", 7462, "AKQJT"),
        ("deuce_to_seven", 7462, "75432"),
        ("ace_to_six", 7462, "6432A"),
        ("ace_to_five", 6175, "5432A"),
        ("madison", 6175, "2AAAA"),
        ("badugi", 1092, "432A"),
        ("badugi_ace_high", 1092, "5432"),
        ("low_straight", 10, "5432A"),
        ("points_high", 50, "TTTT9"),  # every total from 0 to 49
    ],
)
def test_each_scale_has_its_known_count_and_best_hand(rulebook, name, count, nuts):
    hands = ladder(scale(rulebook, name))
    assert (len(hands), hands[0].ranks) == (count, nuts)


def test_high_hands_by_category(rulebook):
    assert Counter(hand.category for hand in ladder(scale(rulebook, "high"))) == {
        "straight_flush": 10,
        "quads": 13 * 12,
        "full_house": 13 * 12,
        "flush": 1287 - 10,
        "straight": 10,
        "trips": 13 * 66,
        "two_pair": 78 * 11,
        "pair": 13 * 220,
        "high_card": 1287 - 10,
    }


@pytest.mark.parametrize(
    ("name", "ranks", "best_first"),
    [
        ("high", "23456789TJQKA", ["6s 5h 4d 3c 2s", "5s 4h 3d 2c As", "As Ah Ad Kc Qs"]),
        ("deuce_to_seven", "23456789TJQKA", ["Ks Qh Jd Tc 8s", "As 5h 4d 3c 2s", "2s 2h 5d 4c 3s", "6s 5h 4d 3c 2s"]),
        ("ace_to_six", "23456789TJQKA", ["Ks Qh Jd Tc As", "As Ah 4d 3c 2s", "2s 2h 4d 3c As", "5s 4h 3d 2c As"]),
        ("madison", "23456789TJQKA", ["5s 5h 4d 4c 3s", "6s Ah Ad Ac As"]),
        ("stripped_high", "6789TJQKA", ["As 9s 8s 7s 6s", "Js 9s 8s 7s 6s", "As Ah Ad Kc Ks", "As 9h 8d 7c 6s", "As Ah Ad Kc Qs"]),
        ("stripped_high_trips", "6789TJQKA", ["6s 6h 6d 7c 8s", "As Kh Qd Jc Ts"]),
        ("stripped_high", "234567JQKA", ["As Kh Qd Jc 7s", "Qs Jh 7d 6c 5s", "5s 4h 3d 2c As", "As Ah Ad Kc Qs"]),
        ("quick_quads", "23456789TJQKA", ["8s 8h 8d 6c 2s", "7s 7h 7d 7c Ks", "2s 2h 2d Ac As", "Js Jh Jd 5c 5s", "Js Jh Jd 6c 5s"]),
        ("points_21", "23456789TJQKA", ["As Ks Qs Th Td", "9s 8s 7s 6h 5d", "Ts Th Kd Qc Js", "Ks Ts Th 8d 6c"]),
        ("badugi", "23456789TJQKA", ["Ks Qh Jd Tc", "3s 2h Ad Kd", "2s Ah 3s 4h", "As 2s 3s 4s"]),
    ],
)  # fmt: skip
def test_hands_rank_in_order(rulebook, name, ranks, best_first):
    values = [best_hand(scale(rulebook, name, ranks), read_cards(cards)).rating.value for cards in best_first]
    assert all(better > worse for better, worse in pairwise(values))


@pytest.mark.parametrize(
    ("name", "joker", "cards", "category", "ranks"),
    [
        ("high", "bug", "Ks Kh 7d 4c Jk", "pair", "KKA74"),
        ("high", "wild", "Ks Kh 7d 4c Jk", "trips", "KKK74"),
        ("high", "bug", "9s 8h 7d 6c Jk", "straight", "T9876"),
        ("high", "bug", "As 9s 6s 3s Jk", "flush", "AK963"),
        ("high", "bug", "As Ah Ad Ac Jk", "five_of_a_kind", "AAAAA"),
        ("ace_to_five", "wild", "6s 5h 3d Ac Jk", "high_card", "6532A"),
        ("ace_to_five", "wild", "As Ah Ad Ac Jk", "quads", "AAAA2"),
        ("deuce_to_seven", "wild", "6s 5s 4s 3s Jk", "high_card", "86543"),
    ],
)
def test_what_the_joker_stands_for(rulebook, name, joker, cards, category, ranks):
    assert best_hand(scale(rulebook, name), read_cards(cards), joker=joker).rating[1:] == (category, ranks)
