"""Calls the Python helpers: oracles, checkers and interactors that run inside the judge."""

from __future__ import annotations

import importlib.util
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.machinery import FileFinder, SourceFileLoader
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType

from judging.encoding import source_text
from judging.paths import IN_HANDOUT, shown
from judging.run.system import time_guard
from judging.scanning import imported_modules
from judging.verdicts import JudgeError, WrongAnswer

HELPER_SECONDS = 300
# By folder, the modules that its helpers imported from it. Two folders may both have a util.py.
NEIGHBOURS: dict[Path, dict[str, ModuleType]] = {}
SERIAL = count()


def helpers_code(path: Path) -> str:
    """With `problems.NAME.FILE` read as the file beside it, whatever its folder is called."""
    code = source_text(path)
    for name in imported_modules(code):
        found = re.fullmatch(r"problems\.\w+\.(\w+)", name)
        if found and found[1] != path.stem and path.with_name(f"{found[1]}.py").is_file():
            code = re.sub(rf"\b{re.escape(name)}\b", found[1], code)
    return code


class HelperLoader(SourceFileLoader):
    def get_code(self, _name: str) -> CodeType:
        return compile(helpers_code(Path(self.path)), self.path, "exec", dont_inherit=True)


@cache
def load_module(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"helper_{next(SERIAL)}", path)
    if spec is None or spec.loader is None:
        raise ImportError("a helper must be a Python file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    exec(HelperLoader(spec.name, str(path)).get_code(spec.name), module.__dict__)
    return module


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """Lets a helper import the modules beside it, and hides them from all other helpers."""
    before = set(sys.modules)
    neighbours = NEIGHBOURS.setdefault(folder, {})
    sys.modules.update(neighbours)
    sys.path.append(str(folder))
    sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (HelperLoader, [".py"]))
    # Compiled copies would litter the user's folder, and miss an edit made in the same second.
    writes, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = writes
        sys.path.remove(str(folder))
        for name in sys.modules.keys() - before:
            top = folder / name.partition(".")[0]
            if top.is_dir() or top.with_suffix(".py").is_file():
                neighbours[name] = sys.modules.pop(name)


@dataclass(frozen=True)
class PythonHelper:
    role: str
    path: Path

    @contextmanager
    def loaded(self, extra_seconds: float = 0) -> Iterator[ModuleType]:
        """Lends its module. Any failure but a referee's WrongAnswer is the judge's error."""
        try:
            with importing_from(self.path.parent), time_guard(HELPER_SECONDS + extra_seconds):
                yield load_module(self.path)
        except (Exception, SystemExit) as error:
            if isinstance(error, WrongAnswer) and self.role != "oracle":
                raise
            if IN_HANDOUT:  # where a traceback would mean nothing to the reader
                cause = "is a case of your own unlike the sample?"
                raise JudgeError(f"{shown(self.path)} failed with {error!r}; {cause}") from None
            trace = traceback.format_exc(limit=-1).rstrip()
            raise JudgeError(f"the {self.role} {shown(self.path)} crashed:\n{trace}") from None

    def defines(self, function: str) -> bool:
        with self.loaded() as module:
            return hasattr(module, function)

    def call(self, function: str, *args: object, extra_seconds: float = 0) -> object:
        with self.loaded(extra_seconds) as module:
            return getattr(module, function)(*args)

    def text(self, function: str, *args: object) -> bytes:
        returned = self.call(function, *args)
        if not isinstance(returned, str):
            raise JudgeError(f"{function} in {shown(self.path)} must return text")
        return returned.encode()

    def rejection(self, function: str, *args: object, extra_seconds: float = 0) -> str | None:
        """Why a checker or an interactor rejects the solution, if it does."""
        try:
            returned = self.call(function, *args, extra_seconds=extra_seconds)
        except WrongAnswer as wrong:
            return str(wrong) or f"the {self.role} rejects it"
        if returned is not None:
            where = f"{function} in {shown(self.path)}"
            raise JudgeError(f"{where} must return nothing or raise WrongAnswer")
        return None

    def validation_error(self, given: str) -> str | None:
        """Why the oracle's `validate`, if it has one, refuses the input."""
        with self.loaded() as module:
            try:
                valid = module.validate(given) if hasattr(module, "validate") else None
            except (ValueError, AssertionError, WrongAnswer) as error:
                return str(error) or "validate refuses it"
        return "validate returned False" if valid is False else None
