"""`judge.py bench`: times programs side by side, and checks what they print."""

from __future__ import annotations

import math
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median

from judging.build.languages import languages_of
from judging.build.programs import build, command_program
from judging.build.tools import MissingTool
from judging.commands.options import Options
from judging.commands.shared import our_program, problems_of
from judging.files import scratch_folder
from judging.judge.cases import Batch, PreparedCase, failure_of, prepare_case
from judging.judge.generated import generated_case
from judging.judge.suites import make_suite
from judging.limits import Limits
from judging.load.problem import Problem, Recipe, Referee, Rules
from judging.load.settings import number_of
from judging.paths import TEMPLATE, TESTDATA, program_names
from judging.report import painted, print_detail, print_notes, print_totals
from judging.run.process import run
from judging.run.program import Program, Run
from judging.verdicts import CompileError, JudgeError, Result

HANG_GUARD_SECONDS = 600
FLOOR = "the floor of reading and writing"


@dataclass
class Side:
    """One of the programs that are timed."""

    label: str
    program: Program
    case: PreparedCase
    ours: bool
    runs: list[Run] = field(default_factory=list)
    result: Result = Result("AC")

    def check(self, output: Path) -> Result:
        expected = self.case.answer
        # The very answer needs no checker, which may be slow.
        if self.label == FLOOR or (expected and expected.read_bytes() == output.read_bytes()):
            return Result("AC")
        return self.case.check(output)

    def run_once(self, output: Path) -> Result | None:
        """Runs it, and returns what went wrong. A peer may print in a form of its own."""
        limits = Limits(HANG_GUARD_SECONDS, math.inf, self.case.limits.output_mb)
        finished = run(self.program, limits, self.case.given, output)
        self.runs.append(finished)
        if failure := failure_of(finished):
            return failure
        self.result = self.check(output)
        return self.result if self.ours and not self.result.passed else None

    @property
    def cpu_seconds(self) -> float:
        return median(finished.cpu_seconds for finished in self.runs)

    def describe(self) -> str:
        wall = median(finished.wall_seconds for finished in self.runs)
        peak = max(finished.megabytes or 0 for finished in self.runs)
        remarks = {"AC": "", "PE": "  (white space differs)"}
        remark = remarks.get(self.result.verdict, "  (its output is not the answer)")
        return (
            f"{self.cpu_seconds:8.4f} s CPU {wall:8.4f} s wall {peak:6.1f} MB  {self.label}{remark}"
        )


def our_side(command: str, case: PreparedCase) -> Side:
    name, *args = shlex.split(command)
    return Side(command, our_program(name).with_args(*args), case, ours=True)


def peer_side(baseline: str, folder: Path, case: PreparedCase) -> list[Side]:
    """The peer, if it builds. `baseline` is a source in `folder`, and flags for its compiler."""
    source, *flags = shlex.split(baseline)
    try:
        program = build(folder / source, adapt=lambda sources: sources.flags.extend(flags))
    except (CompileError, MissingTool) as error:
        print(f"  skipped: cannot build the peer {source}; its first lines say what it needs")
        print_detail(str(error).partition("\n")[0])
        return []
    return [Side(source, program, case, ours=False)]


def case_for(key: str, plan: dict[str, str], rules: Rules) -> PreparedCase:
    rules = replace(rules, interactor=None)
    if "check" in plan and rules.oracle:
        rules = replace(rules, checkers=(Referee(rules.oracle, "python", function=plan["check"]),))
    recipe = Recipe(key, plan.get(key, ""), rules)
    return prepare_case(generated_case(recipe, solved="check" not in plan))


def sides_of(name: str, plan: dict[str, str], rules: Rules, peer: str | None) -> list[Side]:
    case = case_for("input", plan, rules)
    sides = [our_side(f"{name} {plan.get('args', '')}".strip(), case)]
    if "baseline_input" in plan:
        case = case_for("baseline_input", plan, rules)
    baseline = plan.get("baseline", "")
    # A program set against itself measures an option or a size, which a peer cannot stand in for.
    if peer and baseline.split()[:1] != [name]:
        sides.append(Side(peer, command_program(peer), case, ours=False))
    elif baseline and languages_of(Path(shlex.split(baseline)[0])):
        sides += peer_side(baseline, TESTDATA / name, case)
    elif baseline not in ("", "copy"):  # which names the floor
        sides.append(our_side(baseline, case))
    return sides


