"""Compares numbers within a tolerance. A package's checker takes this file along."""

from __future__ import annotations

import math
import re

DECIMAL = re.compile(rb"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")


def are_close(
    expected: bytes, found: bytes, absolute: float | None, relative: float | None
) -> bool:
    if absolute is None and relative is None:
        return False
    if not (DECIMAL.fullmatch(expected) and DECIMAL.fullmatch(found)):
        return False
    wanted, error = float(expected), abs(float(expected) - float(found))
    allowed = max(absolute or 0, (relative or 0) * abs(wanted))
    # The margin lets in an error of exactly the tolerance, which binary fractions overstate.
    return math.isfinite(error) and error <= allowed * (1 + 1e-9)
