"""`judge.py verify`: are the inputs fair, and does each sample solution get its verdict?"""

from __future__ import annotations

import re
from argparse import Namespace
from pathlib import Path

from judging.build.languages import MissingTool
from judging.build.programs import can_build
from judging.commands.shared import built_or_refused, request_of
from judging.judge.referees import Case
from judging.load.encoding import read_text, source_text
from judging.load.files import listed
from judging.load.package import unsupported
from judging.load.suites import Suite, load
from judging.paths import scratch_folder
from judging.report.lines import painted, print_detail, print_notes, print_totals
from judging.verdicts import visible
from judging.workers import in_order

WRONG, SLOW, CRASHED = {"WA", "PE"}, {"TLE"}, {"RE", "MLE"}
# For each folder, the verdicts of which a solution must get one.
REQUIRED = {
    "accepted": set(),
    "wrong_answer": WRONG | {"OLE"},
    "time_limit_exceeded": SLOW,
    "run_time_error": CRASHED,
    "rejected": WRONG | SLOW | CRASHED | {"OLE"},
    "brute_force": SLOW | CRASHED,
}
NAMED_CASE = re.compile(r"Fails the case `([^`]+)`")

Finding = tuple[str, str]  # "ok", "FAIL" or "skipped", and what there is to say


def check_inputs(suite: Suite) -> Finding:
    oracle = suite.rules.oracle
    if oracle is None or not oracle.defines("validate"):
        return "skipped", "only an oracle's validate function is run, and there is none"
    for case in suite.cases:
        if reason := oracle.unfairness(read_text(case.given)):
            return "FAIL", f"{case.name}: {reason}"
    return "ok", f"{len(suite.cases)} valid"


def cases_for(source: Path, suite: Suite) -> list[Case]:
    """A solution that names the case which catches it is held to that case."""
    named = NAMED_CASE.search(source_text(source)) if source.is_file() else None
    return [case for case in suite.cases if not named or case.name == named[1]]


def check_solution(source: Path, suite: Suite, scratch: Path) -> Finding:
    required = REQUIRED.get(source.parent.name)
    if required is None:
        return "skipped", "its folder names no verdict"
    if not can_build(source):
        return "skipped", "not a language that the judge builds"
    try:
        program = built_or_refused(source)
    except MissingTool as missing:
        return "skipped", str(missing)
    if isinstance(program, str):
        return "FAIL", f"CE\n{program}"
    slowest, other, cases = 0.0, None, cases_for(source, suite)
    if not cases:
        return "FAIL", "the case that it names does not exist"
    for case in cases:
        result = case.judge(program, scratch)
        slowest = max(slowest, result.seconds)
        if result.verdict in required:
            return "ok", f"{result.verdict} on {case.name}"
        if not result.passed:
            other = other or f"{result.verdict} on {case.name}\n{result.detail}"
            # As in ICPC packages, a slow or crashing solution may be wrong too.
            if not required & (SLOW | CRASHED):
                break
    if other or required:
        return "FAIL", other or f"AC on {cases[0].name if len(cases) == 1 else 'every case'}"
    return "ok", f"AC, at most {slowest:.2f} s"


def solutions_of(suite: Suite) -> list[Path]:
    homes = filter(Path.is_dir, (suite.folder / "solutions", suite.folder / "submissions"))
    listing = suite.folder / "submissions" / "submissions.yaml"
    if listing.exists() and (found := re.search(r"\b(permitted|required):", source_text(listing))):
        raise unsupported(found[1], listing)
    folders = [folder for home in homes for folder in listed(home) if folder.is_dir()]
    return [path for folder in folders for path in listed(folder) if not path.name.startswith(".")]


def main(options: Namespace) -> int:
    with scratch_folder() as scratch:
        suites = load(request_of(options, options.problems), scratch)
        tasks = [
            (suite, source)
            for suite in suites
            if suite.cases
            for source in (None, *solutions_of(suite))
        ]

        def check(task: tuple[Suite, Path | None]) -> Finding:
            suite, source = task
            return check_solution(source, suite, scratch) if source else check_inputs(suite)

        marks = []
        for (suite, source), (mark, remark) in zip(tasks, in_order(check, tasks, options.jobs)):
            if source is None:
                print(f"{visible(suite.name)}:")
                print_notes(suite.notes if options.data else (), suite.skipped)
            subject = f"{source.parent.name}/{source.name}" if source else "inputs"
            headline, _, detail = remark.partition("\n")
            print(
                f"  {painted(f'{mark:7}', mark != 'FAIL')} {visible(subject)}: {visible(headline)}"
            )
            print_detail(detail)
            marks.append(mark)
    return print_totals(marks.count("ok"), marks.count("FAIL"), marks.count("skipped"))
