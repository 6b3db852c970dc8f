"""A shell in a tmux server of its own, with no display."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from program import records, wait_for


class Pane:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "FANGKUAI_HOME": str(home),
            "PULSE_SERVER": f"unix:{home}/no-sound",
            "LANG": "C.UTF-8",
            "PS1": "ready> ",
        }

    def tmux(self, *arguments: object) -> str:
        command = ["tmux", "-f", "/dev/null", "-S", str(self.home / "tmux.socket"), *map(str, arguments)]
        return subprocess.check_output(command, env=self.env, encoding="utf-8", timeout=30)

    def keys(self, *keys: str) -> None:
        self.tmux("send-keys", *keys)

    def type(self, line: str) -> None:
        self.tmux("send-keys", "-l", line)
        self.keys("Enter")

    def screen(self, *flags: str) -> str:
        return self.tmux("capture-pane", "-p", *flags)

    def expect(self, words: str) -> None:
        try:
            wait_for(words, lambda: words in self.screen())
        except TimeoutError as error:
            raise AssertionError(f"{error}, and saw:\n{self.screen()}") from None

    def about(self, fields: str) -> str:
        return self.tmux("display-message", "-p", fields).strip()

    def modes(self) -> tuple[str, str]:
        """What a program could leave changed: the screen, cursor and mouse, and the line's settings."""
        line = subprocess.check_output(["stty", "-g", "-F", self.about("#{pane_tty}")], text=True)
        return self.about("#{alternate_on} #{cursor_flag} #{mouse_any_flag}"), line

    def program(self) -> int:
        """The process that the shell started."""
        shell = self.about("#{pane_pid}")
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text())

    def play_to_the_end(self, *keys: str) -> Path:
        before = set(records(self.home))

        def finished() -> set[Path]:
            self.keys(*keys)
            return set(records(self.home)) - before

        [record] = wait_for("the end of the game", finished, seconds=90)
        return record


@contextmanager
def pane(home: Path, columns: int = 80, rows: int = 24) -> Iterator[Pane]:
    shell = Pane(home)
    # Dash has job control, and unlike bash it never mends the line's settings after a program.
    shell.tmux("new-session", "-d", "-x", columns, "-y", rows, "-c", home, "dash", "-i", ";", "set", "status", "off")
    try:
        shell.tmux("set", "escape-time", 0, ";", "resize-window", "-x", columns, "-y", rows)
        shell.expect("ready>")
        yield shell
    finally:
        shell.tmux("kill-server")
