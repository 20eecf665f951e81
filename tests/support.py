"""Random but legal cases, for any game."""

from floorcall.poker.cards import SUITS

CHIP = 25


def random_case(rng, ruleset, *, players=None, suits=1.0, money=True):
    """A showdown with side pots and odd chips. `suits` is the chance that a card's suit is given."""
    facts = {fact.name: rng.choice(fact.values) for fact in ruleset.facts}
    play = next(it for it in ruleset.plays if all(facts[name] in among for name, among in it.when.items()))
    deck = [rank + suit for rank in play.ranks for suit in SUITS] + ["Jk"] * (play.joker != "none")
    rng.shuffle(deck)
    for fact in ruleset.facts:
        if fact.read_from:
            while (sum(card[1] in "hd" for card in deck[-3:]) >= 2) != (facts[fact.name] == "red"):
                rng.shuffle(deck)

    def deal(count):
        cards = [deck.pop() for _ in range(count)]
        return " ".join(card if card == "Jk" or rng.random() < suits else card[0] for card in cards)

    case = {"game": ruleset.game, "house": ruleset.house, "book": ruleset.book, "facts": facts}
    community = "seven_card" in play.traits and (players == 8 or rng.random() < 0.15)
    if play.board or community:
        case["board"] = [deal(size) for size in (play.board.rows if play.board else [1])]
    count = min(players or rng.randint(2, 5), len(deck) // (play.holds[1] - community))
    seats = rng.sample(range(1, 13), min(count + rng.randint(0, 2), 12))
    case["players"] = [
        {
            "seat": seat,
            "cards": {part: deal(size) for part, size in play.parts.items()}
            or deal(rng.randint(*play.holds) - community),
        }
        for seat in seats[:count]
    ] + [{"seat": seat, "folded": True} for seat in seats[count:]]
    if money:
        case["chip"] = CHIP
        for player in case["players"]:
            player["put_in"] = CHIP * (rng.randint(1, 3) if player.get("folded") else rng.choice([3, 7, 12, 12, 12]))
    if "button" in play.traits:
        case["button"] = rng.randint(1, 12)
    return case
