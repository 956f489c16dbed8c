#!/usr/bin/env python3
"""Tests this repository's solutions, or yours. The manual is scripts/README.md."""

from __future__ import annotations

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from judging import bench_command, check_command, new_command, stress_command, test_command
from judging.problem import positive_number
from judging.verdicts import CompileError, JudgeError, painted, print_detail, print_totals

EXAMPLES = """\
judge.py test                                every program on its cases
judge.py test fliptile --solution my.rs      your solution on our cases
judge.py test --command ./a.out --data DIR   any program on any folder of pairs
judge.py stress fliptile --solution my.rs    find a small input that breaks it
judge.py check my.rs                         will it build on a judge?
judge.py check --fix                         copy the template's reader into src/bin
judge.py bench lights_out --vs ./a.out       time ours against a peer
judge.py new my_problem                      start a problem of your own
"""
EXIT_CODES = "exit codes: 0 all passed, 1 a solution failed, 2 wrong use or broken data"


def epilog(command: str = "") -> str:
    lines = [line for line in EXAMPLES.splitlines() if line.startswith(f"judge.py {command}")]
    return "\n  ".join(["examples:", *lines]) + f"\n\n{EXIT_CODES}"


def positive_count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def add_solution_options(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--solution", type=Path, metavar="FILE.rs", help="judge this Rust file")
    which.add_argument("--command", metavar="CMD", help="judge this command, in any language")
    parser.add_argument("--time-limit", type=positive_number, metavar="S", help="wall-clock")
    parser.add_argument("--memory-limit", type=positive_number, metavar="MB", help="peak resident")


def make_parser() -> argparse.ArgumentParser:
    raw = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, epilog=epilog(), formatter_class=raw)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        name: str, action: Callable[[argparse.Namespace], int], summary: str
    ) -> argparse.ArgumentParser:
        command = commands.add_parser(
            name, help=summary, description=summary, epilog=epilog(name), formatter_class=raw
        )
        command.set_defaults(action=action)
        return command

    test = add("test", test_command.main, "run programs on stored cases")
    test.add_argument("problems", nargs="*", metavar="PROBLEM", help="default: all")
    test.add_argument("--data", type=Path, metavar="DIR", help="a folder of pairs, or of folders")
    add_solution_options(test)

    stress = add("stress", stress_command.main, "run a program on random inputs")
    stress.add_argument("problem", metavar="PROBLEM")
    stress.add_argument("--seed", type=int, metavar="N", help="default: a fresh one")
    stress.add_argument(
        "--runs", type=positive_count, default=200, metavar="N", help="default: 200"
    )
    add_solution_options(stress)

    check = add("check", check_command.main, "tell whether files build on a judge")
    check.add_argument("files", nargs="*", type=Path, metavar="FILE.rs", help="default: src/bin")
    check.add_argument("--fix", action="store_true", help="rewrite the reader from the template")

    bench = add("bench", bench_command.main, "measure speed and memory side by side")
    bench.add_argument("problems", nargs="*", metavar="PROBLEM", help="default: all")
    bench.add_argument("--vs", metavar="CMD", help="the peer, in place of the default baseline")
    bench.add_argument("--runs", type=positive_count, default=5, metavar="N", help="default: 5")

    new = add("new", new_command.main, "create a starter file and its test folder")
    new.add_argument("name", metavar="NAME")
    return parser


def main() -> int:
    options = make_parser().parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    # As with Ctrl-C, unwinding is what ends the solution's processes.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    try:
        return int(options.action(options))
    except CompileError as error:
        print(painted("CE", False))
        print_detail(str(error))
        return print_totals(0, 1)
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (JudgeError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
