"""From the hand-ins to one row's worth of work for each student."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from judging.homework.layouts import HandIn, Layout
from judging.homework.names import Label, tokens_of, without_work
from judging.homework.roster import Enrolled, candidates
from judging.homework.unpacking import ARCHIVE, unpacked
from judging.homework.work import Work, work_of
from judging.load.pairing import natural_order
from judging.paths import problem_names, shown
from judging.verdicts import JudgeError

LONG_NUMBER = re.compile(r"\d{5,}")


def differ(one: Label, other: Label) -> bool:
    """Whether an ID shows that they are two students."""
    numbers = [set(LONG_NUMBER.findall(label.student)) for label in (one, other)]
    ids = [{label.platform_id} - {""} for label in (one, other)]
    return any(all(pair) and pair[0].isdisjoint(pair[1]) for pair in (numbers, ids))


def may_be_same(one: Label, other: Label) -> bool:
    """One name may lack the number or the name that the other has."""
    first, second = (set(tokens_of(label.student.casefold())) for label in (one, other))
    less, more = sorted((first, second), key=len)
    numbers = set(filter(LONG_NUMBER.fullmatch, more))
    return less in (more, more - numbers, numbers) and bool(less) and not differ(one, other)


def without_roster(works: Sequence[Work]) -> list[Work]:
    """Later work joins the earlier work of the one student whose it can be."""
    students: list[Work] = []
    for work in works:
        earlier = [s for s in students if s.batch < work.batch and may_be_same(s.label, work.label)]
        if len(earlier) == 1:
            earlier[0].add(work)
            earlier[0].batch = work.batch
        else:
            work.doubts += ["it could be the later work of several students"] * bool(earlier)
            students.append(work)
    namesakes = Counter(work.label.student for work in students)
    for work in students:
        work.name, distinction = work.label.student, work.label.platform_id
        if namesakes[work.name] > 1 and distinction:
            work.name += f" [{distinction}]"
    return sorted(students, key=lambda work: natural_order(work.name))


def evidence(student: Enrolled, work: Work) -> int:
    return 2 * student.has_number(work.label) + student.has_name(work.label)


def by_roster(works: Sequence[Work], roster: Sequence[Enrolled]) -> list[Work]:
    """In the roster's order, then the hand-ins that match nobody."""
    rows = {student: Work(Label(str(student)), 0, str(student), absent=True) for student in roster}
    claims = [(work, candidates(roster, work.label)) for work in works]
    for index, (work, found) in enumerate(claims):
        # A mistyped number must not take the row of the student whose number it is.
        if len(found) == 1 and not found[0].has_name(work.label):
            named = [student for student in roster if student.has_name(work.label)]
            taken = any(
                theirs == found and evidence(found[0], other) == 3 for other, theirs in claims
            )
            if named and taken:
                claims[index] = work, named
            elif named:
                work.doubts.append(f"{work.label.student} has the name of {named[0]}")

    strays = []
    for work, found in claims:
        rivals = [
            other for other, theirs in claims if theirs == found and differ(work.label, other.label)
        ]
        student = found[0] if len(found) == 1 else None
        if student and (
            student.has_number(work.label)
            and evidence(student, work) == 3
            or all(evidence(student, other) < evidence(student, work) for other in rivals)
        ):
            if (
                student.number
                and LONG_NUMBER.search(work.label.student)
                and not student.has_number(work.label)
            ):
                work.doubts.append(f"{work.label.student} is matched by name, with another number")
            rows[student].add(work)
            continue
        whose = ", ".join(map(str, found))
        work.doubts.append(f"it may be the work of {whose}" if found else "it is not on the roster")
        for possible in found:
            rows[possible].doubts.append(f"{work.label.student}, listed last, may be theirs")
        strays.append(work)
    return [*rows.values(), *without_roster(strays)]


def read_class(
    paths: Sequence[Path],
    graded: Sequence[str],
    roster: Sequence[Enrolled],
    ignored: Sequence[re.Pattern[str]],
    scratch: Path,
) -> tuple[list[Work], list[str]]:
    """Each student's work, and the names of the files that are nobody's."""
    problems = [*graded, *problem_names()]

    def is_enrolled(name: str) -> bool:
        label = Label(without_work(Path(name).stem, problems))
        return any(s.has_name(label) or (len(s.number) > 4 and s.has_number(label)) for s in roster)

    works, passed_over = [], []
    for batch, path in enumerate(paths):
        layout = Layout(problems, len(graded), is_enrolled, ignored)
        archive = ARCHIVE.fullmatch(path.name)
        title = archive[1] if archive else path.resolve().name
        by_student: dict[object, list[HandIn]] = {}
        for hand_in in layout.top_hand_ins(title, unpacked(path, scratch)):
            label = hand_in.label
            key = tuple(tokens_of(label.student)) or label.student, label.platform_id
            by_student.setdefault(key, []).append(hand_in)
        if not by_student:
            raise JudgeError(f"{shown(path)} holds no submissions")
        works += [work_of(own, batch, problems, scratch) for own in by_student.values()]
        passed_over += layout.passed_over
    return by_roster(works, roster) if roster else without_roster(works), passed_over
