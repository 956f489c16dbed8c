"""Decides, once, how each case is judged."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from pathlib import Path

from judging.judge.checkers import Testlib
from judging.judge.comparisons import Comparison
from judging.judge.referees import Batch, Case, Interactive
from judging.load.encoding import ends_unfinished, normalise, open_text
from judging.load.files import Stored
from judging.load.rules import Rules
from judging.paths import shown
from judging.run.process import Limits
from judging.verdicts import JudgeError, Result


def matches(name: str, globs: Sequence[str]) -> bool:
    """A case in a subfolder also goes by the last part of its name."""
    forms = name, name.rpartition("/")[2]
    return any(form == glob or fnmatch(form, glob) for glob in globs for form in forms)


def is_reserved(name: str, rules: Rules) -> bool:
    return matches(name, rules.own_only)


def read_args(path: Path | None) -> tuple[str, ...]:
    if path is None:
        return ()
    try:
        with open_text(path) as file:
            return tuple(shlex.split(file.read()))
    except ValueError as error:
        raise JudgeError(f"cannot read {shown(path)}: {error}") from None


@dataclass(frozen=True)
class CaseMaker:
    rules: Rules
    # Whether the program is one of src/bin, which promise their exact bytes and messages.
    own: bool = False
    # Where files from elsewhere are copied to in UTF-8 and LF. Ours are fed byte for byte.
    tidy_into: Path | None = None

    def tidied(self, stored: Stored) -> Stored:
        def clean(path: Path) -> Path:
            return normalise(path, self.tidy_into) if self.tidy_into else path

        return replace(
            stored,
            given=stored.given if stored.message else clean(stored.given),  # bad input stays bad
            answer=stored.answer and clean(stored.answer),
            message=stored.message and clean(stored.message),
        )

    def live(self, stored: Stored) -> Case:
        rules, interactor = self.rules, self.rules.interactor
        assert interactor is not None

        def compare_if_written(given: Path, output: Path, answer: Path | None) -> Result:
            written = answer and output.stat().st_size
            return rules.comparison(given, output, answer) if written else Result("AC")

        check = (rules.checker or compare_if_written) if isinstance(interactor, Testlib) else None
        referee = Interactive(interactor, check)
        return Case(stored.name, stored.given, stored.answer, rules.limits, referee)

    def make(self, stored: Stored) -> Case:
        rules = self.rules
        if not (stored.answer or stored.message or rules.checker or rules.interactor):
            raise JudgeError(
                f"{shown(stored.given)} has no .out, .ans, .err, checker or interactor"
            )
        stored = self.tidied(stored)
        edge = stored.message or stored.args or (stored.answer and is_reserved(stored.name, rules))
        if rules.interactor and not edge:
            # A transcript records our program's choices; any other solution has to play.
            replayable = rules.checker or (self.own and stored.answer)
            if isinstance(rules.interactor, Testlib) or not replayable:
                return self.live(stored)

        exact = self.own and not self.tidy_into
        comparison = Comparison() if edge else rules.comparison
        # An expected file from elsewhere without its final newline says nothing about that newline.
        if (
            self.tidy_into
            and comparison.style == "exact"
            and stored.answer
            and ends_unfinished(stored.answer)
        ):
            comparison = Comparison("unfinished")
        message = stored.message.read_bytes() if stored.message else b"" if exact else None
        referee = Batch(
            comparison if edge else rules.checker or comparison,
            rules.file_io,
            read_args(stored.args),
            stored.args and stored.args.parent,
            message,
            2 if message and not message.startswith(b"warning") else 0,
        )
        return Case(stored.name, stored.given, stored.answer, rules.limits, referee)


def for_our_program(rules: Rules) -> Rules:
    """Exact bytes, and only a guard against hangs: a busy machine must not fail the tests."""
    guard = Limits(max(30, 10 * rules.limits.seconds), 4096, rules.limits.output_mb)
    inexact = rules.comparison.absolute is not None
    return replace(rules, limits=guard, comparison=rules.comparison if inexact else Comparison())
