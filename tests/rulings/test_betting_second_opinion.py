"""PokerKit plays seeded rounds and hands. Wherever it differs, the book's own sum must say that Floorcall is right."""

import random
import runpy
import tomllib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pokerkit as pk
import pytest

from floorcall import rule
from floorcall.checks.hand_files import FiledHand
from floorcall.folders import DATA

BIG, BRING_IN, ANTE = 100, 30, 10
ROUNDS = 300
pytestmark = [pytest.mark.sweep, pytest.mark.filterwarnings("ignore:Returning reserved")]
# A round ends before any hand is shown, so nothing need be ranked.
AUTOMATIC = tuple(it for it in pk.Automation if it != pk.Automation.HOLE_CARDS_SHOWING_OR_MUCKING)
KINDS = {
    "limit": {"short blind", "not reopened", "reopened", "completion", "cap", "nobody to call"},
    "stud": {"short blind", "not reopened", "reopened", "completion", "cap", "nobody to call"},
    "pot-limit": {"short blind", "blind in the pot", "not reopened", "reopened", "nobody to call"},
    "no-limit": {"short blind", "not reopened", "reopened", "nobody to call"},
}


class Options(NamedTuple):
    to_call: int
    least: int | None
    """None if the player may not raise."""
    most: int | None


@dataclass
class Book:
    """The few figures that the TDA's rules turn on, kept apart from both engines."""

    limit: bool
    forced: int
    """The big blind or the bring-in, on the first round."""
    counted: int
    """In limit, the last total that counted as a full bet or raise."""
    full: int = BIG
    bets: int = 0
    """In limit, those that counted, apart from the big blind."""
    left_at: dict = field(default_factory=dict)
    """The bet as each seat left it."""
    whole: int = 0
    """The last total that was a whole bet, raise or completion."""

    def note(self, seat, before, total):
        before = max(before, self.forced)
        if not self.limit:
            self.full = max(self.full, total - before)
        elif total > before and 2 * (total - self.counted) >= BIG:
            if total - self.counted >= BIG or self.counted < self.forced:
                self.whole = total
            self.counted, self.bets = total, self.bets + 1
        self.left_at[seat] = max(before, total)

    def reopened(self, seat, bet):
        """Rule 49: a full bet or raise since the player acted, or in limit half of one."""
        left = self.left_at.get(seat)
        return left is None or left < self.whole or (bet - left) * (2 if self.limit else 1) >= self.full


def kind_of(book, state, ours, theirs, small_blind_short):
    """Why the two differ, or None. Each kind holds Floorcall to the book's figure."""
    seat, bet = state.actor_index, max(state.bets)
    everything = state.bets[seat] + state.stacks[seat]
    if ours.to_call != theirs.to_call or bet < book.forced:
        # Rule 56-B and RP-10-E: a short blind or bring-in does not lower the price.
        return "short blind" if ours.to_call == min(book.forced, everything) - state.bets[seat] else None
    if not ours.least:
        return "not reopened" if not book.reopened(seat, bet) else None
    if not theirs.least:
        others = [state.bets[it] + state.stacks[it] for it in state.player_indices if state.statuses[it] and it != seat]
        if not book.reopened(seat, bet) or (book.limit and book.bets >= 4):
            return None
        if max(others) <= bet:
            return "nobody to call"
        if book.limit and state.completion_betting_or_raising_count == 4:
            return "cap"
        return "reopened" if seat in book.left_at else None
    if book.limit:
        # Rule 49-B: an all-in of under half a bet is completed, and not raised on top of.
        return "completion" if ours.least == ours.most == min(book.counted + BIG, everything) else None
    # Rule 56-B: a short blind counts in full.
    pot = 2 * bet - state.bets[seat] + state.total_pot_amount + small_blind_short
    return "blind in the pot" if small_blind_short and ours[1:] == (theirs.least, min(pot, everything)) else None


