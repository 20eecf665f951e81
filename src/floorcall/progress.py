"""A progress bar for long work: shown on a terminal, silent in a pipe."""

import sys
from collections.abc import Collection, Iterator
from typing import TypeVar

T = TypeVar("T")


def track(items: Collection[T], doing: str) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from items
        return
    # Imported here, so that a single ruling does not wait for it.
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(file=sys.stderr), transient=True, redirect_stdout=False) as bar:
        yield from bar.track(items, total=len(items), description=doing)
