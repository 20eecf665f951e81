"""Adding sheets to a folder that may hold earlier ones, and files that are not ours."""

import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from floorcall.errors import Problem
from floorcall.folders import MANIFEST


@contextmanager
def adding(folder: Path, names: Collection[str]) -> Iterator[Path]:
    """Gives an empty folder to fill with these files, which move into `folder` only if all goes well."""
    if folder.is_file():
        raise Problem(f"{folder} is a file. Choose a folder.")
    _ours(folder, names)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f"{MANIFEST}-", dir=folder) as scratch:
        yield Path(scratch)
        Path(scratch, MANIFEST).write_text("\n".join(sorted({*_ours(folder, names), *names})), "utf-8")
        # The manifest goes first, so that a run cut short leaves no sheet that the next would take for a stranger's.
        for name in (MANIFEST, *names):
            Path(scratch, name).replace(folder / name)


def _ours(folder: Path, wanted: Collection[str]) -> set[str]:
    """The files that Floorcall made here. Refuses if a wanted name belongs to any other."""
    manifest = folder / MANIFEST
    listed = manifest.read_text("utf-8").splitlines() if manifest.is_file() else []
    ours = {name for name in listed if (folder / name).is_file()}
    for name in wanted:
        if name not in ours and (folder / name).exists():
            raise Problem(f"{folder} holds {name}, which Floorcall did not make. Move it, or choose another folder.")
    return ours
