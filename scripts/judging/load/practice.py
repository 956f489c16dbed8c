"""The learner's own files: in practice/, or at the top of a handout."""

from __future__ import annotations

import json
from pathlib import Path

from judging.build.languages import languages_of
from judging.files import write
from judging.paths import IN_HANDOUT, ROOT

HOME = ROOT if IN_HANDOUT else ROOT / "practice"
MANIFEST = """\
# `judge.py practice` adds a [[bin]] for each of your Rust files, and changes nothing else here.
[package]
name = "practice"
version = "0.1.0"
edition = "2021"

[workspace]
"""


def folder_of(problem: str) -> Path:
    return HOME / problem


def is_in(language: str | None, path: Path) -> bool:
    return any(language in (None, each.name) for each in languages_of(path))


def sources_of(problem: str, language: str | None = None) -> list[Path]:
    """Every source in the problem's folder, whether written in or not."""
    return [path for path in sorted(folder_of(problem).glob("[!.]*")) if is_in(language, path)]


def files_of(problem: str, language: str | None = None) -> list[Path]:
    """Those that are named after the problem."""
    return [path for path in sources_of(problem, language) if path.stem == problem]


def keep_cargo_package() -> None:
    """Makes practice/ a package. Otherwise Cargo would find ours above it, and run our programs."""
    if IN_HANDOUT or not HOME.is_dir():
        return
    manifest = HOME / "Cargo.toml"
    text = manifest.read_bytes().decode() if manifest.exists() else ""
    additions = [] if text else [MANIFEST]
    for source in sorted(HOME.glob("*/*.rs")):
        name, path = source.stem, json.dumps(source.relative_to(HOME).as_posix())
        if name == source.parent.name and path not in text:
            additions.append(f"\n[[bin]]\nname = {json.dumps(name)}\npath = {path}\n")
    if additions:
        write(manifest, "".join([text, *additions]).encode())
