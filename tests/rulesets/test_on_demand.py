"""A rulebook that reads its files on demand gives the same rules, and reads few of them."""

import pytest

from floorcall import Rulebook, rule
from floorcall.rulesets.parsing import files


@pytest.fixture
def on_demand():
    return Rulebook(on_demand=True)


def test_it_has_the_same_names_rules_and_situations(rulebook, on_demand):
    assert (on_demand.game_names, on_demand.site) == (rulebook.game_names, rulebook.site)
    assert on_demand.library.names == rulebook.library.names
    for game in rulebook.library.games:
        assert repr(on_demand.ruleset(game)) == repr(rulebook.ruleset(game))  # A scale equals only itself.
    situations = rulebook.situations.values()
    for trait in {trait for it in situations for trait in it.applies_to}:
        for topic in {None, *[topic for it in situations for topic in (*it.calls, *it.explains)]}:
            assert on_demand.situations_for([trait], topic) == rulebook.situations_for([trait], topic)


@pytest.mark.usefixtures("loaded_afresh")
def test_a_ruling_reads_in_full_only_its_game_and_that_game_s_parents(on_demand, monkeypatch):
    read, whole = files.read, []
    monkeypatch.setattr(files, "read", lambda file, **how: whole.append(file.stem) or read(file, **how))
    ruling = rule({"ask": "bring-in", "game": "action-razz", "players": [{"cards": "9s"}, {"cards": "4d"}]}, on_demand)
    assert (ruling["seat"], bool(ruling["see"])) == (1, True)
    assert sorted(whole) == sorted(on_demand.library.ancestry("action-razz"))