def ratios(ours: Side, theirs: Side, work_ratio: float) -> str:
    pairs = list(zip(ours.runs, theirs.runs))
    cpu = median(b.cpu_seconds / max(a.cpu_seconds, 1e-6) for a, b in pairs) * work_ratio
    wall = median(b.wall_seconds / a.wall_seconds for a, b in pairs) * work_ratio

    def spelled(speedup: float) -> str:
        if speedup < 1:
            return f"takes {1 / max(speedup, 1e-6):,.2f} times as long"
        return f"{speedup:,.{0 if speedup >= 100 else 2}f} times as fast"

    text = f"by CPU {spelled(cpu)}, by wall {spelled(wall)}"
    if work_ratio != 1:
        text += f", for the same work (it does {work_ratio:g} times as much)"
    return text


def measure(sides: list[Side], runs: int) -> tuple[Side, Result] | None:
    """Adds the floor to the sides, and times them all. Returns the first fault."""
    with scratch_folder() as scratch:
        output, floor = scratch / "output", None
        # In turn, so that a change in the machine's load hits all sides alike.
        for _ in range(runs):
            for side in sides:  # which the floor joins after our first run
                if fault := side.run_once(output):
                    return side, fault
                if floor is None:
                    floor = build(TEMPLATE / "floor.rs").with_args(str(output.stat().st_size))
                    sides.append(Side(FLOOR, floor, side.case, ours=False))
    return None


def report(sides: list[Side], fault: tuple[Side, Result] | None, work_ratio: float = 1) -> bool:
    if fault:
        print(f"  {fault[0].label}: {painted(fault[1].verdict, False)}")
        print_detail(fault[1].detail)
        return False
    ours, *others = sides
    print(f"  {ours.describe()}")
    for side in others:
        print(f"  {side.describe()}")
        print(f"    ours: {ratios(ours, side, 1 if side.label == FLOOR else work_ratio)}")
    return True


def print_title(problem: Problem, label: str, runs: int) -> None:
    print(f"{problem.name}/{label}: median of {runs}, limit {problem.rules.limits.seconds:g} s")


def time_plans(problem: Problem, options: Options) -> Iterator[bool]:
    for label, plan in problem.benchmarks.items():
        print_title(problem, label, options.runs)
        work_ratio = number_of(f"{problem.name}: work_ratio", plan.get("work_ratio", "1"))
        sides = sides_of(problem.name, plan, problem.rules, options.vs)
        yield report(sides, measure(sides, options.runs), work_ratio)


def time_cases(problem: Problem, options: Options, scratch: Path) -> Iterator[bool]:
    """Times each case that any solution would be fed, and reports the slowest first."""
    suite, timed = make_suite(problem, scratch), []
    for case in suite.cases:
        if not isinstance(case.mode, Batch) or case.mode.file_io:
            suite.skipped[case.name] = "only a case that is fed through stdin can be timed"
            continue
        sides = [our_side(problem.name, case)]
        if options.vs:
            sides.append(Side(options.vs, command_program(options.vs), case, ours=False))
        timed.append((sides, measure(sides, options.runs)))
    for sides, fault in sorted(timed, key=lambda each: -each[0][0].cpu_seconds):
        print_title(problem, sides[0].case.name, options.runs)
        yield report(sides, fault)
    print_notes(f"not timed: {name}: {reason}" for name, reason in suite.skipped.items())


def main(options: Options) -> int:
    if options.vs and len(options.problems) != 1:
        raise JudgeError("--vs needs exactly one PROBLEM")
    outcomes: list[bool] = []
    with scratch_folder() as scratch:
        for problem in problems_of(options, options.problems, scratch):
            if problem.benchmarks:
                outcomes += time_plans(problem, options)
            elif options.problems or problem.name in program_names():
                outcomes += time_cases(problem, options, scratch)
    if not outcomes:
        raise JudgeError("nothing to measure: there is no case, and no [bench NAME] in problem.ini")
    return print_totals(outcomes.count(True), outcomes.count(False))
