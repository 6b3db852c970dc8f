"""Takes the pictures in docs/ from the real window. Run by `cargo xtask screenshots`."""

import shutil
import tempfile
from pathlib import Path

from desktop import Desktop, desktop
from program import ROOT

PICTURES = ROOT / "docs/pictures"


def take(screen: Desktop, home: Path, language: str) -> None:
    with screen.game(home, "--lang", language) as game:
        game.screenshot(PICTURES / f"home-{language}.png")
    (home / "suspended").mkdir()
    shutil.copy(ROOT / "tests/corpus/marathon-unfinished.fkr", home / "suspended")
    with screen.game(home, "--lang", language) as game:
        game.tap("c", "Return")
        game.screenshot(PICTURES / f"marathon-{language}.png", after=3)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with desktop() as screen:
        for language in ["en", "zh-CN"]:
            with tempfile.TemporaryDirectory() as home:
                take(screen, Path(home), language)


if __name__ == "__main__":
    main()
