"""The calls of the Windows API that Run needs."""

from __future__ import annotations

import ctypes
import sys
from ctypes import c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from typing import Any

assert sys.platform == "win32"

kernel = ctypes.WinDLL("kernel32", use_last_error=True)
kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = c_void_p
kernel.GetStdHandle.restype = c_void_p

CREATE_SUSPENDED = 0x4
DIE_ON_UNHANDLED_EXCEPTION, KILL_ON_JOB_CLOSE = 0x400, 0x2000
ACCOUNTING_AND_IO, PROCESS_LIST, EXTENDED_LIMITS = 8, 3, 9
ALL_PROCESSES = 5
QUERY_READ_AND_WAIT, SET_QUOTA_TERMINATE_AND_RESUME = 0x100410, 0x901
NO_ERROR_DIALOGS = 0x8003
STANDARD_OUTPUT, UNDERSTAND_ESCAPES = -11, 0x4
TICKS_A_SECOND = 1e7
MOST_LISTED = 1024


class Accounting(ctypes.Structure):
    """JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION"""

    _fields_ = [
        ("user_and_kernel_time", c_int64 * 2),
        ("times_this_period", c_int64 * 2),
        ("page_faults", c_uint32),
        ("process_counts", c_uint32 * 3),
        ("calls", c_uint64 * 3),  # to read, to write, and others
        ("bytes", c_uint64 * 3),
    ]


class ProcessList(ctypes.Structure):
    """JOBOBJECT_BASIC_PROCESS_ID_LIST"""

    _fields_ = [("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * MOST_LISTED)]


class JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

    _fields_ = [
        ("times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
        ("io", c_uint64 * 6),
        ("memory", c_size_t * 4),
    ]


class ProcessRow(ctypes.Structure):
    """The start of SYSTEM_PROCESS_INFORMATION"""

    _fields_ = [
        ("size", c_uint32),  # 0 in the last row
        ("others", c_uint32 * 9),
        ("user_and_kernel_time", c_int64 * 2),
        ("name_and_priority", c_size_t * 3),
        ("pid", c_size_t),
    ]


class MemoryCounters(ctypes.Structure):
    """PROCESS_MEMORY_COUNTERS"""

    _fields_ = [
        ("size", c_uint32),
        ("faults", c_uint32),
        ("peak_resident", c_size_t),
        ("others", c_size_t * 7),
    ]


def checked(outcome: Any) -> Any:  # noqa: ANN401  # a handle or a truth value
    if not outcome:
        raise ctypes.WinError(ctypes.get_last_error())
    return outcome


class Member:
    """A process of a job. Its figures can be read even after it has ended."""

    def __init__(self, pid: int, rights: int = QUERY_READ_AND_WAIT) -> None:
        self.handle = c_void_p(kernel.OpenProcess(rights, False, pid))

    def peak_bytes(self) -> int:
        counters = MemoryCounters(size=ctypes.sizeof(MemoryCounters))
        kernel.K32GetProcessMemoryInfo(self.handle, ctypes.byref(counters), counters.size)
        return int(counters.peak_resident)

    def wait(self, seconds: float) -> None:
        kernel.WaitForSingleObject(self.handle, int(1000 * seconds))

    def close(self) -> None:
        kernel.CloseHandle(self.handle)


class Job:
    """A job object. Its processes end when its handle closes, so they outlive no judge."""

    def __init__(self) -> None:
        self.handle = c_void_p(checked(kernel.CreateJobObjectW(None, None)))
        limits = JobLimits(flags=KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION)
        size = ctypes.sizeof(limits)
        checked(
            kernel.SetInformationJobObject(self.handle, EXTENDED_LIMITS, ctypes.byref(limits), size)
        )

    def adopt_and_resume(self, pid: int) -> None:
        """Takes in a process that was started suspended, so that no child of it can escape."""
        member = Member(pid, SET_QUOTA_TERMINATE_AND_RESUME)
        try:
            checked(kernel.AssignProcessToJobObject(self.handle, member.handle))
            ctypes.WinDLL("ntdll").NtResumeProcess(member.handle)
        finally:
            member.close()

    def query(self, kind: int, answer: ctypes.Structure) -> None:
        size = ctypes.sizeof(answer)
        kernel.QueryInformationJobObject(self.handle, kind, ctypes.byref(answer), size, None)

    def accounting(self) -> Accounting:
        self.query(ACCOUNTING_AND_IO, answer := Accounting())
        return answer

    def pids(self) -> list[int]:
        self.query(PROCESS_LIST, answer := ProcessList())
        return list(answer.ids[: answer.listed])

    def terminate(self) -> None:
        kernel.TerminateJobObject(self.handle, 1)

    def close(self) -> None:
        kernel.CloseHandle(self.handle)


def cpu_seconds_by_pid() -> dict[int, float]:
    """The CPU time of every running process. Wine has no other true figure."""
    table = ctypes.create_string_buffer(1 << 20)
    if ctypes.WinDLL("ntdll").NtQuerySystemInformation(ALL_PROCESSES, table, len(table), None):
        return {}
    found, offset = {}, 0
    while True:
        row = ProcessRow.from_buffer(table, offset)
        found[row.pid] = sum(row.user_and_kernel_time) / TICKS_A_SECOND
        if row.size == 0:
            return found
        offset += row.size


def show_no_crash_dialogs() -> None:
    """Sets a mode that children inherit. A dialog would turn a crash into a wait."""
    kernel.SetErrorMode(NO_ERROR_DIALOGS)


def allow_colour() -> bool:
    console, mode = c_void_p(kernel.GetStdHandle(STANDARD_OUTPUT)), c_uint32()
    found = kernel.GetConsoleMode(console, ctypes.byref(mode))
    return bool(found and kernel.SetConsoleMode(console, mode.value | UNDERSTAND_ESCAPES))
