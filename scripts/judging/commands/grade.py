"""`judge.py grade`: marks a class."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from judging.build.languages import languages_of
from judging.build.programs import with_toolchain
from judging.build.tools import tools_of
from judging.commands.options import Options
from judging.commands.shared import sandbox_hiding, suites_of
from judging.files import scratch_folder
from judging.homework.classes import read_class
from judging.homework.roster import read_roster
from judging.homework.work import Work
from judging.judge.grader import Grader
from judging.judge.marks import Row
from judging.judge.suites import Suite
from judging.paths import shown
from judging.report.backups import family_of, record_of_csv, record_of_json, save
from judging.report.feedback import write_feedback
from judging.report.lines import print_notes
from judging.report.sheet import Sheet, as_csv, as_json, closing_lines, print_table
from judging.run.sandbox import Sandbox
from judging.run.system import warm_up
from judging.verdicts import JudgeError, visible
from judging.workers import as_finished


def check_outputs(options: Options) -> None:
    """Before the class is marked, and not after."""
    files = [path for path in (options.csv, options.json, options.roster) if path]
    if len({path.resolve() for path in files}) < len(files):
        raise JudgeError("--csv, --json and --roster must name different files")
    if options.feedback:
        home = next(filter(Path.exists, (options.feedback, *options.feedback.absolute().parents)))
        if not (home.is_dir() and os.access(home, os.W_OK)):
            raise JudgeError(f"cannot write to {shown(options.feedback)}")
    for path in filter(None, (options.csv, options.json)):
        places = [path] if path.exists() else []
        places += [] if path.exists() and not path.is_file() else [path.parent]
        if path.is_dir() or not all(os.access(place, os.W_OK) for place in places):
            raise JudgeError(f"cannot write {shown(path)}")


def prepare_toolchains(works: Sequence[Work], sandbox: Sandbox | None) -> None:
    """Before anyone is marked, so that a missing compiler is known at once."""
    warm_up()
    sure = (a for work in works for a in work.attempts if a.problem or len(work.attempts) == 1)
    for language in {found for attempt in sure for found in languages_of(attempt.source)}:
        tools_of(language)
        if sandbox:
            with_toolchain(sandbox, language)


def show_progress(done: int, total: int) -> None:
    with suppress(OSError):  # a closed pipe must not stop the marking
        if sys.stderr.isatty():
            print(f"graded {done} of {total}", end="\r" if done < total else "\n", file=sys.stderr)
        elif 10 * done // total > 10 * (done - 1) // total:
            print(f"graded {done} of {total}", file=sys.stderr)


def marked(grader: Grader, works: Sequence[Work], jobs: int) -> Iterator[tuple[int, Row]]:
    """A row that the machine may have spoilt is made again, when nothing else runs."""
    unsettled = []
    with closing(as_finished(grader.row, works, jobs)) as coming:
        for index, outcome in coming:
            if isinstance(outcome, Exception) or not outcome[1]:
                unsettled.append(index)
            else:
                yield index, outcome[0]
    for index in unsettled:
        yield index, grader.row(works[index])[0]


def report(sheet: Sheet, suites: Sequence[Suite], options: Options) -> None:
    # The files come first, so that a closed pipe loses no marks.
    notes, errors = [], []
    forms = (options.csv, as_csv, record_of_csv), (options.json, as_json, record_of_json)
    for path, spell, record_of in forms:
        try:
            notes += save(path, spell(sheet), record_of) if path else []
        except JudgeError as error:
            errors.append(str(error))
    try:
        if options.feedback:
            files = {s.problem.name: [(t.given, t.answer) for t in s.cases] for s in suites}
            write_feedback(options.feedback, sheet, files)
    finally:
        print_table(sheet)
        print_notes(notes)
    if errors:
        raise JudgeError("\n".join(errors))


def main(options: Options) -> int:
    if not (options.problems or options.data):
        raise JudgeError("name the PROBLEM, or give --data PATH")
    check_outputs(options)
    roster = read_roster(options.roster) if options.roster else []
    with scratch_folder() as scratch:
        secrets = options.data, options.feedback, *options.submissions, scratch
        remedy = "pass --no-sandbox"
        sandbox = None if options.no_sandbox else sandbox_hiding(*secrets, remedy=remedy)
        loaded = suites_of(options, list(dict.fromkeys(options.problems)), scratch)
        suites = [suite for suite in loaded if suite.cases]
        cases = {suite.problem.name: [case.name for case in suite.cases] for suite in suites}
        if len(cases) < len(suites) or len({s.problem.folder for s in suites}) < len(suites):
            advice = "give one of them, or name each subfolder as a PROBLEM"
            raise JudgeError(f"{shown(options.data or Path())} holds several problems; {advice}")
        for name in (name for name in options.problems if name not in cases):
            raise JudgeError(f"no cases for {name}")
        ours = [family_of(path) for path in (options.csv, options.json, options.roster) if path]
        works, passed_over = read_class(options.submissions, list(cases), roster, ours, scratch)
        prepare_toolchains(works, sandbox)

        rows: dict[int, Row] = {}
        try:
            grader = Grader(suites, sandbox, options.lenient, scratch)
            for index, row in marked(grader, works, options.jobs):
                rows[index] = row
                show_progress(len(rows), len(works))
        finally:  # Ctrl-C keeps the rows that are finished
            sheet = Sheet(cases, [rows[index] for index in sorted(rows)])
            if rows:
                report(sheet, suites, options)
    for suite in loaded:
        print_notes([*suite.notes, *suite.changes()], suite.skipped)
    print_notes([f"not taken for students: {', '.join(passed_over)}"] * bool(passed_over))
    print(*map(visible, closing_lines(sheet)), sep="\n")
    for row in sheet.rows:
        for mark in (mark for mark in row.marks if mark.score is None):
            raise JudgeError(f"{row.student} could not be graded: {mark.first_failure.detail}")
    return 0
