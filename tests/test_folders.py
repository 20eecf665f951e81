import pytest

from floorcall.errors import Problem
from floorcall.folders import replacing


def build(folder, name):
    with replacing(folder) as fresh:
        (fresh / name).write_text(name)


def test_a_build_replaces_the_last_one(tmp_path):
    build(tmp_path / "site", "old.html")
    build(tmp_path / "site", "new.html")
    assert [file.name for file in tmp_path.rglob("*.html")] == ["new.html"]


@pytest.mark.parametrize("built_before", [False, True])
def test_a_file_of_the_users_is_never_deleted(tmp_path, built_before):
    if built_before:
        build(tmp_path / "site", "old.html")
    (tmp_path / "site" / "notes").mkdir(parents=True)
    (tmp_path / "site" / "notes" / "mine.txt").write_text("mine")
    with pytest.raises(Problem, match="notes/mine"):
        build(tmp_path / "site", "new.html")
    assert (tmp_path / "site" / "notes" / "mine.txt").read_text() == "mine"


def test_an_interrupted_build_leaves_the_last_one(tmp_path):
    build(tmp_path / "site", "old.html")
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "site") as fresh:
        (fresh / "new.html").write_text("half")
        raise KeyboardInterrupt
    assert [file.name for file in tmp_path.rglob("*.html")] == ["old.html"]
