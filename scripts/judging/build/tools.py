"""Finds the compilers and interpreters."""

from __future__ import annotations

import os
import shutil
import sys
from functools import cache
from pathlib import Path

from judging.build.languages import Language
from judging.outside import answer_of, version_of
from judging.run.system import HOW_TO_NAME, USUAL_FOLDERS
from judging.verdicts import JudgeError

# How to ask a shim, such as rustup's, for the real program: the question, and the rest of the path.
# A shim costs time, and its choice depends on the folder that it starts in.
LOCATORS = {
    "rustc": (("--print", "sysroot"), "bin/rustc"),
    "node": (("-p", "process.execPath"), ""),
    "PYTHON": (("-X", "utf8", "-c", "import sys; print(sys.executable)"), ""),
}


class MissingTool(JudgeError):
    """A compiler or an interpreter is not installed."""


def locate(variable: str, program: str) -> str | None:
    """The program itself, and not a shim or a link, which would lead out of the sandbox."""
    if program == "python3":
        return sys.executable
    found = shutil.which(program) or shutil.which(program, path=os.pathsep.join(USUAL_FOLDERS))
    if found is None:
        return None
    if locator := LOCATORS.get(program) or LOCATORS.get(variable):
        question, rest = locator
        found = shutil.which(str(Path(answer_of(found, *question), rest))) or found
    # A compiler's link must stay: its name may decide what the compiler does.
    return os.path.realpath(found) if variable.startswith("JAVA") else os.path.abspath(found)


@cache
def tools_of(language: Language) -> dict[str, str]:
    """The language's programs, by the variables that name them."""
    tools = {}
    for tool in language.tools:
        variable, _, default = tool.partition("=")
        wanted = os.environ.get(variable, "").strip('"') or default
        found = locate(variable, wanted)
        if not found or not version_of(found):
            advice = f"install {language.install}, or name the program in {variable}"
            if variable in ("CC", "CXX"):
                advice += HOW_TO_NAME.format(variable=variable, tool=default)
            raise MissingTool(f"cannot run {wanted}; {advice}")
        tools[variable] = found
    return tools
