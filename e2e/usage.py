"""What a long-running process holds, and whether that grows."""

import statistics
from pathlib import Path


def held(pid: int) -> tuple[float, int, int]:
    """MiB, threads and open files. Pages of files are left out, as the system drops those when it likes."""

    def count(folder: str) -> int:
        return len(list(Path(f"/proc/{pid}/{folder}").iterdir()))

    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return (
        sum(int(status[kind].split()[0]) for kind in ["RssAnon", "RssShmem", "VmSwap"]) / 1024,
        count("task"),
        count("fd"),
    )


def mib_an_hour(minutes: list[float], mib: list[float]) -> float:
    """The trend over the second half of a run, by when caches have filled."""
    half = len(minutes) // 2
    return statistics.linear_regression(minutes[half:], mib[half:]).slope * 60
