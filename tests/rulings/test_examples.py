"""Each published example, and each worked path through a floor situation, is a test of its own."""

from collections import Counter

import pytest

from floorcall import Rulebook
from floorcall.rulings.check import check_case, check_differences, check_path, check_rules
from floorcall.rulings.examples import load_examples

PUBLISHED = Rulebook()
EXAMPLES = load_examples(PUBLISHED)
PATHS = {f"{id}-{n}": (id, path) for id, it in PUBLISHED.situations.items() for n, path in enumerate(it.paths, 1)}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.id)
def test_example(example):
    finding = check_case(PUBLISHED, example.filed, example.case)
    assert finding.status == "passed", str(finding)


@pytest.mark.parametrize("name", PATHS)
def test_worked_path(name):
    finding = check_path(PUBLISHED, *PATHS[name])
    assert finding.status == "passed", str(finding)


def test_every_difference_between_houses_is_shown():
    check_rules(PUBLISHED)
    findings = {finding.id: finding.status for finding in check_differences(PUBLISHED, EXAMPLES)}
    assert {"card-player-lifestyle: nobody_qualifies", "haney: bring_in", "wsop: high.qualifier"} <= findings.keys()
    assert set(findings.values()) == {"passed"}


def test_every_game_and_situation_has_its_examples():
    counts = Counter(example.game for example in EXAMPLES)
    assert [game for game in PUBLISHED.library.games if counts[game] < 3] == []
    assert counts["action-razz"] >= 25
    assert [id for id, situation in PUBLISHED.situations.items() if not situation.paths] == []
