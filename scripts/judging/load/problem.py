"""A problem as plain data, whatever it was read from."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatch
from pathlib import Path

from judging.limits import Limits

SAMPLES = "sample*"  # the cases that a statement may show


@dataclass(frozen=True)
class Comparison:
    """How an output is held against the expected file."""

    style: str = "exact"
    any_case: bool = False  # of the letters a to z
    # The rest refine the style "tokens".
    absolute: float | None = None
    relative: float | None = None
    same_spaces: bool = False


@dataclass(frozen=True)
class Referee:
    """A checker or an interactor."""

    source: Path
    # "python" for a Python helper. A program is called and heard as the named judge does it:
    # "testlib", "luogu", "hydro", "hustoj" or "kattis".
    convention: str
    flags: tuple[str, ...] = ()
    extra_files: tuple[Path, ...] = ()  # lie where it is built, and where it runs
    function: str = "check"  # of a Python checker


@dataclass(frozen=True)
class Rules:
    limits: Limits = Limits()
    comparison: Comparison = Comparison()
    checkers: tuple[Referee, ...] = ()  # all must accept; they replace the comparison
    interactor: Referee | None = None
    file_io: str = ""
    oracle: Path | None = None  # a Python helper
    model_solution: Path | None = None  # an oracle that is a program
    generator: Path | None = None  # a program, which prints an input for a seed and a size
    own_only: tuple[str, ...] = ()  # globs of the cases that are left out
    exact_output: bool = False  # whether its program in src/bin promises its very bytes
    # For a program of src/bin.
    pinned: tuple[str, ...] = ()  # globs of the cases whose exact answer outranks any referee
    replay: bool = False  # an interactive case is fed from its files, if it has an answer
    quiet: bool = False  # nothing on stderr


@dataclass(frozen=True)
class Case:
    """A case as it is stored."""

    name: str
    given: Path
    answer: Path | None = None
    message: Path | None = None  # the .err file
    args: Path | None = None
    rules: Rules = Rules()

    @property
    def is_reserved(self) -> bool:
        return matches(self.name, self.rules.own_only)


@dataclass(frozen=True)
class Recipe:
    """A case for the oracle to make: one of its functions, and whole-number arguments."""

    name: str
    text: str
    rules: Rules


@dataclass(frozen=True)
class Subtask:
    name: str
    points: float
    cases: tuple[tuple[str, float], ...] = ()  # each with its own points
    kind: str = "min"  # or "max" or "sum": what it makes of the points that its cases earn
    needs: tuple[str, ...] = ()  # it earns nothing unless these are passed
    globs: tuple[str, ...] = ()  # stand for `cases` until the live cases have their names


@dataclass(frozen=True)
class TimeRule:
    """For a package that states no time limit: the slowest solution's time, times a factor."""

    solutions: tuple[Path, ...]
    factor: float
    step: float


@dataclass(frozen=True)
class Problem:
    name: str
    folder: Path
    rules: Rules = Rules()  # for a case that comes from elsewhere, as in a stress test
    cases: Sequence[Case] = ()
    recipes: Sequence[Recipe] = ()
    # The rules whose interactor is asked for live cases, by the prefix of their names.
    live: Mapping[str, Rules] = field(default_factory=dict)
    subtasks: Sequence[Subtask] = ()
    time_rule: TimeRule | None = None
    benchmarks: Mapping[str, dict[str, str]] = field(default_factory=dict)
    margin: float = 1  # how many times over its accepted solutions fit in the time limit
    outside: bool = False  # not from testdata, so saved in any encoding and with any line ends
    public: Sequence[Path] = ()  # the helpers that a handout may hold
    # The headings at which its pages' statement ends: none if they hold nothing else.
    statement_ends: Sequence[str] | None = None
    unread: Sequence[Path] = ()  # files that look like rules or referees, and that nothing names
    skipped: Mapping[str, str] = field(default_factory=dict)  # names, with the reason
    notes: Sequence[str] = ()

    def with_rules(self, change: Callable[[Rules], Rules]) -> Problem:
        return replace(
            self,
            rules=change(self.rules),
            cases=[replace(case, rules=change(case.rules)) for case in self.cases],
            recipes=[replace(recipe, rules=change(recipe.rules)) for recipe in self.recipes],
            live={prefix: change(rules) for prefix, rules in self.live.items()},
        )

    def set_aside(self, reason: str) -> Problem:
        """The problem with nothing to run. Its files and folders are named as skipped."""
        names = [*(case.name for case in self.cases), *(recipe.name for recipe in self.recipes)]
        tops = (name.partition("/")[0] for name in (*names, *self.skipped))
        return Problem(self.name, self.folder, skipped=dict.fromkeys(tops, reason))

    def every_rules(self) -> list[Rules]:
        made = [*(recipe.rules for recipe in self.recipes), *self.live.values()]
        return [self.rules, *(case.rules for case in self.cases), *made]

    @property
    def has_folders_with_other_rules(self) -> bool:
        """Whether a subfolder's rules differ in more than the cases that they reserve."""
        own_only = self.rules.own_only
        return any(replace(each, own_only=own_only) != self.rules for each in self.every_rules())

    @property
    def has_cases(self) -> bool:
        """Whether it has any, or an interactor that may bring some."""
        return bool(self.cases or self.recipes or any(r.interactor for r in self.live.values()))


def matches(name: str, globs: Sequence[str]) -> bool:
    """Whether a glob matches a case. One in a subfolder also goes by the last part of its name."""
    forms = name, name.rpartition("/")[2]
    return any(form == glob or fnmatch(form, glob) for glob in globs for form in forms)
