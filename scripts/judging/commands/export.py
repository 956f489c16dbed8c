"""`judge.py export`: writes one of our problems as a package for another judge."""

from __future__ import annotations

import zipfile
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from judging.commands.verify import cases_for, check_inputs, solutions_of
from judging.export.formats import FORMATS, Problem
from judging.export.statements import read_statements
from judging.judge.checkers import Testlib
from judging.judge.referees import Batch
from judging.load.suites import Request, load
from judging.paths import TESTDATA, scratch_folder, shown, source_of
from judging.report.lines import print_notes
from judging.verdicts import JudgeError


def gather(name: str, scratch: Path) -> Problem:
    ours, statements = source_of(name), read_statements(TESTDATA / name)
    (suite,) = load(Request([name]), scratch)
    rules, notes = suite.rules, []
    if rules.checker and rules.interactor and not isinstance(rules.interactor, Testlib):
        suite.cases = [case for case in suite.cases if isinstance(case.referee, Batch)]
        rules = replace(rules, interactor=None)
        notes.append("a package has a checker or an interactor, so the live cases are left out")
    mark, fault = check_inputs(suite)
    if mark == "FAIL":
        raise JudgeError(f"an input is not fair: {fault}")
    cases = sorted(suite.cases, key=lambda case: case.name != "sample")
    solutions = [path for path in solutions_of(suite) if path.is_file() and cases_for(path, suite)]
    problem = Problem(name, rules, cases, statements, ours, solutions, notes)
    problem.refuse("the time limit for one language", rules.limits.language_seconds)
    problem.refuse("both the checker and the interactor", rules.checker and rules.interactor)
    return problem


def main(options: Namespace) -> int:
    with scratch_folder() as scratch:
        problem = gather(options.problem, scratch)
        files = dict(FORMATS[options.format](problem))  # first, so that a refusal writes nothing
        with zipfile.ZipFile(options.output, "w") as package:
            for name, content in files.items():
                # It is dated 1980, so that the same tree gives the same zip.
                entry = zipfile.ZipInfo(name)
                entry.external_attr = (0o100755 if name.endswith(".py") else 0o100644) << 16
                data = content.read_bytes() if isinstance(content, Path) else content
                package.writestr(entry, data, zipfile.ZIP_DEFLATED)
    print(f"wrote {shown(options.output)}, with {len(problem.cases)} cases")
    print_notes(problem.notes)
    return 0
