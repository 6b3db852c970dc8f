"""Where the built program is, and how to ask it about the games that a test has played."""

import json
import os
import re
import subprocess
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
BINARY = TARGET / "release/fangkuai"
SERVER = TARGET / "release/fangkuai-server"
# Mesa would otherwise draw on every core, for a few more frames that no test needs.
ONE_DRAWING_THREAD = {"LP_NUM_THREADS": "0"}
T = TypeVar("T")


def wait_for(what: str, probe: Callable[[], T], seconds: float = 30) -> T:
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.05)
    return found


@contextmanager
def running(command: list[Any], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def records(home: Path, folder: str = "records") -> list[Path]:
    return sorted((home / folder).glob("*.fkr"))


def ask(home: Path, *arguments: Any) -> Any:
    """Runs a command with `--json`. It must succeed."""
    env = {"FANGKUAI_HOME": str(home)}
    return json.loads(subprocess.check_output([BINARY, *arguments, "--json"], env=env, timeout=60))


def inputs(record: Path) -> list[tuple[int, str]]:
    """A record's inputs, each with its tick."""
    now, timed = 0, []
    for wait, action in re.findall(r"(\d+)(\D\w)", tomllib.loads(record.read_text())["log"]["inputs"]):
        now += int(wait)
        timed.append((now, action))
    return timed


def presses(record: Path) -> str:
    return "".join(action[1] for _, action in inputs(record) if action[0] == "+")
