"""The MkDocs hook: plain `mkdocs build` and `mkdocs serve` take the same steps as `floorcall build`."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from floorcall.errors import Problem
from floorcall.rulesets.rulebook import Rulebook
from floorcall.site.build import publishing

_build = ExitStack()
_sheets = True


def on_startup(command: str, dirty: bool) -> None:
    """`mkdocs serve` rebuilds on every edit, and the PDFs would take most of the wait."""
    global _sheets
    _sheets = command != "serve"


def on_config(config: MkDocsConfig) -> None:
    with _told_plainly():
        rulebook = Rulebook(data=Path(config.config_file_path).parent)
        _build.enter_context(publishing(rulebook, config, sheets=_sheets, strict=config.strict))


def on_post_build(config: MkDocsConfig) -> None:
    with _told_plainly():
        _build.close()


def on_build_error(error: BaseException) -> None:
    _build.__exit__(type(error), error, None)


def on_shutdown() -> None:
    """All that MkDocs calls after Ctrl-C."""
    on_build_error(KeyboardInterrupt())


@contextmanager
def _told_plainly() -> Iterator[None]:
    try:
        yield
    except (Problem, OSError) as problem:
        raise PluginError(str(problem)) from problem
