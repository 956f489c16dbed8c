"""A page of text for each student, in Chinese and English."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from judging.encoding import start_of
from judging.files import save
from judging.judge.cases import PreparedCase
from judging.judge.suites import Suite
from judging.paths import portable_name, shown
from judging.report import excerpt, padded, safe_lines, widest
from judging.verdicts import visible
from marking.marks import NOT_RUN, Mark, Row
from marking.sheet import figure

MEANINGS = {
    "AC": "通过 accepted",
    "WA": "答案错误 wrong answer",
    "PE": "格式错误 wrong white space",
    "TLE": "超时 too slow",
    "MLE": "内存超限 too much memory",
    "OLE": "输出超限 too much output",
    "RE": "运行错误 it crashed",
    "CE": "编译错误 it does not compile",
    "NONE": "没有找到程序 no program was found",
    "ERROR": "评测出错，不是你的问题 the judge failed, through no fault of yours",
}
LINES_SHOWN = 40


def block(heading: str, lines: Sequence[str]) -> list[str]:
    return ["", heading, *(f"    {line}".rstrip() for line in lines)] if lines else []


def first_failure(mark: Mark, case: PreparedCase) -> Iterator[str]:
    result = mark.first_failure
    heading = f"第一个未通过的测试点 First failure: {visible(case.name)}"
    yield from block(heading, safe_lines(result.detail.strip("\n")))
    yield from block("输入 Input:", excerpt(start_of(case.given), LINES_SHOWN))
    if case.answer:
        yield from block("正确的输出 Expected output:", excerpt(start_of(case.answer), LINES_SHOWN))
    if result.output is not None:
        yield from block("你的输出 Your output:", excerpt(result.output, LINES_SHOWN))


def section(mark: Mark, suite: Suite) -> Iterator[str]:
    """One problem's part of a page. It gives no times, so the same marks make the same page."""
    if mark.file:
        yield f"文件 File: {visible(mark.file)}"
    yield from safe_lines(mark.build_note)
    yield from (visible(remark.text) for remark in mark.remarks)
    if mark.verdict in NOT_RUN:
        yield f"{mark.verdict}  {MEANINGS[mark.verdict]}"
        yield from block("原因 Reason:", safe_lines(mark.first_failure.detail.strip("\n")))
    else:
        room = widest(suite.case_names)
        for name, result in zip(suite.case_names, mark.results):
            yield f"    {padded(name, room)}  {result.verdict:3}  {MEANINGS[result.verdict]}"
        if mark.verdict != "AC":
            yield from first_failure(mark, suite.cases[mark.results.index(mark.first_failure)])
    advice = [line for habit in mark.habits for line in (habit.chinese, habit.english)]
    yield from block("提示 Hints:", advice)


def page_of(row: Row, suites: Sequence[Suite]) -> str:
    lines = [visible(row.student), f"成绩 Score: {figure(row.score) or '-'}"]
    for suite, mark in zip(suites, row.marks):
        lines += ["", f"== {visible(suite.problem.name)}: {figure(mark.score) or '-'} =="]
        lines += section(mark, suite)
    return "".join(f"{line}\r\n" for line in lines)


def write_feedback(folder: Path, rows: Sequence[Row], suites: Sequence[Suite]) -> list[str]:
    """Writes the pages with a byte-order mark and CRLF, for any Notepad. Returns notes."""
    folder.mkdir(parents=True, exist_ok=True)
    taken, kept = set(), []
    for row in rows:
        name = portable_name(row.student)
        while name.casefold() in taken:
            name += "+"
        taken.add(name.casefold())
        if not row.is_absent:  # whose page may be there from the run that had their work
            kept += save(folder / f"{name}.feedback.txt", page_of(row, suites).encode("utf-8-sig"))
    if len(kept) > 3:
        return [f"{len(kept)} old pages in {shown(folder)} are kept, as NAME.feedback.kept1.txt"]
    return kept
