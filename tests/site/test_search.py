from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text("utf-8"))


@pytest.fixture
def search(visit):
    page = visit("")
    page.locator(".md-header__button[for=__search]").click()
    box, results = page.get_by_role("textbox", name="Search"), page.locator(".md-search-result__item > a:first-child")

    def pages_found(typed):
        box.fill("")
        box.press("End")  # Material listens for keys, not for input.
        expect(page.locator(".md-search-result__meta")).to_have_text("Type what happened, or a game")
        box.fill(typed)
        box.press("End")
        expect(page.locator(".md-search-result__meta")).not_to_have_text("Type what happened, or a game")
        return [link.rstrip("/").rpartition("/")[2] for link in results.evaluate_all("all => all.map(it => it.href)")]

    return pages_found


@pytest.mark.parametrize(("kind", "among"), [("reported", 3), ("reworded", 3), ("slips", 3), ("names", 1)])
def test_a_question_finds_its_page(search, kind, among):
    missed = {}
    for question in QUESTIONS[kind]:
        wanted = question["page"] if isinstance(question["page"], list) else [question["page"]]
        if not set(wanted) & set(first := search(question["typed"])[:among]):
            missed[question["typed"]] = first
    assert missed == {}


@pytest.mark.parametrize("typed", ["razz card exposed", "omaha misdeal", "stud odd chip", "holdem side pot"])
def test_games_and_the_manual_do_not_crowd_out_the_floor(search, rulebook, typed):
    first = search(typed)[:3]
    assert first[0] in rulebook.situations, first


@pytest.mark.parametrize("typed", ["zzqqzz", "the", "*:^~(["])
def test_nothing_found_is_not_an_error(search, typed):
    assert search(typed) == []
