"""Takes the pictures in docs/ from the real program. Run by `cargo xtask screenshots`."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from browser import ENTER, tab
from desktop import Desktop, desktop
from program import BINARY, ROOT, running

PICTURES = ROOT / "docs/pictures"
UNFINISHED = ROOT / "tests/corpus/marathon-unfinished.fkr"


@contextmanager
def folder(with_a_game: bool) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        (home / "settings.toml").write_text("explain_taps = false")
        (home / "suspended").mkdir()
        if with_a_game:
            shutil.copy(UNFINISHED, home / "suspended")
        yield home


def window(screen: Desktop, language: str) -> None:
    with folder(with_a_game=False) as home, screen.game(home, "--lang", language) as game:
        game.screenshot(PICTURES / f"home-{language}.png")
    with folder(with_a_game=True) as home, screen.game(home, "--lang", language) as game:
        game.tap("c", "Return")
        game.screenshot(PICTURES / f"marathon-{language}.png", after=3)


def review(screen: Desktop) -> None:
    with folder(with_a_game=False) as home, screen.game(home, "replay", str(UNFINISHED)) as game:
        game.tap("v", "Down", delay_ms=2000)
        game.screenshot(PICTURES / "review.png")


def terminal(screen: Desktop) -> None:
    xterm = ["xterm", "-u8", "-fa", "DejaVu Sans Mono", "-fs", "12", "-bg", "#0d1017", "-geometry", "80x24", "-e"]
    with folder(with_a_game=True) as home:
        env = screen.env | {"FANGKUAI_HOME": str(home)}
        with running([*xterm, "env", "COLORTERM=truecolor", BINARY, "--terminal", "--mute"], env=env):
            time.sleep(2)
            screen.run("xdotool", "key", "c", "Return", "sleep", 3)
            screen.run(
                "import", "-silent", "-window", screen.run("xdotool", "getactivewindow"), PICTURES / "terminal.png"
            )
            screen.run("xdotool", "key", "ctrl+c", "sleep", 1)


def phone() -> None:
    with folder(with_a_game=False) as home, tab(home) as page:
        page.resize(390, 760, phone=True)
        page.open()
        keep = "localStorage['fangkuai/suspended/game.fkr'] = arguments[0]"
        page.send("execute/sync", script=keep, args=[UNFINISHED.read_text()])
        page.open()
        page.keys("c", ENTER)
        page.touch((10, 10))
        time.sleep(3)
        page.screenshot(PICTURES / "phone.png")


def main() -> None:
    with desktop() as screen:
        for language in ["en", "zh-CN"]:
            window(screen, language)
        review(screen)
        terminal(screen)
    phone()


if __name__ == "__main__":
    main()
