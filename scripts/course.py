#!/usr/bin/env python3
"""Turns the lessons into a web site, and problems into a handout. See manual/teacher.md."""

from __future__ import annotations

import argparse
import sys

from courseware.handout import write_handout
from courseware.site import write_site
from judging.commands.cli import add_path, exit_code_of

EPILOG = """\
examples:
  course.py site --output course
  course.py handout magic_trick fliptile --output handout1.zip
  course.py handout --data my_problem --output handout2.zip

exit codes: 0 written, 2 wrong use, broken data or a missing tool"""


def make_parser() -> argparse.ArgumentParser:
    raw = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, epilog=EPILOG, formatter_class=raw)
    commands = parser.add_subparsers(required=True, metavar="COMMAND", dest="command")

    summary = "write the whole course as static pages"
    site = commands.add_parser("site", help=summary, description=summary)
    add_path(site, "--output", "DIR", "the folder to write", True)

    summary = "write a zip for students: statements, starter files, samples and the judge"
    handout = commands.add_parser("handout", help=summary, description=summary)
    handout.add_argument(
        "problems", nargs="*", metavar="PROBLEM", help="ours, or folders in --data"
    )
    add_path(handout, "--data", "PATH", "a problem of your own, or a folder of them")
    add_path(handout, "--output", "FILE.zip", "the zip to write", True)
    handout.add_argument("--all-cases", action="store_true", help="add the hidden cases")
    return parser


def perform() -> int:
    options = make_parser().parse_args()
    if options.command == "site":
        write_site(options.output)
    else:
        write_handout(options.problems, options.data, options.all_cases, options.output)
    return 0


if __name__ == "__main__":
    sys.exit(exit_code_of(perform))
