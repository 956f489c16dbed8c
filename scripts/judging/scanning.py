"""Looks into source code without compiling it: its comments, its strings and its imports."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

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


def imports_in(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module or ''}.{alias.name}".lstrip(".") for alias in node.names)


def imported_modules(code: str) -> list[str]:
    """Whatever Python code may import: `from a.b import c` gives a, a.b and a.b.c.

    Each statement is parsed by itself, since the rest may be for a newer Python than ours.
    """
    imports = IMPORT_CALL.findall(code)
    for statement in IMPORT_STATEMENT.findall(code):
        with suppress(SyntaxError, ValueError, MemoryError, RecursionError):
            imports += imports_in(ast.parse(statement))
    paths = (name.split(".") for name in imports)
    return [".".join(parts[: end + 1]) for parts in paths for end in range(len(parts))]
