"""The program on a bare pseudo-terminal, whose other end is the test's."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from program import BINARY, running

ASKS_FOR_KITTY = b"\x1b[?u"
PLAIN, KITTY = b"\x1b[?62c", b"\x1b[?0u\x1b[?62c"


class Line:
    def __init__(self, process: subprocess.Popen[bytes], end: int) -> None:
        self.process, self.end, self.heard = process, end, b""

    def type(self, keys: bytes) -> None:
        os.write(self.end, keys)

    def listen(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while select.select([self.end], [], [], max(0, deadline - time.monotonic()))[0]:
            self.heard += os.read(self.end, 1 << 16)

    def expect(self, wanted: bytes) -> None:
        """Forgets all that came up to there. Only what changes on the screen is sent, so ask for one word."""
        deadline = time.monotonic() + 30
        while wanted not in self.heard:
            if not select.select([self.end], [], [], max(0, deadline - time.monotonic()))[0]:
                raise AssertionError(f"waited for {wanted!r}, and heard {self.heard[-2000:]!r}")
            self.heard += os.read(self.end, 1 << 16)
        self.heard = self.heard.split(wanted, 1)[1]

    def answer(self, kind: bytes = PLAIN) -> None:
        """Says what kind of terminal this is, once the program has asked."""
        self.expect(ASKS_FOR_KITTY)
        self.type(kind)

    def hang_up(self) -> None:
        os.close(self.end)
        self.end = -1


@contextmanager
def line(
    home: Path, *arguments: str, env: dict[str, str] | None = None, under: list[str] | None = None
) -> Iterator[Line]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    own = {"PATH": os.environ["PATH"], "FANGKUAI_HOME": str(home), "PULSE_SERVER": f"unix:{home}/no-sound"}
    own |= {"TERM": "xterm", "LANG": "C.UTF-8"} | (env or {})
    command = [*(under or []), BINARY, *arguments, "--terminal"]
    with running(command, env=own, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True) as process:
        opened = Line(process, ours)
        try:
            yield opened
        finally:
            process.kill()
            with suppress(OSError):
                opened.hang_up()
            os.close(theirs)
