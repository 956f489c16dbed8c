"""Says whose each handed-in file is. It reads no file, and runs nothing.

The first of these that applies decides: a correction, a layout, the roster, the top of the export.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from judging.verdicts import JudgeError
from marking import fates
from marking.classroom import Classroom
from marking.corrections import attach_to_files, attach_to_students, require_faultless
from marking.handed_in import Submissions
from marking.layouts import Layout
from marking.levels import find_hand_ins
from marking.names import Problems
from marking.roster import Roster
from marking.table import Attribution, Correction, Line


def require_matches(layouts: Sequence[Layout], lines: Sequence[Line]) -> None:
    for layout in layouts:
        if not any(layout.match(line.file) for line in lines if not line.passed_over):
            example = next(("/".join(line.file.parts) for line in lines), "")
            raise JudgeError(f"--layout {layout.pattern} matches no path, such as {example}")


def find_problems(lines: Sequence[Line], problems: Problems) -> None:
    """Sets each file's problem: by a correction, the layout, or the innermost name with one."""
    is_wrapped = len({line.file.parts[0] for line in lines if line.is_work}) == 1
    for line in lines:
        stems = line.file.stems()
        named = [problems.named_in(stem) for stem in stems]
        # A folder around the whole export may be named after anything.
        if is_wrapped and len(stems) > 1 and named[0] not in problems.graded:
            named[0] = None
        if line.match:
            named.append(line.match.problem)
        if line.correction:
            named.append(line.correction.problem)
        line.problem = next(filter(None, reversed(named)), None)


def attribute(
    exports: Sequence[Submissions],
    problems: Problems,
    roster: Roster | None = None,
    layouts: Sequence[Layout] = (),
    corrections: Sequence[Correction] = (),
    outputs: Sequence[re.Pattern[str]] = (),
) -> Attribution:
    """The table, with a line for each file. `outputs` match the files that the judge writes."""
    by_export = [
        [Line(file, each.path_of(file), batch) for file in each.files]
        for batch, each in enumerate(exports)
    ]
    lines = [line for own in by_export for line in own]
    faults = attach_to_files(corrections, lines)
    for own in by_export:
        fates.sift(own, outputs)
    require_matches(layouts, lines)

    classroom, used = Classroom(problems, roster), {}
    for submissions, own in zip(exports, by_export):
        classroom.begin_export()
        reading = find_hand_ins(submissions, own, layouts, problems, classroom.index)
        find_problems(own, problems)
        fates.sift_hand_ins(own)
        if not any(line.correction or line.match and fates.shows_a_hand_in(line) for line in own):
            raise JudgeError(f"{submissions.path} holds no submissions")
        classroom.add(own, reading.is_stated)
        if reading.is_stated or (reading.patterns and not classroom.index.has_students):
            used[submissions.path] = reading.patterns
    classroom.tell_namesakes_apart()
    classroom.raise_doubts()

    sound = [correction for correction in corrections if correction not in faults]
    faults.update(attach_to_students(sound, lines, classroom))
    require_faultless(corrections, faults)
    for line in lines:
        if line.student:
            line.student.lines.append(line)
    return Attribution(classroom.rows(), lines, used)
