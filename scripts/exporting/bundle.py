"""Packs a Python helper and all that it imports into one file."""

from __future__ import annotations

from pathlib import Path
from pprint import pformat

from exporting.package import Package
from judging.encoding import source_text
from judging.judge.helpers import helpers_code
from judging.paths import SCRIPTS, TESTDATA
from judging.scanning import imported_modules
from judging.verdicts import JudgeError

PUBLIC = ("judging.verdicts", "judging.dialogue")
# For a comparison that the other judge lacks. Each style says which parts of a text must agree.
PARTS_BY_STYLE = {
    "exact": "[text]",
    "lines": r'[line.rstrip(b" \t\r") for line in text.rstrip(b" \t\r\n").split(b"\n")]',
    "tokens": "text.split()",
}
COMPARING_CHECKER = """from itertools import zip_longest
from judging.tolerance import are_close
from judging.verdicts import WrongAnswer

def parts(text):
    text = text.encode(errors="surrogateescape"){folded}
    return {parts}

def check(given, output, answer):
    for expected, found in zip_longest(parts(answer), parts(output), fillvalue=b"\\n"):
        if expected != found and not are_close(expected, found, {how.absolute}, {how.relative}):
            raise WrongAnswer("it differs from the answer")
"""


def source_of_module(name: str, beside: Path) -> str | None:
    """The code of a module that a helper in `beside` imports, unless it is Python's own."""
    if name in ("judging", "problems"):
        return ""
    path = name.replace(".", "/")
    if name.startswith(("judging.", "problems.")):
        ours = TESTDATA / path.removeprefix("problems/")
        places = [SCRIPTS / f"{path}.py", ours / "oracle.py", ours.with_suffix(".py")]
    else:
        places = [beside / f"{path}.py", beside / path / "__init__.py"]
    found = next(filter(Path.is_file, places), None)
    if found and name.startswith("judging.") and name not in (*PUBLIC, "judging.tolerance"):
        raise JudgeError(f"a helper imports {name}, which works only inside this judge")
    read = source_text if name.startswith(("judging.", "problems.")) else helpers_code
    return read(found) if found else None


def bundle(role: str, code: str, beside: Path) -> bytes:
    """A program that runs the helper's code in a role, one of those in standalone.py."""
    sources, wanted = {"helper": code}, ["judging", "judging.verdicts", *imported_modules(code)]
    for name in wanted:  # the list grows meanwhile
        source = None if name in sources else source_of_module(name, beside)
        if source is not None:
            sources[name] = source
            wanted += imported_modules(source)
    template = source_text(Path(__file__).with_name("standalone.py"))
    template = template.replace('ROLE = ""', f'ROLE = "{role}"')
    return template.replace("str] = {}", f"str] = {pformat(sources, width=200)}").encode()


def packed(role: str, helper: Path) -> bytes:
    return bundle(role, helpers_code(helper), helper.parent)


def comparing_checker(convention: str, package: Package) -> bytes:
    how = package.rules.comparison
    folded = ".lower()" if how.any_case else ""
    code = COMPARING_CHECKER.format(folded=folded, parts=PARTS_BY_STYLE[how.style], how=how)
    return bundle(f"{convention} checker", code, package.folder)
