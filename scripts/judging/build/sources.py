"""Gathers the files that a source refers to, so that it can be built away from its folder."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judging.build.languages import LARGEST_SOURCE, Language, has_main, is_code, languages_of
from judging.encoding import source_text
from judging.paths import LIBRARY, TEMPLATE
from judging.scanning import imported_modules
from judging.verdicts import CompileError

GCC_HEADER = "bits/stdc++.h"
INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]')


def code_of(path: Path) -> bytes:
    if path.stat().st_size > LARGEST_SOURCE:
        raise CompileError("the file is over 16 MB")
    return source_text(path).encode(errors="replace")


def absolute(path: Path) -> Path:
    """Without `..`, and without following links."""
    return Path(os.path.abspath(path))


def modules_named(language: Language, code: str, stem: str) -> Iterator[str]:
    """The files that the code may mean, relative to its own folder."""
    if language.name == "rust":
        yield from re.findall(r'#\[path\s*=\s*"([^"]+)"', code)
        for name in re.findall(r"\bmod\s+(\w+)\s*;", code):
            for folder in ("", f"{stem}/"):
                yield from (f"{folder}{name}.rs", f"{folder}{name}/mod.rs")
    elif language.name == "python":
        for name in imported_modules(code):
            if name.partition(".")[0] not in getattr(sys, "stdlib_module_names", ()):
                path = name.replace(".", "/")
                yield from (f"{path}.py", f"{path}/__init__.py")
    elif language.name == "javascript":
        for name in re.findall(r"""["'](\.\.?/[^"'\n]+)["']""", code):
            yield from (name, f"{name}.js")


def programs_among(sources: Sequence[Path], top: Path) -> list[Path]:
    """Those that can start, and that no other imports. All of them lie below `top`."""
    imported = {path for path in sources if path.stem == "__init__"}
    startable = []
    for path in sources:
        language, code = languages_of(path)[0], source_text(path)
        if language.is_script or has_main(code):
            startable.append(path)
        if language.is_script:
            names = list(modules_named(language, code, path.stem))
            homes = [folder for folder in path.parents if folder.is_relative_to(top)]
            found = {Path(os.path.normpath(home / name)) for home in homes for name in names}
            imported |= found - {path}
    return [path for path in startable if path not in imported]


class BuildTree(NamedTuple):
    """A program's files, by their paths in the folder where it is built."""

    files: dict[str, bytes]
    entry: str
    units: list[str]


class Sources:
    """A program's files, by the places where the compiler will look for them.

    Only code is ever taken, so no `#include` brings an answer into the sandbox. With `among`,
    only those files are. The `extra` files are placed beside the entry, whatever they hold.
    """

    def __init__(
        self, entry: Path, language: Language, among: Sequence[Path] | None, extra: Sequence[Path]
    ) -> None:
        self.entry, self.language = absolute(entry), language
        self.among = None if among is None else set(map(absolute, among))
        self.contents: dict[Path, bytes] = {}
        self.taken: set[Path] = set()
        self.units: list[Path] = []  # compiled beside the entry
        self.flags: list[str] = []  # for the compiler, after its usual ones
        self.is_kept = True  # whether a later run may use the build
        self.take(self.entry, self.entry)
        for path in extra:
            self.take(self.entry.with_name(path.name), path)

    def take(self, place: Path, path: Path) -> None:
        """Puts the file `path` at `place`, and takes along whatever it names."""
        place, path = absolute(place), absolute(path)
        if place in self.contents:
            return
        self.taken.add(path)
        if not (is_code(path) or path.is_relative_to(LIBRARY)):
            self.contents[place] = path.read_bytes()
            return
        self.contents[place] = code_of(path)
        code = self.contents[place].decode()
        for name in modules_named(self.language, code, path.stem):
            if self.may_take(path.parent / name):
                self.take(place.parent / name, path.parent / name)
            if self.may_take(self.entry.parent / name):
                self.take(self.entry.parent / name, self.entry.parent / name)
        if self.language.is_c_family:
            self.take_headers(code, place.parent, path.parent)

    def take_headers(self, code: str, place: Path, folder: Path) -> None:
        """Takes what the code includes. It lies in `folder`, and is built in `place`."""
        for opening, name in INCLUDE.findall(code):
            quoted = opening == '"'
            header = None if os.path.isabs(name) else self.header(name, folder, quoted)
            if quoted and header == folder / name:
                self.take(place / name, folder / name)
            elif header:
                self.take(self.entry.parent / name, header)
            elif name.replace("\\", "/") == GCC_HEADER:
                self.add_stand_in_for_gcc_header()

    def add_stand_in_for_gcc_header(self) -> None:
        """The compiler looks there last, and so only if it has no such header, like Apple's."""
        place = self.entry.parent / "last_resort" / GCC_HEADER
        if place not in self.contents:
            self.contents[place] = (TEMPLATE / "portable" / GCC_HEADER).read_bytes()
            self.flags += ["-idirafter", "{folder}/last_resort"]

    def may_take(self, path: Path) -> bool:
        path = absolute(path)
        if path.is_relative_to(LIBRARY):
            return os.path.isfile(path)
        if self.among is None:
            return is_code(path) and os.path.isfile(path)
        return is_code(path) and path in self.among

    def neighbours(self) -> list[Path]:
        near = self.entry.parent.iterdir() if self.among is None else self.among
        return sorted(filter(self.may_take, near))

    def header(self, name: str, folder: Path, quoted: bool) -> Path | None:
        """Finds a header as Windows would too: with backslashes, in any case, or in a project."""
        name = name.replace("\\", "/")
        for home in (folder, self.entry.parent, LIBRARY):
            if self.may_take(home / name):
                return home / name
        if not quoted:
            return None
        wanted = name.rpartition("/")[2].casefold()
        return next((path for path in self.neighbours() if path.name.casefold() == wanted), None)

    def add_units(self) -> bool:
        """Adds the sources that may hold a missing function or class. Tells if there were any."""
        before = len(self.units)
        for path in self.neighbours():
            is_candidate = path not in self.taken and self.language in languages_of(path)
            if is_candidate and self.may_supply_a_part(path):
                self.take(path, path)
                self.units.append(path)
        return len(self.units) > before

    def may_supply_a_part(self, path: Path) -> bool:
        code = source_text(path)
        if self.language.name == "java":
            used = b"\n".join(self.contents.values()).decode(errors="replace")
            declared = r"\b(?:class|interface|enum|record)\s+(\w+)"
            lacking = set(re.findall(r"\w+", used)) - set(re.findall(declared, used))
            return not lacking.isdisjoint(re.findall(declared, code))
        if self.language.is_script or has_main(code):
            return False
        # In a user's own folder, only the source of a header that is used can be meant.
        return self.among is not None or any(taken.stem == path.stem for taken in self.taken)

    def build_tree(self, entry_name: str) -> BuildTree:
        root = Path(os.path.commonpath([place.parent for place in self.contents]))
        paths = {place: place.relative_to(root).as_posix() for place in self.contents}
        entry = paths.pop(self.entry).removesuffix(self.entry.name) + entry_name
        files = {path: self.contents[place] for place, path in paths.items()}
        files[entry] = self.contents[self.entry]
        return BuildTree(files, entry, [f"./{paths[unit]}" for unit in self.units])
