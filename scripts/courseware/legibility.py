"""Makes tables, figures and exponents legible, on a phone and on a projector."""

from __future__ import annotations

import re
from pathlib import Path

from exporting import pandoc
from exporting.pandoc import Node
from judging.encoding import source_text
from judging.verdicts import width

WIDEST_SHORT_CELL = 14  # in columns of a terminal, where a Chinese character takes two
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
LOWERED = str.maketrans(RAISED, "0123456789")
POWER = re.compile(r"([0-9]+)\^(?:(\w)|\{(\w+)\})")


def sized_cell(node: Node) -> Node:
    """A short cell never wraps, and a long one keeps room for a few words."""
    if node["t"] != "Plain":
        return node
    is_short = width(pandoc.plain_text(node["c"])) <= WIDEST_SHORT_CELL
    return pandoc.div("short" if is_short else "long", [node])


def legible_table(table: Node) -> Node:
    return pandoc.div("scroll", [pandoc.transformed(table, sized_cell)])


def legible_figure(image: Node, path: Path) -> Node:
    """Tells the style sheet an SVG's own size, so that its labels can follow the text's size."""
    drawing = source_text(path) if path.suffix == ".svg" else ""
    size = re.search(r"""<svg[^>]* width=["'](\d+)["'] height=["'](\d+)["']""", drawing)
    if size is None:
        return image
    kind = "labelled" if "<text" in drawing.rpartition("</defs>")[2] else "unlabelled"
    image["c"][0] = ["", [kind], [["style", f"--width: {size[1]}; --height: {size[2]}"]]]
    return {"t": "Span", "c": [["", ["scroll"], []], [image]]}


def superscript(text: str) -> Node:
    return {"t": "Superscript", "c": [pandoc.text(text)]}


def with_plain_exponents(node: Node) -> Node:
    """Sets 2⁶⁴ and $2^{64}$ like 2<sup>64</sup>."""
    if node["t"] == "Math" and (power := POWER.fullmatch(node["c"][1])):
        return pandoc.span([pandoc.text(power[1]), superscript(power[2] or power[3])])
    if node["t"] == "Str" and re.search(f"[{RAISED}]", node["c"]):
        parts = filter(None, re.split(f"([{RAISED}]+)", node["c"]))
        return pandoc.span(
            [superscript(p.translate(LOWERED)) if p[0] in RAISED else pandoc.text(p) for p in parts]
        )
    return node
