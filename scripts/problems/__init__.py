"""What several oracles share. `problems.NAME` is also testdata/NAME/oracle.py."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location

from judging.paths import TESTDATA


class OracleFinder:
    @staticmethod
    def find_spec(name: str, _path: object = None, _target: object = None, /) -> ModuleSpec | None:
        package, _, problem = name.partition(".")
        oracle = TESTDATA / problem / "oracle.py"
        found = package == __name__ and oracle.is_file()
        return spec_from_file_location(name, oracle) if found else None


sys.meta_path.append(OracleFinder)
