"""A page of text for each student, in Chinese and English."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from judging.encoding import start_of
from judging.files import atomic_write
from judging.judge.marks import NOT_RUN, Mark, Row
from judging.paths import FEEDBACK_SUFFIX, portable_name
from judging.report.lines import excerpt, padded, safe_lines, widest
from judging.report.sheet import Sheet, figure
from judging.verdicts import visible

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
    "ABSENT": "未提交 nothing was handed in",
    "ERROR": "评测出错，不是你的问题 the judge failed, through no fault of yours",
}
LINES_SHOWN = 40

# For each case, its input and its expected output.
Files = Sequence[tuple[Path, "Path | None"]]


def block(heading: str, lines: Sequence[str]) -> list[str]:
    return ["", heading, *(f"    {line}".rstrip() for line in lines)] if lines else []


def section(mark: Mark, cases: Sequence[str], files: Files) -> Iterator[str]:
    first = mark.first_failure
    if mark.file:
        yield f"文件 File: {visible(mark.file)}"
    yield from safe_lines(mark.build_note)
    if first.verdict in NOT_RUN:
        yield f"{first.verdict}  {MEANINGS[first.verdict]}"
        yield from block("原因 Reason:", safe_lines(first.detail.strip("\n")))
    else:
        room = widest(cases)
        for name, result in zip(cases, mark.results):
            verdict = f"{result.verdict:3} {result.seconds:6.2f} s  {MEANINGS[result.verdict]}"
            yield f"    {padded(name, room)}  {verdict}"
    if not first.passed and first.verdict not in NOT_RUN:
        index = mark.results.index(first)
        given, answer = files[index]
        heading = f"第一个未通过的测试点 First failure: {visible(cases[index])}"
        yield from block(heading, safe_lines(first.detail.strip("\n")))
        yield from block("输入 Input:", excerpt(start_of(given), LINES_SHOWN))
        if answer:
            yield from block("正确的输出 Expected output:", excerpt(start_of(answer), LINES_SHOWN))
        if first.output is not None:
            yield from block("你的输出 Your output:", excerpt(first.output, LINES_SHOWN))
    advice = [line for habit in mark.habits for line in (habit.chinese, habit.english)]
    yield from block("提示 Hints:", advice)


def page_of(row: Row, sheet: Sheet, files: Mapping[str, Files]) -> str:
    lines = [visible(row.student), f"成绩 Score: {figure(row.score) or '-'}"]
    for (problem, cases), mark in zip(sheet.cases.items(), row.marks):
        lines += ["", f"== {visible(problem)}: {figure(mark.score) or '-'} =="]
        lines += section(mark, cases, files[problem])
    return "".join(f"{line}\r\n" for line in lines)


def write_feedback(folder: Path, sheet: Sheet, files: Mapping[str, Files]) -> None:
    """With a byte-order mark and CRLF, so that any Notepad shows it."""
    folder.mkdir(parents=True, exist_ok=True)
    taken = set()
    for row in sheet.rows:
        name = portable_name(row.student)
        while name.casefold() in taken:
            name += "+"
        taken.add(name.casefold())
        with atomic_write(folder / f"{name}{FEEDBACK_SUFFIX}") as file:
            file.write(page_of(row, sheet, files).encode("utf-8-sig"))
