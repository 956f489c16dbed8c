"""`judge.py check`: will this file build on a judge?"""

from __future__ import annotations

import os
import re
from collections.abc import Container
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from judging.build.languages import RUST
from judging.build.programs import build_as
from judging.build.sources import Sources
from judging.commands.options import Options
from judging.commands.shared import notes_on_learners_files
from judging.files import scratch_folder, write
from judging.load.own_programs import promises_exact_output
from judging.outside import release_of, version_of
from judging.paths import SCRIPTS, SOLUTIONS, TEMPLATE, TESTDATA, program_names, shown, source_of
from judging.report import painted, print_detail, print_notes, print_totals
from judging.run.system import warm_up
from judging.verdicts import CompileError, JudgeError
from judging.workers import cores, in_order

# Each edition, and the first compiler that knows it.
EDITIONS = {"2015": (1, 0), "2018": (1, 31), "2021": (1, 56), "2024": (1, 85)}
TODAYS_EDITIONS = {"2021": "Kattis's tools", "2024": "Luogu and Library Checker"}
LARGEST_SUBMISSION = 50_000  # Luogu's 50 KB, the least among our judges
# Unoptimised, which is quicker and refuses the same files. program.d lists what was read.
COMPILE = (
    "{CHECKED_RUSTC} --edition {dialect} --crate-name program {file}"
    " --emit link=program.exe,dep-info=program.d"
)
# How rustc names what a file lacks when it is alone.
NEEDS = {
    "the crate": r"(?:find crate for|(?:unlinked|undeclared|missing) crate(?: or module)?) `(\w+)`",
    "the module": r"file not found for module `(\w+)`",
    "the file": r"couldn't read `?([^`:]+)",
}


# The blocks that files repeat, and their master copies in the template.
BLOCKS = {"reader": "reader.rs", "grids": "grids.rs", "bulk reader": "bulk.rs"}
RESULT = re.compile(rb"pub fn (\w+).*\) -> (\w+)")


class Check(NamedTuple):
    subject: str
    fault: str = ""


class Build(NamedTuple):
    error: str
    needs: list[str]  # what it takes from outside its own file

    def as_check(self, subject: str) -> Check:
        lines = self.error.splitlines()[:2]
        if advised := re.search(r"(?m)^ *\d+ +[+|] (use (?:std|core)::[\w:]+;)", self.error):
            lines.append(f"rustc advises: {advised[1]}")
        return Check(subject, "\n".join(lines))


def default_compiler() -> str:
    return os.environ.get("RUSTC", "rustc")


def editions_of(compiler: str) -> list[str]:
    """Those that it knows. All if its release is unknown, so that a build says what is wrong."""
    release = release_of(compiler)
    return [edition for edition, since in EDITIONS.items() if not release or since <= release]


def oldest_compiler() -> str:
    """The oldest among the default one, those on the PATH and rustup's toolchains."""
    rustup = Path(os.environ.get("RUSTUP_HOME", Path.home() / ".rustup"))
    on_path = [Path(folder, "rustc") for folder in os.get_exec_path()]
    others = [path for path in (*on_path, *rustup.glob("toolchains/*/bin/rustc")) if path.is_file()]
    working = [name for name in (default_compiler(), *map(str, others)) if release_of(name)]
    if not working:
        raise JudgeError("found no rustc; install Rust, or name the compiler in RUSTC")
    return min(working, key=release_of)


def build_alone(source: Path, compiler: str, edition: str) -> Build:
    rust = replace(RUST, tools=(f"CHECKED_RUSTC={compiler}",), compile=COMPILE)
    alone = Sources(source, rust, among=[], extra=[])
    alone.contents[alone.entry] = source.read_bytes()  # a judge decodes nothing
    try:
        program = build_as(alone, edition)
    except CompileError as error:
        message = str(error)
        needs = [f"{kind} {name}" for kind in NEEDS for name in re.findall(NEEDS[kind], message)]
        return Build(message, list(dict.fromkeys(needs)))
    # The listing ends with a line "FILE:" for each file, in the syntax of make.
    listing = Path(program.argv[0]).with_name("program.d").read_text("utf-8")
    read = re.findall(r"(?m)^(.+):$", listing.replace("\\ ", " "))
    return Build("", [f"the file {name}" for name in read if name != program.built_name])


def block_pattern(name: str) -> re.Pattern[bytes]:
    return re.compile(f"(?s)// ---- {name.capitalize()}:.*?// ---- End of the {name} ----".encode())


def with_masters(code: bytes) -> bytes:
    for name, file in BLOCKS.items():
        master = (TEMPLATE / file).read_bytes().strip()
        code = master.join(block_pattern(name).split(code))
    return code


def has_block(source: Path) -> bool:
    return any(block_pattern(name).search(source.read_bytes()) for name in BLOCKS)


