"""`course.py handout`: the judge, and whatever the problems declare public."""

from __future__ import annotations

import html
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from string import Template
from urllib.parse import quote

from courseware.addresses import html_name
from courseware.words import WORDS
from exporting.package import ZipEntries, zipped
from exporting.statements import STYLE, Statement, notes_on, read_statements, web_page
from judging.build.languages import languages_of
from judging.build.sources import Sources
from judging.commands.shared import require_true_names
from judging.encoding import source_text
from judging.files import save, scratch_folder
from judging.judge.generated import live_cases
from judging.judge.soundness import require_sound
from judging.judge.suites import Suite, make_suite
from judging.load.course import HANDOUTS_ORDER
from judging.load.ini import INI, LIMIT_KEYS
from judging.load.problem import SAMPLES, Problem, Referee
from judging.load.problems import Request, load
from judging.load.starters import files_below, starters_in, tool_files
from judging.paths import LIBRARY, ROOT, TEMPLATE, shown
from judging.report import print_notes
from judging.scanning import imported_modules
from judging.verdicts import JudgeError

HOW_TO = Path(__file__).with_name("handout.html")


def referees_of(problem: Problem) -> dict[str, Referee]:
    checker = next(iter(problem.rules.checkers), None)
    both = {"checker": checker, "interactor": problem.rules.interactor}
    return {role: referee for role, referee in both.items() if referee}


def place_of(helper: Path, problem: Problem) -> str:
    return helper.resolve().relative_to(problem.folder.resolve()).as_posix()


def require_public(role: str, referee: Referee, problem: Problem) -> None:
    """A referee goes out whole, with all that it takes along, and only on its author's word."""
    taken = Sources(referee.source, languages_of(referee.source)[0], None, ()).taken
    needed = sorted(path.resolve() for path in taken if not path.is_relative_to(LIBRARY))
    subject = f"the {role} {shown(referee.source)}"
    imports = [name for path in needed for name in imported_modules(source_text(path))]
    ours = {name.split(".")[1] for name in imports if name.startswith("problems.")} - {"grammar"}
    if ours or {problem.rules.oracle, problem.rules.model_solution}.intersection(needed):
        raise JudgeError(
            f"{subject} is or includes an oracle, and would give the solution away;"
            f" put it in a file of its own, and name that after `handout =` in {INI}"
        )
    if not all(path.is_relative_to(problem.folder.resolve()) for path in needed):
        raise JudgeError(f"{subject} needs a file outside {shown(problem.folder)}; copy it there")
    if not set(needed).issubset(problem.public):
        names = " ".join(dict.fromkeys(place_of(p, problem) for p in [*problem.public, *needed]))
        raise JudgeError(
            f"{subject} is not declared public; if students may read it, write"
            f" `handout = {names}` under [problem] in {INI}"
        )


def rules_file(problem: Problem, all_cases: bool) -> str:
    """The handout's problem.ini. Subtasks name the hidden cases, so they come only with those."""
    rules = problem.rules
    keys = {key: f"{getattr(rules.limits, name):g}" for key, name in LIMIT_KEYS.items()}
    for language, seconds in rules.limits.language_seconds.items():
        keys[f"time_limit.{language}"] = f"{seconds:g}"
    keys["compare"] = rules.comparison.style
    if rules.comparison.absolute is not None:
        keys["tolerance"] = str(rules.comparison.absolute)
    if rules.comparison.any_case:
        keys["ignore_case"] = "yes"
    if rules.file_io:
        keys["file_io"] = rules.file_io
    for role, referee in referees_of(problem).items():
        keys[role] = place_of(referee.source, problem)
    text = "[problem]\n" + "".join(f"{key} = {value}\n" for key, value in keys.items())
    for subtask in problem.subtasks if all_cases else ():
        cases = " ".join(subtask.globs)
        text += f"\n[subtask {subtask.name}]\ncases = {cases}\npoints = {subtask.points:g}\n"
    return text


