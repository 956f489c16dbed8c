"""The languages. A further one is one more row."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from judging.outside import JAVA_IN_ENGLISH
from judging.scanning import without_comments_or_literals

HEADERS = (".h", ".hpp", ".hh", ".hxx", ".inc", ".inl", ".tpp")
OLDEST_RUST = (1, 63)  # that builds the programs of src/bin
LARGEST_SOURCE = 16 << 20


@dataclass(frozen=True)
class Language:
    name: str  # as in problem.ini's time_limit.NAME
    suffixes: str
    # VARIABLE=program: the variable names it in the commands, and may replace it.
    tools: tuple[str, ...]
    install: str
    file: str  # {stem} is the file's own, or what `stem_of` makes of the code
    compile: str  # {units} is the program's other sources, and {folder} that of {file}
    run: str = "{built}/program.exe"  # a name that every system runs
    dialects: tuple[str, ...] = ("",)  # tried in turn
    dialect_word: str = "standard"
    # These three are described in `Program`.
    runtime_mb: float = 0
    memory_flags: Callable[[int], list[str]] | None = None
    out_of_memory: bytes = b""
    stem_of: Callable[[str], str] | None = None
    entry_of: Callable[[Path, str], str] | None = None  # gives {entry}, once it is compiled
    is_script: bool = False  # then a program needs no main function
    empty_program: str = ""

    @property
    def is_c_family(self) -> bool:
        return self.name in ("c", "cpp")


def has_main(code: str) -> bool:
    """Whether the code has a main function, or Python's mark of one."""
    return bool(re.search(r"\b(_t)?main\s*\(|\b__main__\b", code))


def stack_kb(memory_mb: int) -> int:
    """A runtime's own limit on its stack: just below the system's, and at most 1 GB."""
    return min(memory_mb, 1024) * 1000


def java_memory_flags(memory_mb: int) -> list[str]:
    young_mb = 16  # the room for new objects
    return [f"-Xmx{memory_mb + young_mb}m", f"-Xmn{young_mb}m", f"-Xss{stack_kb(memory_mb)}k"]


def node_memory_flags(memory_mb: int) -> list[str]:
    heap = [f"--max-old-space-size={memory_mb}", "--max-semi-space-size=4"]
    return [f"--stack-size={stack_kb(memory_mb)}", *heap]


def public_class(code: str) -> str:
    """The name of a Java file's public class, after which javac wants the file to be named."""
    public = r"\bpublic\s+(?:\w+\s+){0,3}?(?:class|interface|enum|record)\s+([\w$]{1,60})"
    depth = 0
    for found in re.finditer(r"[{}]|" + public, without_comments_or_literals(code)):
        if found[0] == "{":
            depth += 1
        elif found[0] == "}":
            depth -= 1
        elif depth == 0:
            return found[1]
    return "Main"


def main_class(built: Path, public: str) -> str:
    """The class that has `main`, with its package; the public one if several have."""

    def is_runnable(path: Path) -> bool:
        content = path.read_bytes()
        return b"\0\4main" in content and b"([Ljava/lang/String;)V" in content

    classes = sorted(built.rglob("*.class"), key=lambda path: (path.stem != public, path))
    chosen = next(filter(is_runnable, classes), built / public)
    return ".".join(chosen.relative_to(built).with_suffix("").parts)


RUST = Language(
    "rust",
    ".rs",
    ("RUSTC=rustc",),
    "Rust, from rustup.rs",
    "{stem}.rs",
    "{RUSTC} -O --edition {dialect} --cfg ONLINE_JUDGE --crate-name program {file} -o program.exe",
    dialects=("2024", "2021", "2018", "2015"),
    dialect_word="edition",
    empty_program="fn main() {}",
)
LANGUAGES = (
    RUST,
    Language(
        "c",
        ".c",
        ("CC=gcc",),
        "gcc",
        "{stem}.c",
        "{CC} -O2 -std={dialect} -DONLINE_JUDGE -I{folder} {file} {units} -o program.exe -lm"
        " {system}",
        dialects=("gnu17",),
        empty_program="int main() {}",
    ),
    Language(
        "cpp",
        ".cpp .cc .cxx .c++ .C",
        ("CXX=g++",),
        "g++",
        "{stem}.cpp",
        "{CXX} -O2 -std={dialect} -DONLINE_JUDGE -I{folder} {file} {units} -o program.exe {system}",
        dialects=("gnu++17", "gnu++20", "gnu++11"),
        empty_program="int main() {}",
    ),
    Language(
        "python",
        ".py .py3",
        ("PYTHON=python3",),
        "Python 3",
        "__main__.py",  # a file called random.py would import itself
        "{PYTHON} -IS -m py_compile {file}",
        "{PYTHON} -BE -X utf8 {built}/{file}",
        is_script=True,
    ),
    Language(
        "java",
        ".java",
        ("JAVAC=javac", "JAVA=java"),
        "a JDK (Debian: default-jdk-headless)",
        "{stem}.java",
        "{JAVAC} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1"
        + "".join(f" -J{flag}" for flag in JAVA_IN_ENGLISH)
        + " -encoding UTF-8 -d . {file} {units}",
        "{JAVA} -XX:+UseSerialGC -XX:-UsePerfData "
        + " ".join(JAVA_IN_ENGLISH)
        + " -DONLINE_JUDGE=true -cp {built} {entry}",
        runtime_mb=64,
        memory_flags=java_memory_flags,
        out_of_memory=b"java.lang.OutOfMemoryError: Java heap space",
        stem_of=public_class,
        entry_of=main_class,
        empty_program="class Main {}",
    ),
    Language(
        "javascript",
        ".js .mjs .cjs",
        ("NODE=node",),
        "Node.js (Debian: nodejs)",
        "{stem}{dialect}",
        "{NODE} --check {file}",
        "{NODE} {built}/{file}",
        dialects=(".cjs", ".mjs"),
        dialect_word="the suffix",
        is_script=True,
        runtime_mb=64,
        memory_flags=node_memory_flags,
        out_of_memory=b"JavaScript heap out of memory",
    ),
)
# For a compiler that does not know a dialect, such as the GCC 4.9 of Dev-C++.
OLDER_DIALECTS = {"gnu++17": "gnu++14", "gnu17": "gnu11"}


def languages_of(source: Path) -> list[Language]:
    """The languages of a file's suffix. `.C` has two: C++ to GCC, and C to a Windows user."""
    suffixes = {source.suffix, source.suffix.lower()}
    return [language for language in LANGUAGES if suffixes & set(language.suffixes.split())]


def is_code(path: Path) -> bool:
    return path.suffix.lower() in HEADERS or bool(languages_of(path))
