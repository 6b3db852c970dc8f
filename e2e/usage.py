"""What a process holds, and whether that grows."""

import statistics
from pathlib import Path


def status_mib(pid: int, *fields: str) -> float:
    """The sum of some sizes in /proc/PID/status."""
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return sum(int(status[field].split()[0]) for field in fields) / 1024


def resident(pid: int) -> float:
    """In MiB."""
    return status_mib(pid, "VmRSS")


def resident_files(pid: int) -> float:
    """The resident MiB that are pages of the program's file, of libraries and of shared memory."""
    return status_mib(pid, "RssFile", "RssShmem")


def held(pid: int) -> tuple[float, int, int]:
    """MiB, threads and open files. Pages of files are left out, as the system drops those when it likes."""

    def count(folder: str) -> int:
        return len(list(Path(f"/proc/{pid}/{folder}").iterdir()))

    return status_mib(pid, "RssAnon", "RssShmem", "VmSwap"), count("task"), count("fd")


def mib_an_hour(minutes: list[float], mib: list[float]) -> float:
    """The trend over the second half of a run, by when caches have filled."""
    half = len(minutes) // 2
    return statistics.linear_regression(minutes[half:], mib[half:]).slope * 60
