"""Reading YAML and JSON within limits.

Every YAML scalar is kept as text, so that `0100`, `no` and `9875322` mean what was typed.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from floorcall.errors import FileProblem
from floorcall.text import quoted, squash

LARGEST_FILE = 20_000_000
DEEPEST_NESTING = 20
MOST_CASES = 100_000
MOST_ITEMS = 1_000
"""In any other list or set of keys."""
MOST_ALIASED_VALUES = 200_000

_TOO_DEEP = f"Lists and keys are nested more than {DEEPEST_NESTING} deep."


class Keys(dict[str, Any]):
    """A mapping that remembers the line of each key."""

    __slots__ = ("lines",)
    lines: dict[str, int]


class Items(list[Any]):
    """A list that remembers the line of each item."""

    __slots__ = ("lines",)
    lines: list[int]


def read(file: Path) -> Any:
    try:
        with file.open("rb") as stream:
            content = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FileProblem(file, None, f"Cannot be read: {error.strerror}.") from error
    if len(content) > LARGEST_FILE:
        raise FileProblem(file, None, f"Larger than {LARGEST_FILE // 1_000_000} MB. Split it in two.")
    return _read_json(file, content) if file.suffix.lower() == ".json" else _Yaml(file, content).document()


def line_of(data: Any, path: Iterable[str | int]) -> int | None:
    """The line of the deepest part of `path` that stands in the file."""
    line = 1 if isinstance(data, Keys | Items) else None
    for step in path:
        if isinstance(data, Keys) and step not in data and isinstance(data.get("says"), Keys | Items):
            data = data["says"]  # a rule written in full holds its value one level down
        if isinstance(data, Items) and isinstance(step, int) and step < len(data):
            data, line = data[step], data.lines[step]
        elif isinstance(data, Keys):
            for key in data:
                if squash(key) == squash(str(step)):
                    data, line = data[key], data.lines[key]
                    break
    return line


def _read_json(file: Path, content: bytes) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        keys: dict[str, Any] = {}
        for key, value in pairs:
            if key in keys:
                raise FileProblem(file, None, f"The key {quoted(key)} is given twice. Keep one.")
            keys[key] = value
        return keys

    try:
        return json.loads(content, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise FileProblem(file, error.lineno, f"Not valid JSON: {error.msg}.") from error
    except UnicodeDecodeError as error:
        raise _not_text(file, content, error.start) from error
    except RecursionError as error:
        raise FileProblem(file, None, _TOO_DEEP) from error
    except ValueError as error:
        raise FileProblem(file, None, "Holds a number that is too long.") from error


def _not_text(file: Path, content: bytes, position: int) -> FileProblem:
    line = content.count(b"\n", 0, position) + 1
    return FileProblem(file, line, "Holds a character that is not UTF-8 text. Save the file as UTF-8.")


class _Yaml:
    """Builds values from the parser's events, which lets a limit stop a file before it fills memory."""

    def __init__(self, file: Path, content: bytes) -> None:
        self.file = file
        self.content = content
        self.next = yaml.parse(content, yaml.CBaseLoader).__next__
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = self.aliased = 0

    def document(self) -> Any:
        try:
            self.next()
            if isinstance(self.next(), yaml.StreamEndEvent):
                raise FileProblem(self.file, None, "The file is empty.")
            data = self.value(self.next(), 0, MOST_CASES)
            self.next()
            if not isinstance(second := self.next(), yaml.StreamEndEvent):
                raise self.problem(second, "A second document starts here. Make them one list.")
        except yaml.reader.ReaderError as error:
            raise _not_text(self.file, self.content, error.position) from error
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else None
            mend = 'Indent with spaces, and put "quotes" round text that holds a colon or starts with [.'
            if (pasted := self.content.find(":\u00a0".encode())) >= 0:
                line = self.content.count(b"\n", 0, pasted) + 1
                mend = "This line has a no-break space after a colon, as pasted text may. Type the space again."
            raise FileProblem(self.file, line, f"Not valid YAML: {error.problem}. {mend}") from error
        return data

    def value(self, event: Any, depth: int, longest: int = MOST_ITEMS) -> Any:
        start = self.size
        self.size += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        elif isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        elif depth >= DEEPEST_NESTING:
            raise self.problem(event, _TOO_DEEP)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.items(depth + 1, longest)
        else:
            value = self.keys(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - start
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.problem(event, f"Nothing above is marked with the anchor {quoted(event.anchor)}.")
        value, size = self.anchors[event.anchor]
        self.size += size
        self.aliased += size
        if self.aliased > MOST_ALIASED_VALUES:
            raise self.problem(event, f"Aliases repeat more than {MOST_ALIASED_VALUES:,} values.")
        return value

    def items(self, depth: int, longest: int) -> Items:
        items = Items()
        items.lines = []
        while not isinstance(event := self.next(), yaml.SequenceEndEvent):
            if len(items) == longest:
                raise self.problem(event, f"This list is longer than the limit of {longest:,}.")
            items.lines.append(_line(event))
            items.append(self.value(event, depth))
        return items

    def keys(self, depth: int) -> Keys:
        keys = Keys()
        keys.lines = {}
        while not isinstance(event := self.next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.problem(event, "A key must be plain text.")
            if len(keys) == MOST_ITEMS:
                raise self.problem(event, f"There are more keys here than the limit of {MOST_ITEMS:,}.")
            key = event.value
            if key in keys:
                mend = f"It is also on line {keys.lines[key]}. Keep one."
                raise self.problem(event, f"The key {quoted(key)} is given twice. {mend}")
            keys.lines[key] = _line(event)
            keys[key] = self.value(self.next(), depth, MOST_CASES if key.lower() == "cases" else MOST_ITEMS)
        if isinstance(keys.get("<<"), Keys):
            merged = keys.pop("<<")
            keys.update(merged | keys)
            keys.lines = merged.lines | keys.lines
        return keys

    def problem(self, event: Any, message: str) -> FileProblem:
        return FileProblem(self.file, _line(event), message)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
