"""The assistant walks a situation to the same sentence as the terminal."""

import json

import pytest
from browser import phone as support
from playwright.sync_api import expect
from support import answers_to

from floorcall.situations.endings import Room
from floorcall.situations.trees import routes, tree

phones = support.phones


def link(id, answers, game="razz", house="barge", book="tda"):
    return support.fragment_of({"situation": id, "answers": answers, "game": game, "house": house, "book": book})


@pytest.mark.sweep
def test_every_ending_under_every_book_and_every_house_that_has_a_word(phones, rulebook):
    tables = [("razz", "barge", book) for book in rulebook.library.books]
    tables += [("action-razz", house, "tda") for house in ("haney", "unsigned-sheet")]
    tables += [("mississippi-stud", "barge", "tda"), ("dramaha-49", "wsop", "wsop")]
    links = {}
    for game, house, book in tables:
        for id in rulebook.situations:
            if game == "razz" or rulebook.games_with_own_word(id, house, [game]):
                for route, ending in routes(tree(Room(rulebook, house, book), id, rulebook.library.games)):
                    if all(game in way.games for fork, way in route if fork.by_game):
                        answers = [way.answer for fork, way in route if not fork.by_game]
                        links[id, game, house, book, ending.call.say] = link(id, answers, game, house, book)
    assert [seen["ruled"] for seen in phones().open().open_all([*links.values()])] == [key[-1] for key in links]


def test_the_overriding_rule_is_the_large_sentence_and_the_logged_one(phones, rulebook, floorcall):
    answers = answers_to(rulebook, "who-brings-it-in", "razz", game="action-razz")
    options = [part for it in answers for part in ("--answer", it)]
    [terminal] = json.loads(floorcall("situation", "who-brings-it-in", "--house", "haney", "--json", *options).stdout)
    phone = phones().open(link("who-brings-it-in", answers, "action-razz", "haney"))
    expect(phone.says).to_have_text(terminal["message"])
    phone.keep(table="3").job("Log")
    expect(phone.main).to_contain_text("10♠ always does")
    expect(phone.main).not_to_contain_text("king of spades")


def test_a_link_opens_at_the_first_question_that_it_does_not_answer(phones, rulebook):
    first, *_ = answers_to(rulebook, "raise-cap", "last-two")
    phone = phones().open(link("raise-cap", [first, "An answer to a question that has gone", "Yes"]))
    expect(phone.question).to_be_visible()
    expect(phone.main.locator(".answered")).to_have_count(1)


def test_none_of_these_ends_in_the_floors_discretion_and_the_nearest_rulings(phones, rulebook):
    phone = phones().open("#job=situation&id=string-bet").answer("None of these")
    expect(phone.says).to_contain_text("floor's call")
    titles = [rulebook.situations[id].title for id in ("floor-discretion", *rulebook.situations["string-bet"].see)]
    expect(phone.ruling.get_by_role("link")).to_have_text(list(dict.fromkeys(titles)))


def test_back_goes_back_one_question(phones, rulebook):
    phone = phones().open("#job=situation&id=chip-race")
    for answer in answers_to(rulebook, "chip-race", "removed"):
        phone.answer(answer)
    phone.page.go_back()
    expect(phone.question).to_contain_text("add up to")
    phone.page.go_back()
    expect(phone.question).to_have_text("What has come up?")
    phone.page.go_forward()
    expect(phone.answer("The smallest chip in play or more").says).to_contain_text("face value")
