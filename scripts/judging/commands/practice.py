"""`judge.py practice`: the learner's one command. What is solved follows from the files alone."""

from __future__ import annotations

import locale
import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from judging.build.languages import languages_of
from judging.build.sources import programs_among
from judging.commands.options import Options
from judging.commands.shared import command_line
from judging.commands.tryout import State, Tryout, try_out
from judging.encoding import source_text
from judging.files import write
from judging.load.course import (
    PAGES,
    course_order,
    follow_ups_of,
    hints_in,
    judges_of,
    level_of,
    parted,
    taught_solutions,
    text_of,
)
from judging.load.practice import files_of, folder_of, is_in, keep_cargo_package, sources_of
from judging.load.starters import starter_recogniser, starters_in
from judging.paths import IN_HANDOUT, SOLUTIONS, TESTDATA, require_problem, shown
from judging.report import padded, painted, print_notes, safe_lines, widest
from judging.verdicts import JudgeError

OTHER_LANGUAGE = {"en": "in English", "zh": "中文提示"}


def written_files(
    problem: str, is_starter: Callable[[str], bool], language: str | None = None
) -> list[Path]:
    """The files to judge. In a handout that is every program, as for `grade`."""
    files = files_of(problem)
    if IN_HANDOUT:
        files = programs_among(sources_of(problem), folder_of(problem)) or files
    return [p for p in files if is_in(language, p) and not is_starter(source_text(p))]


def write_new(path: Path, text: str) -> None:
    if text and not path.exists():
        write(path, text.encode())


def start(problem: str, language: str) -> None:
    """Puts the starter and the statement in the problem's folder. Replaces nothing."""
    lessons, folder = TESTDATA / problem, folder_of(problem)
    starter = next(filter(partial(is_in, language), starters_in(lessons)), None)
    if starter is None:
        raise JudgeError(f"{problem} has no starter in {language}")
    folder.mkdir(parents=True, exist_ok=True)
    source = folder / (problem + starter.suffix)
    for page in PAGES.values():
        title, statement, *_ = parted(text_of(lessons / page))
        # A link must lead to the same file from here.
        statement = re.sub(r"\]\((?!\w+:|#)", f"](../../testdata/{problem}/", statement)
        text = statement and f"# {title}\n\n{statement}\n"
        write_new(folder / page.replace("README", "statement"), text)
    write_new(source, source_text(starter))  # last, since with it the problem counts as begun
    keep_cargo_package()
    print_statements(problem)
    print(f"write: {shown(source)}\nthen:  {command_line('practice', problem)}")


def print_statements(problem: str) -> None:
    if IN_HANDOUT:
        print_pages("read", folder_of(problem), problem, ".html")
    else:
        print_pages("read", folder_of(problem), "statement")


def print_pages(label: str, folder: Path, stem: str, suffix: str = ".md") -> None:
    pages = [folder / f"{stem}{suffix}", folder / f"{stem}.zh{suffix}"]
    if found := [shown(page) for page in pages if page.is_file()]:
        print(f"{label + ':':6} {' or '.join(found)}")


def hints_of(problem: str) -> dict[str, list[str]]:
    """Those of each language that has any."""
    found = {
        language: hints_in(text_of(TESTDATA / problem / PAGES[language])) for language in PAGES
    }
    return {language: hints for language, hints in found.items() if hints}


def users_language() -> str:
    named = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    name = next(named, locale.setlocale(locale.LC_CTYPE))  # Windows sets none of those
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def print_hint(problem: str, number: int, asked: str | None) -> None:
    hints = hints_of(problem)
    wanted = asked or users_language()
    language = wanted if wanted in hints else next(iter(hints), "")
    count = len(hints.get(language, ()))
    if number > count:
        raise JudgeError(f"the last hint of {problem} is {count}" if count else "it has no hints")
    print(f"hint {number} of {count}:\n", *safe_lines(hints[language][number - 1]), "", sep="\n")
    command = partial(command_line, "practice", problem, "--hint")
    for other in hints.keys() - {language}:
        print(f"{OTHER_LANGUAGE[other]}: {command(str(number), '--in', other)}")
    if number < count:
        print(f"the next hint: {command(str(number + 1), *(['--in', asked] if asked else []))}")
    else:
        print_pages("lesson", TESTDATA / problem, "README")


def print_ways_on(problem: str, failures: Sequence[Tryout], options: Options) -> None:
    if hints_of(problem):
        print(f"for a hint: {command_line('practice', problem, '--hint')}")
    if any(each.program for each in failures) and not options.debug:
        print(f"to find an overflow or a bad index: {command_line('practice', problem, '--debug')}")


