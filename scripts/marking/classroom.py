"""The rows of the marks: the roster's students, and one for each other hand-in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from judging.load.pairing import natural_order
from judging.verdicts import first_few
from marking.evidence import Identity, Index
from marking.fates import BY_CORRECTION, shows_a_hand_in
from marking.layouts import Match
from marking.names import Problems, number_and_name, words_of
from marking.roster import Enrolled, Roster
from marking.table import Line, Student


class Claim(NamedTuple):
    """A file, with what its layout and the roster make of it."""

    line: Line
    match: Match
    identity: Identity

    @property
    def tag(self) -> str:
        """An ID that tells two students of one name apart."""
        return self.match.platform_id or self.identity.other_number


class Placing(NamedTuple):
    """Where a file went, and on what grounds."""

    line: Line
    student: Student
    label: str
    identity: Identity
    candidates: Sequence[Student]  # the others whose it may be


def as_roster(students: Sequence[Student]) -> dict[Enrolled, Student]:
    """Lets rows that are on no roster be looked up as if they were."""
    return {Enrolled(*number_and_name(each.name), at): each for at, each in enumerate(students)}


class Classroom:
    """The students who are known so far."""

    def __init__(self, problems: Problems, roster: Roster | None) -> None:
        self.problems, self.roster = problems, roster
        self.known = {each: Student(str(each), each) for each in roster.students} if roster else {}
        self.index = Index(list(self.known), problems)
        self.on_roster = list(self.known.values())
        self.by_name = {student.name: student for student in self.on_roster}
        self.others: dict[object, Student] = {}  # by the words of the name, and the distinction
        self.seen_by_number: set[Enrolled] = set()
        self.placings: list[Placing] = []

    def rows(self) -> list[Student]:
        others = [each for each in self.others.values() if each.lines or each.corrections]
        return [*self.on_roster, *sorted(others, key=lambda student: natural_order(student.name))]

    def begin_export(self) -> None:
        """Without a roster, the students of the earlier exports serve as one."""
        if not self.roster:
            self.known = as_roster(list(self.others.values()))
            self.index = Index(list(self.known), self.problems)
            self.seen_by_number = {each for each in self.known if each.number}

    def add(self, lines: Sequence[Line], is_stated: bool) -> None:
        """Gives a student to each file of one export that a correction has not given one."""
        open_lines = [line for line in lines if not (line.correction and line.correction.student)]
        claims = [
            Claim(line, line.match, self.identify(line, line.match, is_stated))
            for line in open_lines
            if line.match and shows_a_hand_in(line)
        ]
        for claim in self.without_rivals(claims):
            self.place(claim)
        owners = {claim.line.hand_in: claim.line.student for claim in claims}
        for line in open_lines:
            if line.student or line.passed_over == BY_CORRECTION:
                continue
            if line.match and line.hand_in in owners:  # it was passed over
                line.student = owners[line.hand_in]
            elif not is_stated and (owner := self.index.identify("", line.file.stems()).student):
                # A report that lies apart from the code.
                line.student = self.known[owner] if shows_a_hand_in(line) else None

    def identify(self, line: Line, match: Match, is_stated: bool) -> Identity:
        """Asks the roster about every name on the path, or only about the one that is stated."""
        account = match.platform, match.platform_id
        if self.roster and (owner := self.roster.by_platform_id.get(account)):
            return Identity(owner, by_number=True)
        if self.roster and match.platform == "canvas" and self.roster.may_list_canvas_ids:
            return self.index.identify(f"{match.label} {match.platform_id}")
        if is_stated:
            return self.index.identify(match.label)
        stems = line.file.stems()
        above, below = stems[: max(match.depth, 0)], stems[match.depth + 1 :]
        is_report = not (line.is_work or line.file.copy)  # which may name a partner
        return self.index.identify(match.label, above if is_report else above + below)

    def without_rivals(self, claims: Sequence[Claim]) -> list[Claim]:
        """Hand-ins with different IDs are different students', so a name alone decides none."""
        tags: dict[Enrolled, set[str]] = {}
        for claim in claims:
            student = claim.identity.student
            if student and claim.identity.by_number:
                self.seen_by_number.add(student)
            if student and claim.tag:
                tags.setdefault(student, set()).add(claim.tag)

        def settled(claim: Claim) -> Claim:
            student, candidates, by_number, other_number = claim.identity
            if student is None or by_number or not claim.tag:
                return claim
            has_own_number_elsewhere = other_number and student in self.seen_by_number
            if has_own_number_elsewhere or len(tags[student]) > 1:
                return claim._replace(identity=Identity(None, [student, *candidates]))
            return claim

        return list(map(settled, claims))

    def name_in(self, match: Match) -> str:
        """What the row of a hand-in is called, if it is nobody's who is known."""
        return match.label if match.platform else self.problems.student_in(match.label)

    def place(self, claim: Claim) -> None:
        """Puts a file in its student's row, or in a row of its own."""
        line, match, identity = claim
        name = self.name_in(match)
        distinction = match.platform_id or match.class_name
        key = words_of(name) or name, distinction
        if namesake := self.by_name.get(f"{name} [{distinction}]"):  # as a gradebook has it
            line.student, identity = namesake, Identity(namesake.enrolled)
        elif key in self.others and not self.roster:  # the very same name needs no weighing
            line.student, identity = self.others[key], Identity()
        elif identity.student:
            line.student, line.may_be_in_a_class = self.known[identity.student], False
        else:
            line.student = self.others.setdefault(key, Student(name, distinction=distinction))
        candidates = [self.known[each] for each in identity.candidates]
        self.placings.append(Placing(line, line.student, match.label, identity, candidates))

    def tell_namesakes_apart(self) -> None:
        students = [*self.on_roster, *self.others.values()]
        counts = Counter(student.name for student in students)
        enrolled_counts = Counter(student.name for student in self.on_roster)
        for student in students:
            if student.enrolled and enrolled_counts[student.name] > 1:
                student.name += f" [line {student.enrolled.line}]"
            elif not student.enrolled and counts[student.name] > 1:
                student.name += f" [{student.distinction or '?'}]"

    def doubt_of(self, placing: Placing) -> str:
        line, _, label, identity, candidates = placing
        listing = first_few([each.name for each in candidates])
        if identity.student and candidates:
            return f"{label} has the number of {listing}"
        if identity.student and identity.other_number:
            return f"{label} is matched by name, with another number"
        if identity.student:
            return ""
        if candidates:
            return f"it may be the work of {listing}"
        if self.roster:
            return "it is not on the roster"
        is_nameless = line.is_work and self.problems.is_nameless(label)
        return "this is no student's name" if is_nameless else ""

    def raise_doubts(self) -> None:
        """Flags each row that a hand-in may not belong in, and each that it may belong in."""
        for placing in self.placings:
            if doubt := self.doubt_of(placing):
                placing.student.doubts.append(doubt)
            for other in placing.candidates:
                other.doubts.append(f"{placing.line.hand_in} may be theirs")
