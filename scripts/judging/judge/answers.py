"""Answers that a sure solution gives: an oracle, or a brute force."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from judging.build.programs import build_for_jury
from judging.cache import SEAL, cached_case
from judging.encoding import read_text, source_text
from judging.files import scratch_folder
from judging.judge.cases import run_with_files
from judging.judge.generated import oracle_digest
from judging.judge.helpers import PythonHelper
from judging.limits import JURY_LIMITS
from judging.load.problem import Rules
from judging.paths import shown
from judging.run.process import run
from judging.run.program import Program
from judging.verdicts import JudgeError, clipped


def output_of(role: str, program: Program, given: bytes = b"", file_io: str = "") -> bytes:
    """What one of the jury's programs prints. Its failure is the judge's error."""
    with scratch_folder() as scratch:
        stdin, output = scratch / "given", scratch / "output"
        stdin.write_bytes(given)
        if file_io:  # it may use the files or the streams
            finished = run_with_files(program, JURY_LIMITS, stdin, output, file_io, stdin).run
        else:
            finished = run(program, JURY_LIMITS, stdin, output)
        if not finished.clean:
            start = clipped(given.decode(errors="surrogateescape"))
            raise finished.failure(f'the {role}, given "{start}",' if given else f"the {role}")
        return output.read_bytes()


@cache
def model_program(source: Path) -> Program:
    return build_for_jury("oracle", source)


def programs_answer(given: Path, source: Path, file_io: str) -> Path:
    program, content = model_program(source), given.read_bytes()
    assert program.built
    # The name tells of the sources and the compiler, and the seal of the headers too.
    build_id = program.built.name.encode() + (program.built / SEAL).read_bytes()

    def make() -> bytes:
        answer = output_of(f"oracle {shown(source)}", program, content, file_io)
        if not answer and not file_io and "freopen" in source_text(source):
            advice = "remove its freopen, or name its files with file_io"
            raise JudgeError(f"the oracle {shown(source)} printed nothing; {advice}")
        return answer

    return cached_case(build_id + ascii(file_io).encode() + content, ".out", make)


def helpers_answer(given: Path, oracle: PythonHelper) -> Path:
    text = read_text(given)
    if reason := oracle.validation_error(text):
        raise JudgeError(f"the oracle refuses the input: {reason}")
    key = oracle_digest(oracle.path) + given.read_bytes()
    return cached_case(key, ".answer", lambda: oracle.text("solve", text))


def oracles_answer(given: Path, rules: Rules) -> Path:
    """The file in the cache that has the answer to an input."""
    if rules.model_solution:
        return programs_answer(given, rules.model_solution, rules.file_io)
    assert rules.oracle
    return helpers_answer(given, PythonHelper("oracle", rules.oracle))
