"""Packs a Python helper and all that it imports into one file."""

from __future__ import annotations

from pathlib import Path

from judging.encoding import source_text
from judging.paths import SCRIPTS, TEMPLATE, TESTDATA
from judging.scanning import imported_modules
from judging.verdicts import JudgeError

PUBLIC = ("judging.verdicts", "judging.dialogue")


def source_of_module(name: str, beside: Path) -> str | None:
    """The code of a module that a helper in `beside` imports, unless it is Python's own."""
    if name in ("judging", "problems"):
        return ""
    path = name.replace(".", "/")
    if name.startswith(("judging.", "problems.")):
        places = [SCRIPTS / f"{path}.py", TESTDATA / name.removeprefix("problems.") / "oracle.py"]
    else:
        places = [beside / f"{path}.py", beside / path / "__init__.py"]
    found = next(filter(Path.is_file, places), None)
    if found and name.startswith("judging.") and name not in PUBLIC:
        raise JudgeError(f"a helper imports {name}, which works only inside this judge")
    return source_text(found) if found else None


def bundle(role: str, code: str, beside: Path) -> bytes:
    """A program that runs the helper's code in a role, one of those in template/standalone.py."""
    sources, wanted = {"helper": code}, ["judging", "judging.verdicts", *imported_modules(code)]
    for name in wanted:  # the list grows meanwhile
        source = None if name in sources else source_of_module(name, beside)
        if source is not None:
            sources[name] = source
            wanted += imported_modules(source)
    table = ""
    for name, source in sources.items():
        lines = "".join(f"        {line!a}\n" for line in source.splitlines(keepends=True) or [""])
        table += f"    {name!a}: (\n{lines}    ),\n"
    template = source_text(TEMPLATE / "standalone.py").replace('ROLE = ""', f'ROLE = "{role}"')
    return template.replace("str] = {}", f"str] = {{\n{table}}}").encode()


def packed(role: str, helper: Path) -> bytes:
    return bundle(role, source_text(helper), helper.parent)
