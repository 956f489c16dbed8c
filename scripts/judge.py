#!/usr/bin/env python3
"""Tests this repository's solutions, or yours. The manual is scripts/README.md."""

from __future__ import annotations

import argparse
import importlib
import sys
from pathlib import Path

from judging.build.languages import LANGUAGES
from judging.commands.cli import Once, add_path, exit_code_of
from judging.load.ini import STYLES
from judging.load.settings import positive_number
from judging.paths import SCRIPTS
from judging.report import painted, print_detail, print_totals
from judging.verdicts import CompileError, JudgeError
from judging.workers import cores

EXAMPLES = """\
judge.py practice                             what is solved, and what is next
judge.py practice fliptile                    start that problem; after that, judge your file
judge.py practice fliptile --hint             its first hint
judge.py test                                 every program on its cases
judge.py test fliptile --solution my.cpp      your solution on our cases
judge.py test --solution my.py --data DIR     your solution on any folder of pairs
judge.py test fliptile --solution my.cpp --debug    find the line of an overflow
judge.py stress fliptile --solution my.rs     find a small input that breaks it
judge.py stress --solution my.cpp --brute slow.py --generator gen.py
judge.py grade fliptile --submissions homework.zip --csv marks.csv
judge.py grade magic_trick fliptile --submissions hw.zip --roster class.csv --feedback back
judge.py grade fliptile --submissions hw.zip --corrections mine.csv --gradebook term.csv
judge.py export fliptile --format icpc --output fliptile.zip
judge.py verify fliptile                      check the inputs and the sample solutions
judge.py check my.rs                          will it build on a judge?
judge.py check --fix                          copy the template's reader into every file
judge.py bench lights_out --vs ./a.out        time ours against a peer
judge.py new my_problem                       start a problem of your own
judge.py new --listen                         start the problem that you click in the browser
"""
EXIT_CODES = "exit codes: 0 all passed, 1 a solution failed, 2 wrong use or broken data"
ELSEWHERE = {"grade": "marking.command", "export": "exporting.command"}


def module_of(command: str) -> str:
    return ELSEWHERE.get(command, f"judging.commands.{command}")


def is_present(command: str) -> bool:
    """A handout has only the package `judging`."""
    return (SCRIPTS / f"{module_of(command).replace('.', '/')}.py").is_file()


def epilog(command: str = "") -> str:
    lines = [line for line in EXAMPLES.splitlines() if line.startswith(f"judge.py {command}")]
    lines = [line for line in lines if is_present(line.split()[1])]
    return "\n  ".join(["examples:", *lines]) + f"\n\n{EXIT_CODES}"


