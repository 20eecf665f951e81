"""Joining the assistant's modules into one file, since fetching sixty takes a slow phone most of a second.

A real bundler would make Node a need of every build. This takes only what our modules use: named imports,
exported declarations, and no cycles.
"""

import json
import posixpath
import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))|^export \{\};$", re.MULTILINE)


def join_modules(assets: Path, entry: str, url: str) -> str:
    """`entry` and all that it imports, each in a scope of its own. `url` leads from the result to `assets`."""
    scopes: dict[str, str] = {}

    def slot(name: str) -> str:
        return f"modules[{json.dumps(name)}]"

    def add(name: str) -> str:
        if name not in scopes:
            source = (assets / name).read_text("utf-8")
            # A module that asks for its own address has to stay there.
            if "import.meta" in source:
                local = f"kept{len(scopes)}"
                scopes[name] = f"import * as {local} from {json.dumps(url + name)};\n{slot(name)} = {local};"
            else:
                scopes[name] = f"{slot(name)} = {scoped(name, source)};"
        return slot(name)

    def scoped(name: str, source: str) -> str:
        def imported(match: re.Match[str]) -> str:
            other = add(posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2])))
            return f"const {{{match[1].replace(' as ', ': ')}}} = {other};"

        exports = ", ".join(filter(None, _EXPORT.findall(source)))
        return f"(() => {{\n{_EXPORT.sub('', _IMPORT.sub(imported, source))}\nreturn {{ {exports} }};\n}})()"

    add(entry)
    return "\n".join(["const modules = {};", *scopes.values(), ""])
