"""Where the published rules are, and how a folder of output is replaced safely."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from floorcall.errors import Problem

_PACKAGE = Path(__file__).parent
# A wheel carries rules/, rulings/, docs/ and mkdocs.yml inside the package. A checkout has them at its top.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

MANIFEST = ".floorcall"


def check_replaceable(folder: Path) -> None:
    """Refuses a folder that holds anything that Floorcall did not put there."""
    manifest = folder / MANIFEST
    if folder.is_file():
        raise Problem(f"{folder} is a file. Choose a folder.")
    ours = set(manifest.read_text("utf-8").splitlines()) if manifest.is_file() else set()
    if theirs := sorted(set(_contents(folder)) - ours):
        raise Problem(f"{folder} holds {theirs[0]}, which Floorcall did not make. Move it, or choose another folder.")


def mark_as_ours(folder: Path) -> None:
    (folder / MANIFEST).write_text("\n".join(_contents(folder)), "utf-8")


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to fill, which takes the place of `folder` only if all goes well."""
    folder = folder.resolve()
    check_replaceable(folder)
    if folder == Path.cwd():
        raise Problem("The output cannot replace the current folder. Name one inside it.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{folder.name}-", dir=folder.parent) as scratch:
        fresh, last = Path(scratch, "fresh"), Path(scratch, "last")
        fresh.mkdir()
        yield fresh
        mark_as_ours(fresh)
        check_replaceable(folder)
        try:
            if folder.exists():
                folder.rename(last)
            fresh.rename(folder)
        finally:
            if last.exists() and not folder.exists():
                shutil.move(last, folder)


def _contents(folder: Path) -> list[str]:
    files = (file for file in folder.rglob("*") if not file.is_dir() and file.name not in (MANIFEST, ".DS_Store"))
    return sorted(file.relative_to(folder).as_posix() for file in files)
