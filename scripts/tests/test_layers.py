"""The stages import in one direction."""

import unittest

from exporting.bundle import PUBLIC
from judging.paths import SCRIPTS, TESTDATA
from judging.scanning import imported_modules

# Each package, with the others that it may import.
PACKAGES = {
    "judging": (),
    "marking": ("judging",),
    "exporting": ("judging",),
    "courseware": ("judging", "exporting"),
}
JUDGING = SCRIPTS / "judging"
# Each stage of judging, with those that it may import. All may import the modules beside them.
STAGES = {
    "commands": ("judge", "load", "build", "run"),
    "judge": ("load", "build", "run"),
    "load": ("build.languages",),  # a table, which runs nothing
    "build": ("run",),
    "run": (),
}


def modules_used_by(path):
    """Within judging, by their dotted names."""
    names = (
        name for name in imported_modules(path.read_text("utf-8")) if name.startswith("judging.")
    )
    parts = (name.split(".")[1:] for name in names)
    return {".".join(each) for each in parts if JUDGING.joinpath(*each).with_suffix(".py").exists()}


class Scanning(unittest.TestCase):
    def test_imports_are_found_in_every_form_and_in_code_that_we_cannot_parse(self):
        for code, modules in {
            "import a.b as c, d  # import e": "a a.b d",
            "from a import (b,  # one\n  c)": "a a.b a.c",
            "if x: from . import a; import b": "a b",
            "from .a import \\\n b\nfuture syntax!": "a a.b",
            "importlib.import_module('problems.a-b')": "problems problems.a-b",
            "important = 'we import a'": "",
        }.items():
            self.assertEqual(set(imported_modules(code)), set(modules.split()), code)


class Layers(unittest.TestCase):
    def test_a_package_imports_only_what_lies_below_it(self):
        for package, below in PACKAGES.items():
            for path in (SCRIPTS / package).rglob("*.py"):
                used = PACKAGES.keys() & imported_modules(path.read_text("utf-8"))
                self.assertLessEqual(used, {package, *below}, path)

    def test_a_stage_imports_only_what_lies_below_it(self):
        for path in JUDGING.rglob("*.py"):
            stage = path.relative_to(JUDGING).parts[0].removesuffix(".py")
            allowed = (stage, *{**STAGES, "report": ("judge",)}.get(stage, ()))
            for module in modules_used_by(path):
                if module == "report":  # which lies between the commands and the other stages
                    self.assertEqual(stage, "commands", path)
                elif "." in module:
                    is_below = f"{module}.".startswith(tuple(f"{name}." for name in allowed))
                    self.assertTrue(is_below, f"{path} imports {module}")

    def test_our_oracles_import_only_what_is_public(self):
        used = set().union(*map(modules_used_by, TESTDATA.glob("*/*.py")))
        self.assertEqual({f"judging.{module}" for module in used}, set(PUBLIC))
