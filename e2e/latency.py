"""The delay from a key to its picture, in the window and in Chromium. Part of `cargo xtask bench`.

Both run on one virtual screen, whose pixels can be read straight from memory. A key goes in through the X server as a
keyboard's would, and the delay ends when the outline of the piece has moved on that screen.
"""

import ctypes
import mmap
import os
import random
import statistics
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from browser import FLAGS
from desktop import Desktop, desktop
from program import running, wait_for
from web_server import PREFIX, web_server

WIDTH, HEIGHT = 1280, 800
ROUNDS = 5
# A round ends long before its piece could reach the floor.
KEYS_A_ROUND = 40
# X11's numbers for the keys.
LEFT, RIGHT, RETRY = 113, 114, 27

# A strip is a row of pixels, and the columns at which it starts and ends.
Strip = tuple[int, int, int]
# Sprint's lowest row, where the outline of the piece lies, and its clock, which changes in every frame.
FLOOR: Strip = (735, 490, 790)
CLOCK: Strip = (724, 300, 460)

# The least that a page can do. Its whole picture changes in each frame, as the game's does, and
# its lower part with each key.
BARE_PAGE = f"""<title>Sprint</title><body style="margin: 0; overflow: hidden">
<canvas width={WIDTH} height={HEIGHT}></canvas><script>
const gl = document.querySelector("canvas").getContext("webgl2", {{ antialias: false }});
let keys = 0, frames = 0;
onkeydown = () => keys++;
function fill(count, height) {{
  gl.scissor(0, 0, {WIDTH}, height);
  gl.clearColor((count % 8) / 32, 0, 0, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
}}
gl.enable(gl.SCISSOR_TEST);
(function paint() {{
  fill(frames++, {HEIGHT});
  fill(keys, {HEIGHT - CLOCK[0] - 5});
  requestAnimationFrame(paint);
}})();
</script>"""


class Screen:
    """The pixels of a virtual screen, from the file in X11's dump format that its server draws into."""

    def __init__(self, folder: Path) -> None:
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.bytes = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self.bytes[:100])
        header_size, colours = header[0], header[19]
        self.start = header_size + 12 * colours

    def read(self, strip: Strip) -> bytes:
        y, left, right = strip
        row = self.start + 4 * y * WIDTH
        return self.bytes[row + 4 * left : row + 4 * right]

    def wait_for_change(self, strip: Strip, before: bytes) -> float:
        """Gives the time of the change, in milliseconds."""
        deadline = time.perf_counter() + 5
        while self.read(strip) == before:
            assert time.perf_counter() < deadline, "the picture did not change"
            time.sleep(0.0002)
        return time.perf_counter() * 1000


class Keyboard:
    """It calls the X server itself, since starting xdotool takes longer than a frame."""

    def __init__(self, display: str) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))

    def tap(self, key: int) -> float:
        """Gives the time of the press, in milliseconds."""
        pressed = time.perf_counter() * 1000
        for is_down in [True, False]:
            self.xtest.XTestFakeKeyEvent(self.display, key, is_down, 0)
        self.x11.XFlush(self.display)
        return pressed


def frame_length(screen: Screen) -> float:
    changes = [screen.wait_for_change(CLOCK, screen.read(CLOCK)) for _ in range(61)]
    return statistics.median(later - earlier for earlier, later in zip(changes, changes[1:], strict=False))


def measure(name: str, screen: Screen, keyboard: Keyboard) -> None:
    delays: list[float] = []
    frames: list[float] = []
    for _ in range(ROUNDS):
        keyboard.tap(RETRY)
        time.sleep(3)  # for the countdown, and for the scenery to find its detail
        frames.append(frame_length(screen))
        for number in range(KEYS_A_ROUND):
            # The wait is uneven, so that keys fall in every part of a frame.
            time.sleep(random.uniform(0.05, 0.1))
            before = screen.read(FLOOR)
            pressed = keyboard.tap(RIGHT if number % 2 else LEFT)
            delays.append(screen.wait_for_change(FLOOR, before) - pressed)
    frame = statistics.median(frames)
    twentieths = statistics.quantiles(delays, n=20)
    low, middle, high = twentieths[0], twentieths[9], twentieths[-1]
    print(f"| Key to picture, {name} | The next frame | {middle:.0f} ms, or {middle / frame:.1f} frames of", end=" ")
    print(f"{frame:.1f} ms; nine in ten from {low:.0f} to {high:.0f} ms | |", flush=True)


@contextmanager
def page(screen: Desktop, address: str) -> Iterator[None]:
    def is_open() -> bool:
        return "Sprint" in screen.run("wmctrl", "-l", check=False)

    flags = [flag for flag in FLAGS if flag != "--headless"] + ["--kiosk"]
    if os.geteuid() == 0:
        # The second flag hides the warning about the first, which would move the page down.
        flags += ["--no-sandbox", "--test-type"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = ["chromium", *flags, f"--user-data-dir={profile}", address]
        with running(command, env=screen.env, stderr=subprocess.DEVNULL):
            wait_for("the page", is_open, seconds=60)
            time.sleep(5)
            yield
    wait_for("the page to go", lambda: not is_open())


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        with desktop(f"{WIDTH}x{HEIGHT}", pixels_in=home) as virtual:
            screen = Screen(home)
            keyboard = Keyboard(virtual.env["DISPLAY"])
            with virtual.game(home, "play", "sprint") as game:
                game.tap("F11")
                time.sleep(3)
                measure("window", screen, keyboard)
            with web_server() as site, page(virtual, f"http://localhost:{site.server_port}{PREFIX}#play=sprint"):
                measure("Chromium", screen, keyboard)
            (home / "bare.html").write_text(BARE_PAGE)
            with page(virtual, (home / "bare.html").as_uri()):
                measure("a bare page in Chromium", screen, keyboard)


if __name__ == "__main__":
    main()
