"""The speed budgets that need the real program. Run by `cargo xtask bench`, with the path of the Rust benchmark."""

import gzip
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import latency
import learn_times
from desktop import Desktop, desktop
from limits import attempt, breaches
from line import Line, line
from program import BINARY, running
from usage import resident, resident_files
from web_server import SITE

LAUNCHES = 15
IDLE_SECONDS = 10


def report(what: str, budget: str, measured: str, met: bool) -> None:
    print(f"| {what} | {budget} | {measured} | {'met' if met else 'MISSED'} |", flush=True)


def cpu_by_thread(pid: int) -> dict[tuple[str, str], int]:
    """Nanoseconds, by each thread's id and name."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return {
        (task.name, (task / "comm").read_text()): int((task / "schedstat").read_text().split()[0]) for task in tasks
    }


def cpu_share(pid: int, seconds: float, name: str = "") -> float:
    """The percentage of a core used by the threads whose names begin with `name`."""
    before = cpu_by_thread(pid)
    time.sleep(seconds)
    used = [total - before.get(thread, 0) for thread, total in cpu_by_thread(pid).items() if thread[1].startswith(name)]
    return sum(used) / seconds / 1e7


def report_idle(what: str, pid: int) -> None:
    # Effects and notices take a moment to end.
    time.sleep(2)
    share = cpu_share(pid, IDLE_SECONDS)
    report(f"CPU {what}", "0.5% of a core", f"{share:.2f}%", share < 0.5)


@contextmanager
def opened(screen: Desktop, command: list[Any], home: Path) -> Iterator[tuple[int, float]]:
    """Gives the process, and the milliseconds until its window is shown, which eframe does after the first frame."""
    env = screen.env | {"FANGKUAI_HOME": str(home), "PULSE_SERVER": f"unix:{home}/no-sound"}
    # Should xprop miss a change, its time limit makes the benchmark fail, where it would otherwise hang.
    watch = ["timeout", "60", "xprop", "-spy", "-root", "_NET_CLIENT_LIST"]
    with running(watch, env=env, stdout=subprocess.PIPE) as spy:
        assert spy.stdout is not None
        next(line for line in spy.stdout if b"0x" not in line)
        start = time.perf_counter()
        with running(command, env=env, stderr=subprocess.DEVNULL) as process:
            next(line for line in spy.stdout if b"0x" in line)
            yield process.pid, (time.perf_counter() - start) * 1000


def window(screen: Desktop, home: Path, benchmark: str) -> None:
    # The size that eframe gives a window by itself.
    (home / "settings.toml").write_text("window = { width = 800, height = 600 }")
    times: list[list[float]] = [[], [], []]
    # An empty window draws nothing, so with no GPU it spares Mesa compiling a shader. One word shows that share.
    commands = [[str(BINARY)], [benchmark, "--empty-window"], [benchmark, "--one-word"]]
    for _ in range(LAUNCHES):
        for command, own in zip(commands, times, strict=True):
            with opened(screen, command, home) as (_, millis):
                own.append(millis)
    ours, bare, word = map(statistics.median, times)
    measured = f"{ours / bare:.2f} times ({ours:.0f} ms, {bare:.0f} ms)"
    report("Launch of the window", "1.3 times an empty one", measured, ours <= 1.3 * bare)
    report(
        "The same, less Mesa's share",
        "1.3 times",
        f"{ours / word:.2f} times one with a word ({word:.0f} ms)",
        ours <= 1.3 * word,
    )

    memory = []
    for command in commands[1:]:
        with opened(screen, command, home) as (pid, _):
            time.sleep(2)
            memory.append((resident(pid), resident_files(pid)))
    [(bare, bare_files), (word, _)] = memory
    with screen.game(home) as game:
        pid = game.process.pid
        report_idle("on the window's home screen", pid)
        game.tap("Down", "Return", "sleep", "2.5")
        game.tap(*["Left", "x", "space", "Right", "Right", "z", "space"] * 3, delay_ms=120)
        mesa, above = cpu_share(pid, 3, "llvmpipe"), resident(pid) - bare
        report(
            "Memory in play, window", "25 MiB above an empty one", f"{above:.1f} MiB above {bare:.0f} MiB", above <= 25
        )
        print(f"| Of that, pages of files | | {resident_files(pid) - bare_files:.1f} MiB | |")
        above -= word - bare
        report("The same, less Mesa's share", "25 MiB", f"{above:.1f} MiB above one with a word", above <= 25)
        print(f"| Mesa's drawing threads in play, with no GPU | | {mesa:.0f}% of a core | |")
        game.tap("Escape")
        report_idle("in a paused window", pid)


@contextmanager
def in_terminal(home: Path) -> Iterator[tuple[Line, float]]:
    """Also gives the milliseconds until the home screen's last line has come."""
    start = time.perf_counter()
    with line(home) as game:
        game.expect(b"Leave")
        millis = (time.perf_counter() - start) * 1000
        game.answer()
        yield game, millis


def terminal(home: Path) -> None:
    (home / "settings.toml").write_text("explain_taps = false")
    times = []
    for _ in range(LAUNCHES):
        with in_terminal(home) as (_, millis):
            times.append(millis)
    report("Launch in a terminal", "20 ms", f"{statistics.median(times):.1f} ms", statistics.median(times) <= 20)
    with in_terminal(home) as (game, _):
        pid = game.process.pid
        report_idle("on the terminal's home screen", pid)
        down_to_marathon = b"\x1b[B" * 5
        for typed in [down_to_marathon + b"\r", b"x z ", b"x z "]:
            game.type(typed)
            game.listen(2.5)
        assert any("marathon" in path.name for path in home.rglob("*.fkr")), "the keys did not start Marathon"
        report("Memory in play, terminal", "20 MiB", f"{resident(pid):.1f} MiB", resident(pid) <= 20)
        print(f"| Of that, pages of files | | {resident_files(pid):.1f} MiB | |")


def refusals() -> None:
    times = []
    for breach in breaches():
        with tempfile.TemporaryDirectory() as folder:
            done, seconds = attempt(breach, Path(folder))
            assert breach.refusal in done.stderr, done
            times.append(seconds)
    report(f"Slowest refusal of {len(times)} inputs past a limit", "1 s", f"{max(times):.2f} s", max(times) <= 1)


def sizes() -> None:
    native = BINARY.stat().st_size / 1e6
    # The site also holds its program gzipped already, and a browser fetches only one of the two.
    files = [file for file in SITE.rglob("*") if file.is_file() and file.suffix != ".gz"]
    site = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6
    report("Size of the program", "30 MB", f"{native:.1f} MB", native <= 30)
    report("Size of the site, gzipped", "5 MB", f"{site:.2f} MB", site <= 5)


def main() -> None:
    with tempfile.TemporaryDirectory() as home, desktop() as screen:
        window(screen, Path(home), sys.argv[1])
    with tempfile.TemporaryDirectory() as home:
        terminal(Path(home))
    latency.main()
    learn_times.main()
    refusals()
    sizes()


if __name__ == "__main__":
    main()