def calls_that_change(code: bytes) -> list[str]:
    """The functions that a file calls, and to which the master copies give another result."""
    old, new = (set(RESULT.findall(text)) for text in (code, with_masters(code)))
    own = block_pattern("reader").sub(b"", code)
    return sorted(name.decode() for name, _ in old - new if re.search(rb"\.%b\b" % name, own))


def obstacle_to_fixing(source: Path, code: bytes) -> str:
    compiler = default_compiler()
    with scratch_folder() as scratch:
        (scratch / source.name).write_bytes(with_masters(code))
        editions = editions_of(compiler)
        for edition in editions:
            as_it_is, as_fixed = (
                build_alone(path, compiler, edition).error
                for path in (source, scratch / source.name)
            )
            if as_fixed and (not as_it_is or edition == editions[-1]):
                return "the template's would not build here"
            if not as_it_is and (calls := calls_that_change(code)):
                return f"the template's would give `{calls[0]}` another meaning"
    return ""


def check_reader(source: Path, fix: bool) -> Check:
    code = source.read_bytes().replace(b"\r\n", b"\n")
    if with_masters(code) == code:
        return Check("reader")
    if obstacle := obstacle_to_fixing(source, code):
        step = f'"The reader" in {shown(SCRIPTS / "CHANGELOG.md")} has the steps'
        reason = f"{obstacle}, so the file is left alone; {step}"
        is_users = source.parent == SOLUTIONS and not promises_exact_output(source.stem)
        return Check(f"reader ({reason})") if is_users and not fix else Check("reader", reason)
    if not fix:
        return Check("reader", "it differs from the template's; --fix rewrites it")
    write(source, with_masters(code))
    return Check("reader (rewritten)")


def check_file(source: Path, oldest: str, fix: bool, only_reader: Container[Path]) -> list[Check]:
    if source in only_reader:
        return [check_reader(source, fix)]
    checks = []
    # A copy elsewhere builds as well with an older reader, so only ours must match.
    if (fix or source.resolve().parent == SOLUTIONS) and has_block(source):
        checks.append(check_reader(source.resolve(), fix))

    current = default_compiler()
    builds = {edition: build_alone(source, current, edition) for edition in editions_of(current)}
    checks += [build.as_check(f"edition {edition}") for edition, build in builds.items()]

    known = editions_of(oldest)
    working = [edition for edition in known if edition in builds and not builds[edition].error]
    version = " ".join(version_of(oldest).split()[:2])
    old_build = build_alone(source, oldest, (working or known)[-1])
    checks.append(old_build.as_check(f"{version}, the oldest at hand"))

    needs = builds[max(builds)].needs
    checks.append(Check("self-contained", f"it needs {', '.join(needs)}" if needs else ""))
    size = source.stat().st_size
    too_large = f"{size} bytes is over the 50 KB that Luogu takes"
    checks.append(Check("size", too_large if size > LARGEST_SUBMISSION else ""))
    return checks


def closing_notes(checks: list[Check], oldest: str) -> list[str]:
    """What a file's results mean on today's judges."""
    users = "; ".join(f"{edition}: {judges}" for edition, judges in TODAYS_EDITIONS.items())
    if all(Check(f"edition {edition}") in checks for edition in TODAYS_EDITIONS):
        editions = f"it builds under the editions that today's judges use ({users})"
    else:
        editions = f"today's judges use these editions ({users})"
    release = ".".join(map(str, release_of(oldest)[:2]))
    proof = f"building with rustc {release} proves nothing about an older compiler"
    return [editions, f"{proof}, so look up your judge's version"]


def source_named(word: Path) -> Path:
    """A file, or a problem's program."""
    return word if word.suffix or word.is_file() else source_of(str(word))


def main(options: Options) -> int:
    sources = list(map(source_named, options.sources or map(Path, program_names())))
    others = [] if options.sources else [*TEMPLATE.rglob("*.rs"), *TESTDATA.glob("*/s*/**/*.rs")]
    only_reader = sorted(filter(has_block, others))
    sources += only_reader
    oldest = oldest_compiler()
    for edition, since in EDITIONS.items():
        if edition not in editions_of(default_compiler()):
            print(f"edition {edition}: not tried, since it needs rustc {since[0]}.{since[1]}")
    warm_up()
    failed = 0
    check = partial(check_file, oldest=oldest, fix=options.fix, only_reader=only_reader)
    for source, checks in zip(sources, in_order(check, sources, cores())):
        good = not any(check.fault for check in checks)
        if not good:
            failed += 1
        print(f"{shown(source)}: {painted('ok' if good else 'FAIL', good)}")
        printed = set()
        for subject, fault in checks:
            if options.sources or fault or "(" in subject:
                print(f"  {subject}: {painted('FAIL' if fault else 'ok', not fault)}")
                print_detail("the same error" if fault and fault in printed else fault)
                printed.add(fault)
        if options.sources:
            print_notes(closing_notes(checks, oldest))
    ours = [source.stem for source in sources if source.resolve().parent == SOLUTIONS]
    print_notes(notes_on_learners_files(ours, "check"))
    return print_totals(len(sources) - failed, failed)
