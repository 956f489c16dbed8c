"""`judge.py grade`: marks a class."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from judging.build.languages import languages_of
from judging.commands.options import Options as JudgingOptions
from judging.commands.shared import require_true_names, sandbox_hiding, suites_of
from judging.encoding import source_text
from judging.files import copies_of, save, scratch_folder
from judging.judge.soundness import require_sound
from judging.judge.suites import Suite
from judging.load.problems import names_in_data
from judging.load.starters import digest_of, starter_recogniser, tool_files
from judging.paths import problem_names, shown
from judging.report import print_notes
from judging.run.system import command_of, warm_up
from judging.verdicts import JudgeError, first_few, visible
from judging.workers import as_finished
from marking.attribution import attribute
from marking.closing import closing_lines
from marking.corrections import read_corrections
from marking.fates import Fate, fate_of_unused
from marking.feedback import write_feedback
from marking.gradebook import Gradebook, locked, roster_in
from marking.grader import Grader
from marking.layouts import Layout
from marking.marks import Row
from marking.names import Problems
from marking.roster import Roster, read_roster
from marking.sheet import (
    TIMES_IN_JSON,
    FileRow,
    Sheet,
    as_csv,
    as_json,
    as_table_of_files,
    print_table,
)
from marking.table import Attribution, Student
from marking.unpacking import unpack_submissions


@dataclass(frozen=True)
class Options(JudgingOptions):
    submissions: Sequence[Path] = ()
    roster: Path | None = None
    layout: Sequence[str] | None = None
    corrections: Path | None = None
    no_sandbox: bool = False
    # What is written.
    csv: Path | None = None
    json: Path | None = None
    files: Path | None = None
    gradebook: Path | None = None
    feedback: Path | None = None


def outputs_of(options: Options) -> list[Path]:
    return [path for path in (options.csv, options.json, options.files, options.gradebook) if path]


def check_outputs(options: Options) -> None:
    """Refuses what cannot be written before the class is marked, and not after."""
    files = [path.resolve() for path in (*outputs_of(options), options.corrections) if path]
    roster = options.roster and options.roster.resolve()
    if roster and not (options.gradebook and options.gradebook.resolve() == roster):
        files.append(roster)
    if len(set(files)) < len(files):
        flags = "--csv, --json, --files, --gradebook, --corrections and --roster"
        raise JudgeError(f"{flags} must name different files; only the roster may be the gradebook")
    if options.feedback:
        home = next(filter(Path.exists, (options.feedback, *options.feedback.absolute().parents)))
        if not (home.is_dir() and os.access(home, os.W_OK)):
            raise JudgeError(f"cannot write to {shown(options.feedback)}")
    for path in outputs_of(options):
        is_device = path.exists() and not (path.is_file() or path.is_dir())  # such as /dev/stdout
        is_locked = path.exists() and not os.access(path, os.W_OK)
        if path.is_dir() or is_locked or not (is_device or os.access(path.parent, os.W_OK)):
            raise JudgeError(f"cannot write {shown(path)}")


def graded_suites(loaded: Sequence[Suite], options: Options) -> list[Suite]:
    suites = [suite for suite in loaded if suite.cases]
    require_true_names([suite.problem for suite in suites], options.data)
    names = {suite.problem.name for suite in suites}
    if lacking := [name for name in options.problems if name not in names]:
        raise JudgeError(f"no cases for {lacking[0]}")
    return suites


def recogniser_of_handed_out(suites: Sequence[Suite]) -> Callable[[str], bool]:
    """A test of whether code is as a handout of these problems would hold it."""
    is_starter = starter_recogniser([suite.problem.folder for suite in suites])
    public = (path for suite in suites for path in suite.problem.public)
    ours = [*tool_files(), *public]
    digests = {digest_of(source_text(path)) for path in ours if languages_of(path)}
    return lambda code: digest_of(code) in digests or is_starter(code)


def attribution_of(
    options: Options, suites: Sequence[Suite], roster: Roster | None, scratch: Path
) -> Attribution:
    graded = [suite.problem.name for suite in suites]
    others = names_in_data(options.data, scratch) if options.data else problem_names()
    problems = Problems(graded, others if options.problems else ())
    layouts = [Layout(pattern, problems) for pattern in options.layout or ()]
    corrections = read_corrections(options.corrections, graded) if options.corrections else []
    wanted = {correction.path.rpartition("/")[2] for correction in corrections if correction.path}
    is_unchanged = recogniser_of_handed_out(suites)
    exports = [
        unpack_submissions(path, is_unchanged, scratch, wanted)
        for path in dict.fromkeys(options.submissions)
    ]
    ours = filter(None, (*outputs_of(options), options.roster, options.corrections))
    return attribute(exports, problems, roster, layouts, corrections, list(map(copies_of, ours)))


def show_progress(done: int, total: int) -> None:
    with suppress(OSError):  # a closed pipe must not stop the marking
        if sys.stderr.isatty():
            print(f"graded {done} of {total}", end="\r" if done < total else "\n", file=sys.stderr)
        elif 10 * done // total > 10 * (done - 1) // total:
            print(f"graded {done} of {total}", file=sys.stderr)


def rows_as_marked(
    grader: Grader, students: Sequence[Student], jobs: int
) -> Iterator[tuple[int, Row]]:
    """Each row with its place. One that the machine may have spoilt is made again, by itself."""
    again = []
    with closing(as_finished(grader.row, students, jobs)) as coming:
        for index, outcome in coming:
            if isinstance(outcome, Exception) or outcome.may_be_the_machine:
                again.append(index)
            else:
                yield index, outcome
    for index in again:
        yield index, grader.row(students[index])


def file_rows(attribution: Attribution, rows: Sequence[Row]) -> Iterator[FileRow]:
    fates = {path: fate for row in rows for path, fate in row.fates.items()}
    for line in attribution.lines:
        if line.student:
            yield FileRow(
                line.path, line.student.name, fates.get(line.path, Fate("not yet marked"))
            )
        else:
            yield FileRow(line.path, "", fate_of_unused(line))


def report(sheet: Sheet, suites: Sequence[Suite], roster: Roster | None, options: Options) -> Sheet:
    """Writes the files first, so that a closed pipe loses no marks. Each is tried.

    It returns the sheet with a flag on each mark that differs from its cell in the gradebook.
    """
    notes, errors = [], []
    if options.gradebook:
        try:
            with locked(options.gradebook):
                book = Gradebook(options.gradebook, roster, list(sheet.cases))
                sheet = book.enter(sheet, takes_newcomers=not options.roster)
                notes += save(options.gradebook, book.content())
        except JudgeError as error:
            errors.append(str(error))
    forms = (options.csv, as_csv), (options.json, as_json), (options.files, as_table_of_files)
    for path, form in forms:
        try:
            notes += save(path, form(sheet), TIMES_IN_JSON) if path else []
        except JudgeError as error:
            errors.append(str(error))
    try:
        if options.feedback:
            notes += write_feedback(options.feedback, sheet.rows, suites)
    finally:
        print_table(sheet)
        print_notes(notes)
    if errors:
        raise JudgeError("\n".join(errors))
    return sheet


def closing_notes(attribution: Attribution, sheet: Sheet, options: Options) -> Iterator[str]:
    if options.file_io and len(sheet.cases) > 1:
        remedy = "if each has its own, give each a problem.ini with file_io = NAME under [problem]"
        yield f"--file-io {options.file_io} names the files of every problem; {remedy}"
    others = [
        line.path
        for line in attribution.lines
        if not (line.student or line.passed_over or line.is_work)
    ]
    if others:
        yield f"not taken for students: {first_few(others)}"
    strays = [row.student for row in sheet.rows if row.enrolled is None]
    if options.gradebook and options.roster and strays:
        yield f"not on the roster, and so not in the gradebook: {first_few(strays)}"


def print_layouts(attribution: Attribution) -> None:
    for path, patterns in attribution.layouts.items():
        flags = command_of(word for pattern in patterns for word in ("--layout", pattern))
        print(visible(f"{path} is read as {flags}"))


def main(options: Options) -> int:
    if not (options.problems or options.data):
        raise JudgeError("name the PROBLEM, or give --data PATH")
    check_outputs(options)
    roster = read_roster(options.roster) if options.roster else roster_in(options.gradebook)
    with scratch_folder() as scratch:
        secrets = options.data, options.feedback, *options.submissions, scratch
        remedy = "pass --no-sandbox"
        sandbox = None if options.no_sandbox else sandbox_hiding(*secrets, remedy=remedy)
        loaded = suites_of(options, list(dict.fromkeys(options.problems)), scratch)
        suites = graded_suites(loaded, options)
        cases = {suite.problem.name: suite.case_names for suite in suites}
        for suite in suites:
            require_sound(suite)
        if options.gradebook:  # which refuses what it cannot take, before the class is marked
            Gradebook(options.gradebook, roster, list(cases))
        attribution = attribution_of(options, suites, roster, scratch)
        students = attribution.students
        warm_up()
        with suppress(OSError):  # a closed pipe must not stop the marking
            print_layouts(attribution)

        done: dict[int, Row] = {}
        try:
            grader = Grader(dict(zip(cases, suites)), sandbox, options.lenient, scratch)
            for index, row in rows_as_marked(grader, students, options.jobs):
                done[index] = row
                show_progress(len(done), len(students))
        finally:  # Ctrl-C keeps the rows that are finished
            rows = [done[index] for index in sorted(done)]
            sheet = Sheet(cases, rows, list(file_rows(attribution, rows)))
            if rows:
                sheet = report(sheet, suites, roster, options)
    for suite in loaded:
        print_notes(suite.notes, suite.skipped)
    print_notes(closing_notes(attribution, sheet, options))
    print(*map(visible, closing_lines(sheet)), sep="\n")
    for row in sheet.rows:
        for mark in row.marks:
            if mark.score is None:
                raise JudgeError(f"{row.student} could not be graded: {mark.first_failure.detail}")
    return 0
