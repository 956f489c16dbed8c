"""What the commands take from their common flags."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from judging.build.programs import build
from judging.load.rules import RULE_KEYS
from judging.load.suites import Request
from judging.paths import ROOT, cache_folder, source_of
from judging.run.process import Program
from judging.run.sandbox import Sandbox, open_sandbox
from judging.verdicts import CompileError


def rule_flags(options: Namespace) -> dict[str, str]:
    values = {key: getattr(options, key, None) for key in RULE_KEYS}
    return {key: str(value) for key, value in values.items() if value is not None}


def request_of(options: Namespace, problems: list[str], own: bool = False) -> Request:
    patterns = getattr(options, "case", None) or ()
    return Request(problems, options.data, rule_flags(options), patterns, own)


def sandbox_hiding(*paths: Path | None, remedy: str) -> Sandbox:
    secrets = [ROOT, Path.home(), cache_folder("programs").parent, *filter(None, paths)]
    return open_sandbox(secrets, remedy)


def our_program(name: str) -> Program:
    return build(source_of(name))


def built_or_refused(source: Path, sandbox: Sandbox | None = None) -> Program | str:
    """The program, or the compiler's message."""
    try:
        return build(source, sandbox)
    except CompileError as error:
        return str(error)
