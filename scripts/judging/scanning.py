"""Looks into source code without compiling it: its comments, its strings and its imports."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

# Of C, C++, Java, JavaScript and Rust.
LITERAL_OR_COMMENT = re.compile(
    r"""(?s)(?P<literal>"{3}.*?"{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')|//[^\n]*|/\*.*?\*/"""
)
IMPORT_STATEMENT = re.compile(
    r"(?m)(?:^|[;:])[ \t]*((?:from[ \t][\w. \t]+?)?\bimport\b[ \t]*(?:\([^)]*\)|(?:\\\n|[^\n;])*))"
)
IMPORT_CALL = re.compile(r"""\b(?:import_module|__import__)\(\s*["']([\w.-]+)["']""")


def without_comments(code: str) -> str:
    return LITERAL_OR_COMMENT.sub(r"\g<literal>", code)


def without_comments_or_literals(code: str) -> str:
    return LITERAL_OR_COMMENT.sub(" ", code)


class Import(NamedTuple):
    """What Python code takes from a module."""

    module: str
    name: str | None = None  # None for `import module`

    def modules(self) -> list[str]:
        """Whatever may be a module: `from a.b import c` gives a, a.b and a.b.c."""
        parts = [part for part in f"{self.module}.{self.name or ''}".split(".") if part]
        return [".".join(parts[: end + 1]) for end in range(len(parts))]


def imports_in(tree: ast.AST) -> Iterator[Import]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (Import(alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (Import(node.module or "", alias.name) for alias in node.names)


def imported_modules(code: str) -> list[str]:
    """The dotted names that Python code may import.

    Each statement is parsed by itself, since the rest may be for a newer Python than ours.
    """
    imports = [Import(name) for name in IMPORT_CALL.findall(code)]
    for statement in IMPORT_STATEMENT.findall(code):
        with suppress(SyntaxError, ValueError, MemoryError, RecursionError):
            imports += imports_in(ast.parse(statement))
    return [module for each in imports for module in each.modules()]
