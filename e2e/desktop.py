"""A virtual desktop with the real program on it, worked as a person would work it."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from program import BINARY, ask, records, running, wait_for


class Desktop:
    def __init__(self, display: str) -> None:
        kept = {name: os.environ[name] for name in ["PATH", "HOME"] if name in os.environ}
        self.env = kept | {"DISPLAY": display, "LANG": "C.UTF-8", "WINIT_X11_SCALE_FACTOR": "1"}

    def run(self, *command: Any, check: bool = True) -> str:
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self.env, capture_output=True, text=True, check=check, timeout=60)
        return done.stdout.strip()

    def clipboard(self) -> str:
        return self.run("xclip", "-o", "-selection", "clipboard", check=False)

    @contextmanager
    def on_clipboard(self, text: str) -> Iterator[subprocess.Popen[bytes]]:
        """X11 keeps no clipboard itself. Gives the program that holds the text, which ends when another copies."""
        command = ["xclip", "-quiet", "-selection", "clipboard"]
        with running(command, env=self.env, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as owner:
            assert owner.stdin is not None
            owner.stdin.write(text.encode())
            owner.stdin.close()
            wait_for("the clipboard", lambda: self.clipboard() == text)
            yield owner

    @contextmanager
    def game(
        self, home: Path, *arguments: str, env: dict[str, str] | None = None, under: list[str] | None = None
    ) -> Iterator["Game"]:
        """Starts the program, `under` another if given, and waits until its window has the keys."""
        home.mkdir(parents=True, exist_ok=True)
        # Unless a test gives it one, there is no sound server.
        own = {"FANGKUAI_HOME": str(home), "PULSE_SERVER": f"unix:{home}/no-sound"} | (env or {})
        command = [*(under or []), BINARY, *arguments]
        with open(home / "stderr.log", "wb") as log, running(command, env=self.env | own, stderr=log) as process:

            def focused() -> bool:
                return "Fangkuai" in self.run("xdotool", "getactivewindow", "getwindowname", check=False)

            wait_for("the window", focused)
            time.sleep(0.3)
            yield Game(self, process, home, self.run("xdotool", "getactivewindow"))
        wait_for("the window to go", lambda: not focused())


class Game:
    def __init__(self, desktop: Desktop, process: subprocess.Popen[bytes], home: Path, window: str) -> None:
        self.desktop, self.process, self.home, self.window = desktop, process, home, window

    def tap(self, *keys: str, delay_ms: int = 30) -> None:
        self.desktop.run("xdotool", "key", "--delay", delay_ms, *keys)

    @contextmanager
    def holding(self, *keys: str) -> Iterator[None]:
        self.desktop.run("xdotool", "keydown", *keys)
        try:
            yield
        finally:
            self.desktop.run("xdotool", "keyup", *keys)

    def click(self, x: int, y: int) -> None:
        self.desktop.run("xdotool", "mousemove", "--window", self.window, x, y, "sleep", 0.2, "click", 1)

    def title(self) -> str:
        return self.desktop.run("xdotool", "getwindowname", self.window)

    def size(self) -> tuple[int, int]:
        lines = self.desktop.run("xdotool", "getwindowgeometry", "--shell", self.window).splitlines()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def resize(self, width: int, height: int) -> None:
        self.desktop.run("xdotool", "windowsize", self.window, width, height, "windowmove", self.window, 0, 0)
        wait_for("the new size", lambda: self.size() == (width, height))

    def screenshot(self, path: Path | str, after: float = 0.4) -> None:
        time.sleep(after)
        self.desktop.run("import", "-silent", "-window", self.window, path)

    def close(self) -> int:
        """As the window's own close button does. Gives the exit status."""
        self.desktop.run("wmctrl", "-ic", self.window)
        return self.process.wait(30)

    def records(self, folder: str = "records") -> list[Path]:
        return records(self.home, folder)

    def ask(self, *arguments: Any) -> Any:
        return ask(self.home, *arguments)

    def messages(self) -> str:
        return (self.home / "stderr.log").read_text(encoding="utf-8")


@contextmanager
def desktop(size: str = "1920x1080", pixels_in: Path | None = None) -> Iterator[Desktop]:
    """With `pixels_in`, the screen is kept in a file in that folder."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    if pixels_in:
        server += ["-fbdir", str(pixels_in)]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        assert xvfb.stdout is not None
        screen = Desktop(":" + xvfb.stdout.readline().decode().strip())
        with running(["openbox"], env=screen.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            wait_for("the window manager", lambda: screen.run("wmctrl", "-m", check=False))
            yield screen