def print_what_follows(problem: str) -> None:
    print_pages("lesson", TESTDATA / problem, "README")
    if taught := taught_solutions(problem):
        print(f"the lesson's solution: {' or '.join(map(shown, taught))}")
    if (SOLUTIONS / f"{problem}.rs").is_file():
        print(f"our solution: {shown(SOLUTIONS / f'{problem}.rs')}")
    for address in judges_of(problem)[:1]:
        print(f"the real judge: {address}")
    for name in follow_ups_of(problem):
        print(f"a follow-up problem: {command_line('practice', name)}")
    print(f"what is next: {command_line('practice')}")


def best_of(tryouts: Sequence[Tryout]) -> Tryout:
    """The one that gives the problem its state, as on an online judge."""
    return min(tryouts, key=lambda each: each.state)


def print_other_file(problem: str, other: Tryout) -> None:
    words = ["practice", problem, "--language", languages_of(other.source)[0].name]
    if IN_HANDOUT:
        words = ["test", problem, "--solution", shown(other.source)]
    print(f"note: the best file counts; {other.summary()}. To see why: {command_line(*words)}")


def print_unstarted(problem: str, files: Sequence[Path]) -> None:
    print(f"not started: write your solution in {' or '.join(map(shown, files))}")
    others = [] if IN_HANDOUT else set(sources_of(problem)).difference(files_of(problem))
    print_notes(f"to have {shown(p)} judged, name it {problem}{p.suffix}" for p in sorted(others))
    print_statements(problem)


def practise(problem: str, options: Options) -> int:
    is_starter = starter_recogniser()
    files = files_of(problem, options.language)
    written = written_files(problem, is_starter, options.language)
    if not (files or written):
        start(problem, options.language or "rust")
        return 0
    if not written:
        print_unstarted(problem, files)
        return 1
    tryouts = [try_out(problem, source, options) for source in written]
    best = best_of(tryouts)
    for tryout in sorted(tryouts, key=lambda each: not each.passes):
        if best.passes and not tryout.passes:
            print_other_file(problem, tryout)
        else:
            tryout.explain()
            label = "solved: " if tryout.state is State.SOLVED else ""
            print(painted(label + tryout.summary(), tryout.passes))
    if best.state is State.FAILING:
        print_ways_on(problem, tryouts, options)
    elif best.passes and not (IN_HANDOUT or options.case or options.debug):
        print_what_follows(problem)
    return best.state.exit_code


def next_problem(problems: list[str], begun: dict[str, Tryout]) -> str | None:
    """Goes on from the furthest one that passes, and then from the start. One begun comes first."""
    done = [name in begun and begun[name].passes for name in problems]
    furthest = max((place for place, is_done in enumerate(done) if is_done), default=-1)
    left = [
        (place < furthest, name not in begun, place)
        for place, name in enumerate(problems)
        if not done[place]
    ]
    return problems[min(left)[2]] if left else None


def show_course(options: Options) -> int:
    problems, is_starter = course_order(), starter_recogniser()
    room = widest(problems)
    begun: dict[str, Tryout] = {}
    for problem in problems:
        written = written_files(problem, is_starter, options.language)
        tryouts = [try_out(problem, source, options) for source in written]
        label = padded(problem, room) + ("" if IN_HANDOUT else f"  {level_of(problem):6}")
        if not tryouts:
            print(f"{label}  not started")
            continue
        begun[problem] = tryout = best_of(tryouts)
        state = painted(f"{tryout.state.name.lower():7}", tryout.passes)
        print(f"{label}  {state}  {'; '.join(each.summary() for each in tryouts)}")
        for each in tryouts:
            if each.state is not State.FAILING:
                each.explain()
    for problem, tryout in begun.items():
        if tryout.state is State.FAILING:
            print(f"\n{shown(tryout.source)}:")
            tryout.explain()
            print_ways_on(problem, [tryout], options)
    states = [each.state for each in begun.values()]
    goal = State.PASSING if IN_HANDOUT else State.SOLVED
    levels = "" if IN_HANDOUT else "; the levels are our own estimate"
    print(f"\n{states.count(goal)} of {len(problems)} {goal.name.lower()}{levels}")
    if following := next_problem(problems, begun):
        print(f"next: {command_line('practice', following)}")
    return max(states, default=goal).exit_code


def main(options: Options) -> int:
    keep_cargo_package()
    if options.hint_language and not options.hint:
        raise JudgeError("--in goes with --hint")
    if options.problem is None:
        if options.hint or options.case:
            raise JudgeError(f"name the PROBLEM before {'--hint' if options.hint else '--case'}")
        return show_course(options)
    if require_problem(options.problem) not in course_order():
        raise JudgeError(f"{options.problem} has no statement, so there is nothing to solve")
    if options.hint:
        print_hint(options.problem, options.hint, options.hint_language)
        return 0
    return practise(options.problem, options)