def start(rng, kind):
    """A round with many short stacks, and the case that describes it."""
    players = rng.randint(3, 7)
    later = kind != "stud" and rng.random() < 0.5
    stacks = [rng.choice([rng.randrange(20, 500, 5), rng.randrange(20, 300, 5), 5000]) for _ in range(players)]
    stacks = [it + BIG * later for it in stacks]
    case = {"ask": "betting", "game": "holdem", "structure": kind, "blinds": [BIG // 2, BIG], "last_two": False}
    if kind == "stud":
        state = pk.FixedLimitSevenCardStud.create_state(AUTOMATIC, True, ANTE, BRING_IN, BIG, 2 * BIG, stacks, players)
        state.post_bring_in()
        case |= {"game": "stud", "structure": "limit", "blinds": [], "bring_in": BRING_IN, "antes": ANTE * players}
    elif kind == "limit":
        state = pk.FixedLimitTexasHoldem.create_state(AUTOMATIC, True, 0, case["blinds"], BIG, 2 * BIG, stacks, players)
    else:
        game = pk.PotLimitOmahaHoldem if kind == "pot-limit" else pk.NoLimitTexasHoldem
        state = game.create_state(AUTOMATIC, True, 0, case["blinds"], BIG, stacks, players)
    while later and state.street_index == 0:
        state.check_or_call()
    posts = [{"seat": it + 1, "posts": bet, "all_in": not state.stacks[it]} for it, bet in enumerate(state.bets) if bet]
    # PokerKit allows four bets or raises, and does not count the big blind as one.
    case |= {"limit": BIG, "cap": 3 if later or kind == "stud" else 4, "actions": posts}
    forced = 0 if later else BRING_IN if kind == "stud" else BIG
    book = Book(case["structure"] == "limit", forced, forced if forced == BIG else 0)
    if kind == "stud":
        book.left_at[posts[0]["seat"] - 1] = BRING_IN
    return state, case | ({"pot": state.total_pot_amount} if later else {}), book


def play(rulebook, rng, kind):
    """Yields how each decision compares. Only what both allow is played."""
    state, case, book = start(rng, kind)
    street = state.street_index
    while state.actor_index is not None and state.street_index == street:
        seat, bet, stack = state.actor_index, max(state.bets), state.stacks[state.actor_index]
        everything = state.bets[seat] + stack
        ruling = rule(case | {"seat": seat + 1, "stack": stack}, rulebook)
        assert "to_call" in ruling, (case, ruling["message"])
        least = ruling.get("min_raise_to")
        ours = Options(ruling["to_call"], least, least and ruling.get("max_raise_to", everything))
        theirs = Options(
            state.checking_or_calling_amount,
            state.min_completion_betting_or_raising_to_amount,
            state.max_completion_betting_or_raising_to_amount,
        )
        blinds = zip((0, 1), (BIG // 2, BIG), strict=True) if book.forced == BIG else ()
        short = sum(max(0, due - state.bets[it]) for it, due in blinds if it != seat)
        found = "same" if ours == theirs else kind_of(book, state, ours, theirs, short)
        assert found, f"Seat {seat + 1}: ours {ours}, theirs {theirs}, {case}"
        yield found
        if found == "short blind":
            return
        action = {"seat": seat + 1}
        totals = [it for it in (theirs.least, theirs.most) if it and least and least <= it <= ours.most]
        if totals and rng.random() < (0.8 if totals[-1] == everything < 1000 else 0.3):
            total = totals[-1] if everything < 1000 else totals[0]
            state.complete_bet_or_raise_to(total)
        elif ours.to_call and rng.random() < 0.15:
            state.fold()
            case["actions"].append(action | {"does": "fold"})
            continue
        else:
            total = min(bet, everything)
            state.check_or_call()
        book.note(seat, bet, total)
        case["actions"].append(action | ({"to": total, "all_in": total == everything} if total else {"does": "check"}))


@pytest.mark.parametrize("kind", KINDS)
def test_every_difference_in_a_round_is_of_a_kind_that_the_book_explains(rulebook, kind):
    rng = random.Random(kind)
    random.seed(kind)  # PokerKit shuffles with this, and the door cards say who brings it in
    found = Counter(it for _ in range(ROUNDS) for it in play(rulebook, rng, kind))
    assert found.pop("same") > 3 * found.total()
    assert "not reopened" in found
    assert found.keys() <= KINDS[kind]


def test_short_all_ins_that_add_up_reopen_no_limit_betting(rulebook):
    """Both agree here. Seat 3 raised by 200, and the bet has since gone up by 220."""
    state = pk.NoLimitTexasHoldem.create_state(AUTOMATIC, True, 0, (50, 100), BIG, (5000, 5000, 5000, 400, 520), 5)
    actions = [{"seat": 1, "posts": 50}, {"seat": 2, "posts": 100}]
    for seat, total in [(3, 300), (4, 400), (5, 520)]:
        state.complete_bet_or_raise_to(total)
        actions.append({"seat": seat, "to": total, "all_in": seat > 3})
    for seat in (1, 2):
        state.check_or_call()
        actions.append({"seat": seat, "does": "call"})
    case = {"ask": "betting", "game": "nlhe", "blinds": [50, 100], "actions": actions, "seat": 3}
    assert rule(case, rulebook)["min_raise_to"] == state.min_completion_betting_or_raising_to_amount == 720


def test_the_manual_lists_every_kind():
    manual = (DATA / "docs/manual/hands.md").read_text("utf-8").lower()
    assert [kind for kinds in KINDS.values() for kind in kinds if f"| {kind} |" not in manual] == []


def test_whole_hands_of_every_variant_end_in_the_same_stacks(rulebook):
    seeded_hands = runpy.run_path(str(Path(__file__).parents[2] / "scripts/seeded_hands.py"))["seeded_hands"]
    side_pots = 0
    for text in seeded_hands(ROUNDS):
        keys = tomllib.loads(text)
        ruling = FiledHand(keys, Path("seeded.phh"), None).ruling(rulebook, {})
        assert ruling.get("stacks") == keys["finishing_stacks"], f"{ruling['message']}\n{text}"
        assert ruling.get("illegal") in (None, "not-reopened"), f"{ruling['message']}\n{text}"
        side_pots += len(ruling["pots"]) > 1
    assert side_pots > 20