def test_folder(suite: Suite, all_cases: bool) -> ZipEntries:
    problem = suite.problem
    from_interactor = {case.name for case in live_cases("", replace(problem.rules, oracle=None))}
    for case in suite.cases:
        if case.name not in from_interactor:
            yield f"{case.name}.in", case.given
            if case.answer:
                yield f"{case.name}.out", case.answer
    yield INI, rules_file(problem, all_cases)
    yield from ((place_of(path, problem), path) for path in problem.public)
    # By these, `practice` knows a starter that nobody has written in.
    yield from ((f"starter/{path.name}", path) for path in starters_in(problem.folder))


def statement_page(statement: Statement, language: str) -> str:
    back = f'<p><a href="../index.html">{WORDS[language]["to_homework"]}</a></p>\n'
    return web_page({language: statement}, back)


def handout_files(suites: Sequence[Suite], all_cases: bool) -> ZipEntries:
    rows = []
    for suite in suites:
        name, links = suite.problem.name, []
        for language, statement in reversed(read_statements(suite.problem).items()):
            page = f"{name}/{html_name(name, language)}"
            yield page, statement_page(statement, language)
            links.append(f'<a href="{quote(page)}">{html.escape(statement.title)}</a>')
        rows.append(f"<li><code>{html.escape(name)}</code>: {' · '.join(links)}</li>")
        for starter in starters_in(suite.problem.folder):
            yield f"{name}/{name}{starter.suffix}", starter
        yield from ((f"testdata/{name}/{file}", c) for file, c in test_folder(suite, all_cases))
    yield f"testdata/{HANDOUTS_ORDER}", "".join(f"{suite.problem.name}\n" for suite in suites)
    how_to = Template(source_text(HOW_TO)).substitute(
        style=STYLE,
        rows="\n".join(rows),
        name=html.escape(suites[0].problem.name),
        cases="all" if all_cases else "samples",
    )
    yield "index.html", how_to
    yield "judge.py", TEMPLATE / "handout" / "judge.py"
    yield from ((path.relative_to(ROOT).as_posix(), path) for path in tool_files())
    for path in files_below(LIBRARY):
        yield f"scripts/include/{path.relative_to(LIBRARY).as_posix()}", path


def suite_of(problem: Problem, all_cases: bool, scratch: Path) -> Suite:
    notes = notes_on(problem, read_statements(problem))
    problem = replace(problem, notes=[*problem.notes, *notes])
    if {problem.rules.oracle, problem.rules.model_solution}.intersection(problem.public):
        raise JudgeError(f"`handout =` names the oracle of {problem.name}, which never goes out")
    for role, referee in referees_of(problem).items():
        require_public(role, referee, problem)
    whole = make_suite(problem, scratch)
    require_sound(whole)
    suite = whole if all_cases else make_suite(problem, scratch, [SAMPLES])
    if not suite.cases:
        raise JudgeError(f"{shown(problem.folder)} has no sample; name one input sample.in")
    return suite


def write_handout(names: Sequence[str], data: Path | None, all_cases: bool, output: Path) -> None:
    if not (names or data):
        raise JudgeError("name the PROBLEM, or give --data PATH")
    with scratch_folder() as scratch:
        problems = load(Request(list(dict.fromkeys(names)), data), scratch)
        if data:
            problems = [
                problem for problem in problems if problem.cases or problem.recipes
            ] or problems
            require_true_names(problems, data)
        suites = [suite_of(problem, all_cases, scratch) for problem in problems]
        kept = save(output, zipped(handout_files(suites, all_cases)))
    cases = "all cases" if all_cases else "the samples"
    print(f"wrote {shown(output)}, with {cases} of {', '.join(p.name for p in problems)}")
    print_notes(kept)
    for suite in suites:
        print_notes(suite.notes, suite.skipped)
        if not (suite.problem.folder / "starter").is_dir():
            print_notes([f"{shown(suite.problem.folder)} has no starter/, so it gets plain ones"])