def positive_count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def add_solution(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    add_path(which, "--solution", "FILE", "Rust, C, C++, Python, Java or JavaScript source")
    which.add_argument("--command", action=Once, metavar="CMD", help="any command, run from here")
    add_debug(parser)


def add_case(parser: argparse.ArgumentParser) -> None:
    summary = "only these cases; may be repeated"
    parser.add_argument("--case", action="append", metavar="GLOB", help=summary)


def add_debug(parser: argparse.ArgumentParser) -> None:
    summary = "build with the language's own checks, and show the faulty line"
    parser.add_argument("--debug", action="store_true", help=summary)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    summary = "how many run at once (default: one a core)"
    parser.add_argument("--jobs", type=positive_count, default=cores(), metavar="N", help=summary)


def add_lenient(parser: argparse.ArgumentParser) -> None:
    summary = "build the C and C++ that Dev-C++ or Visual Studio would"
    parser.add_argument("--lenient", action="store_true", help=summary)


def add_rules(parser: argparse.ArgumentParser) -> None:
    rules = parser.add_argument_group("rules, which override the problem's own")
    add_path(rules, "--data", "PATH", "a folder or a zip: cases, or a judge's package")
    rules.add_argument("--time-limit", type=positive_number, metavar="S", help="CPU time")
    rules.add_argument("--memory-limit", type=positive_number, metavar="MB", help="peak resident")
    rules.add_argument("--compare", choices=STYLES, help="which white space matters")
    rules.add_argument("--tolerance", metavar="E", help="for numbers, absolute or relative")
    add_path(rules, "--checker", "FILE", "a Python helper or a testlib program")
    add_path(rules, "--interactor", "FILE", "likewise")
    rules.add_argument("--file-io", metavar="NAME", help="the program uses NAME.in and NAME.out")


def make_parser() -> argparse.ArgumentParser:
    raw = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, epilog=epilog(), formatter_class=raw)
    commands = parser.add_subparsers(required=True, metavar="COMMAND", dest="module")

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        if not is_present(name):
            summary = "no part of a handout"
        return commands.add_parser(
            name, help=summary, description=summary, epilog=epilog(name), formatter_class=raw
        )

    practice = add("practice", "work through the course, one problem at a time")
    practice.add_argument("problem", nargs="?", metavar="PROBLEM", help="default: list them all")
    summary = "of the starter (default: rust), and of the file to judge"
    practice.add_argument("--language", choices=[each.name for each in LANGUAGES], help=summary)
    add_case(practice)
    summary = "print one hint (default: the first)"
    practice.add_argument(
        "--hint", nargs="?", const=1, type=positive_count, metavar="N", help=summary
    )
    summary = "the hint's language (default: Chinese if your locale is, and else English)"
    practice.add_argument("--in", dest="hint_language", choices=("en", "zh"), help=summary)
    add_debug(practice)
    add_jobs(practice)

    test = add("test", "run programs on stored cases")
    test.add_argument("problems", nargs="*", metavar="PROBLEM", help="default: all")
    add_solution(test)
    add_case(test)
    add_jobs(test)
    test.add_argument("--sandbox", action="store_true", help="build and run under bubblewrap")
    add_lenient(test)
    add_rules(test)

    stress = add("stress", "run a program on random inputs")
    stress.add_argument("problem", nargs="?", metavar="PROBLEM")
    add_solution(stress)
    add_path(stress, "--brute", "FILE", "a slow but sure solution")
    add_path(stress, "--generator", "FILE", "prints an input, given a seed and a size (1 to 100)")
    stress.add_argument("--seed", type=int, metavar="N", help="default: a fresh one")
    stress.add_argument(
        "--runs", type=positive_count, default=200, metavar="N", help="default: 200"
    )
    add_rules(stress)

    grade = add("grade", "mark a class")
    grade.add_argument("problems", nargs="*", metavar="PROBLEM", help="ours, or folders in --data")
    summary = "a folder or an archive, as the platform exports it; repeat it for later work"
    grade.add_argument(
        "--submissions", type=Path, action="append", required=True, metavar="PATH", help=summary
    )
    add_path(grade, "--roster", "FILE", "the class, as CSV with a column 学号 or ID, 姓名 or name")
    summary = (
        "where the student's name stands in a path, such as 'answers/{student}'; may be repeated"
    )
    grade.add_argument("--layout", action="append", metavar="PATTERN", help=summary)
    add_path(
        grade, "--corrections", "FILE", "your last word, as CSV: path,student,problem,score,note"
    )
    add_path(grade, "--files", "FILE", "write what became of each file, as CSV")
    add_path(
        grade, "--gradebook", "FILE", "write the roster with a score and a note for each problem"
    )
    add_path(grade, "--feedback", "DIR", "write a file to hand back to each student")
    add_lenient(grade)
    add_path(grade, "--csv", "FILE", "write the marks for a spreadsheet")
    add_path(grade, "--json", "FILE", "write the marks with each failure's reason")
    add_jobs(grade)
    grade.add_argument("--no-sandbox", action="store_true", help="trust the students' code")
    add_rules(grade)

    export = add("export", "write a problem as a package for another judge")
    export.add_argument("problem", nargs="?", metavar="PROBLEM", help="ours, or a folder in --data")
    add_path(export, "--data", "PATH", "a problem of your own")
    export.add_argument("--format", required=True, choices=("icpc", "hydro", "flat"))
    add_path(export, "--output", "FILE.zip", "the package to write", True)

    verify = add("verify", "check a problem's inputs, and the verdicts of its sample solutions")
    verify.add_argument("problems", nargs="*", metavar="PROBLEM", help="default: all")
    add_jobs(verify)
    add_rules(verify)

    check = add("check", "tell whether files build on a judge")
    check.add_argument(
        "sources", nargs="*", type=Path, metavar="FILE.rs", help="or a PROBLEM; default: all"
    )
    check.add_argument("--fix", action="store_true", help="rewrite the reader from the template")

    bench = add("bench", "measure speed and memory side by side")
    bench.add_argument("problems", nargs="*", metavar="PROBLEM", help="default: all")
    bench.add_argument("--vs", metavar="CMD", help="the peer, in place of the default baseline")
    bench.add_argument("--runs", type=positive_count, default=5, metavar="N", help="default: 5")

    new = add("new", "create a starter file and its test folder")
    new.add_argument("name", nargs="?", metavar="NAME")
    new.add_argument("--bare", action="store_true", help="for a contest: no oracle and no lesson")
    summary = "take a problem or a contest from Competitive Companion (default: port 10043)"
    new.add_argument("--listen", nargs="?", const=10043, type=int, metavar="PORT", help=summary)
    return parser


def perform() -> int:
    arguments = vars(make_parser().parse_args())
    name = arguments.pop("module")
    if not is_present(name):
        raise JudgeError(f"{name} is for teachers and setters, and is no part of a handout")
    # Only the command that runs is imported, since start-up is much of a short run.
    command = importlib.import_module(module_of(name))
    try:
        return int(command.main(command.Options(**arguments)))
    except CompileError as error:
        print(painted("CE", False))
        print_detail(str(error))
        return print_totals(0, 1)


if __name__ == "__main__":
    sys.exit(exit_code_of(perform))
