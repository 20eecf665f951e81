"""Saying who takes one pot, and why."""

from floorcall.rulesets.wording import Wording, capital, chips
from floorcall.rulings.contests import Verdict
from floorcall.rulings.naming import dashed, hand_name
from floorcall.rulings.odd_chips import Award, Division
from floorcall.rulings.table import Table


def announce(table: Table, pot: str, amount: int | None, division: Division, *, only_pot: bool) -> str:
    words, awards = table.words, division.awards
    if len(awards) > 1 and awards[0].verdict.winners == awards[1].verdict.winners:
        return _both_ways(table, priced(words, pot, amount), division)
    sentences = []
    for award in awards:
        verdict = award.verdict
        prize = priced(words, pot, amount)
        if len(awards) > 1:
            half = words("half" if only_pot else "half_of", share=verdict.share.label, pot=pot)
            prize = priced(words, half, sum(award.payouts.values()) if award.payouts else None)
        if verdict.contest.split:
            sentences.append(words.of_seats("splits_all", verdict.winners, prize=prize.removesuffix(",")))
        else:
            sentences.append(words.of_seats("wins", verdict.winners, prize=prize, hand=winning_hand(table, verdict)))
        if len(verdict.winners) > 1:
            sentences += _tie(table, award, exact=division.exact)
    if division.odd_half:
        sentences.append(words("odd_half" if division.exact else "any_odd_half", share=awards[0].verdict.share.label))
    return " ".join(sentences)


def reasons(table: Table, verdicts: list[Verdict]) -> str:
    sentences = []
    for verdict in verdicts:
        if not verdict.winners:
            sentences.append(table.words("void_share", share=verdict.share.label))
            continue
        sentences.append(_qualifying(table, verdict, halves=len(verdicts) > 1))
        sentences.append(_deciding_card(table.words, verdict))
    return " ".join(filter(None, sentences))


def priced(words: Wording, prize: str, amount: int | None) -> str:
    return prize if amount is None else words("priced", prize=prize, amount=chips(amount))


def name_of(table: Table, verdict: Verdict, seat: int) -> str:
    qualifier = verdict.share.contest
    has = seat in verdict.qualified and not verdict.fallback
    tag = qualifier.with_tag if has else qualifier.without_tag
    return hand_name(table.words, verdict.contest.scale, verdict.hands[seat], tag)


def winning_hand(table: Table, verdict: Verdict) -> str:
    return name_of(table, verdict, verdict.winners[0])


def _both_ways(table: Table, prize: str, division: Division) -> str:
    """One player scoops, or the same players tie for both halves and are paid once."""
    first, second = division.awards
    hand, other = winning_hand(table, first.verdict), winning_hand(table, second.verdict)
    sentences = [table.words.of_seats("scoops", first.verdict.winners, prize=prize, hand=hand, other=other)]
    if len(division.fractions) > 1:
        paid, odd = division.payouts, second.odd_chips | first.odd_chips
        takers = {seat: odd[seat] for seat in paid if paid[seat] > min(paid.values())} if paid else first.odd_chips
        sentences += _tie(table, Award(first.verdict, paid, takers), exact=division.exact)
    return " ".join(sentences)


def _tie(table: Table, award: Award, *, exact: bool) -> list[str]:
    words, amounts = table.words, list(award.payouts.values())
    takers = list(award.odd_chips)
    cards = [card.face for card in award.odd_chips.values() if card]
    if not exact:
        if not takers:
            return [words(f"any_odd_chip_{table.play.setting('odd_chip_card') or 'button'}")]
        return [words("any_odd_chip_card" if cards else "any_odd_chip", seats=words.seats(takers), card="".join(cards))]
    if not takers:
        return [words("each", amount=chips(amounts[0]))] if amounts else []
    others = [seat for seat in award.payouts if seat not in takers]
    earned = words("for_cards", cards=words.listed(cards)) if len(cards) == len(takers) else ""
    return [
        words.of_seats("odd_chip", takers, earned=earned, amount=chips(max(amounts))),
        words.of_seats("takes", others, amount=chips(min(amounts))),
    ]


def _qualifying(table: Table, verdict: Verdict, *, halves: bool) -> str:
    words, qualifier = table.words, verdict.share.contest
    if verdict.fallback:
        named = halves or len(table.play.shares) == 1
        cause = words("nobody_has", needs=qualifier.needs) if qualifier.holds and named else ""
        cause = cause or words("nobody_for_half" if halves else "nobody", share=verdict.share.label)
        return words("so_split" if verdict.contest.split else "so_best", cause=cause, hand=verdict.contest.hand)
    lacking = [seat for seat in verdict.hands if seat not in verdict.qualified]
    return words.of_seats("lacks", lacking, needs=qualifier.needs) if qualifier.holds and lacking else ""


def _deciding_card(words: Wording, verdict: Verdict) -> str:
    """When the runner-up's hand starts as the winner's does, the card on which they part."""
    beaten = [seat for seat in verdict.qualified if seat not in verdict.winners]
    if not beaten:
        return ""
    seat = max(beaten, key=lambda seat: verdict.hands[seat].rating.value)
    best, next_best = verdict.hands[verdict.winners[0]], verdict.hands[seat]
    ours, theirs = best.rating, next_best.rating
    if not (best.certain and next_best.certain):
        return ""
    if ours.category == "points":
        return words("more_cards", seat=seat) if ours.value[0] == theirs.value[0] else ""
    if ours.value[:2] != theirs.value[:2] or ours.category != theirs.category:
        return ""
    place = next(place for place, rank in enumerate(ours.ranks) if rank != theirs.ranks[place])
    return capital(
        words(
            "deciding_card",
            seat=seat,
            theirs=dashed(theirs.ranks),
            place=words(f"place_{place + 1}"),
            wins=words(f"rank_{ours.ranks[place]}"),
            loses=words(f"rank_{theirs.ranks[place]}"),
        )
    )
