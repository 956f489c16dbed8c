"""Looks at running processes through /proc. Where there is none, it sees nothing."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple


class Sample(NamedTuple):
    pid: int
    cpu_seconds: float  # with that of the children it has waited for
    megabytes: float


class Traffic(NamedTuple):
    written: int  # bytes
    transfers: int  # calls that read or write


def read(path: str) -> bytes:
    with suppress(OSError), open(path, "rb", buffering=0) as file:
        return file.read()
    return b""


def entries(folder: str) -> list[int]:
    with suppress(OSError):
        return [int(name) for name in os.listdir(folder) if name.isdigit()]
    return []


def stat_of(folder: str) -> list[bytes]:
    """The fields from the state on: the name before them may hold anything."""
    return read(f"{folder}/stat").rpartition(b")")[2].split()


def threads_of(pid: int) -> list[str]:
    return [f"/proc/{pid}/task/{thread}" for thread in entries(f"/proc/{pid}/task")]


def child_finder() -> Callable[[int], list[int]]:
    """A function from a process to its children. Some kernels list them, which saves much time."""

    def as_listed(pid: int) -> list[int]:
        listings = (read(f"{thread}/children") for thread in threads_of(pid))
        return [int(child) for listing in listings for child in listing.split()]

    if os.path.exists("/proc/thread-self/children"):
        return as_listed
    children: dict[int, list[int]] = {}
    for pid in entries("/proc"):
        if fields := stat_of(f"/proc/{pid}"):
            children.setdefault(int(fields[1]), []).append(pid)
    return lambda pid: children.pop(pid, [])


def children_of(pid: int) -> list[int]:
    return child_finder()(pid)


def descendants(root: int) -> list[Sample]:
    """A sample of each, parents before their children."""
    find_children = child_finder()
    pids = find_children(root)
    for pid in pids:  # the list grows meanwhile
        pids += find_children(pid)
    samples = []
    for pid in dict.fromkeys(pids):  # one that moves to another parent is met twice
        if fields := stat_of(f"/proc/{pid}"):
            seconds = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
            megabytes = int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 2**20
            samples.append(Sample(pid, seconds, megabytes))
    return samples


def is_busy(pid: int) -> bool:
    """Whether a thread of the process computes or sleeps, as opposed to waiting for input."""
    return any(
        stat_of(thread)[:1] in ([b"R"], [b"D"])
        or read(f"{thread}/wchan").endswith((b"nanosleep", b"do_select"))
        for thread in threads_of(pid)
    )


def traffic_of(pid: int) -> Traffic:
    words = read(f"/proc/{pid}/io").split()
    counts = dict(zip(words[::2], map(int, words[1::2])))
    return Traffic(counts.get(b"wchar:", 0), counts.get(b"syscr:", 0) + counts.get(b"syscw:", 0))


def queued_seconds(pid: int) -> float:
    """How long the most delayed of its threads has waited for a core."""
    rows = (read(f"{thread}/schedstat") for thread in threads_of(pid))
    return max((int(row.split()[1]) / 1e9 for row in rows if row), default=0)
