"""Takes the pictures in docs/ from the real program. Run by `cargo xtask screenshots`."""

import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from browser import ENTER, chromium
from desktop import Desktop, desktop
from program import BINARY, ROOT, running
from server import node

PICTURES = ROOT / "docs/pictures"
UNFINISHED = ROOT / "tests/corpus/marathon-unfinished.fkr"
# The row of classics on the home screen, in a window of the default size.
CLASSICS = "1200x250+40+480"
# With no GPU the game would draw less.
FULL_SCENERY = 'look.scenery = "full"\n'
HOME_ADDRESS = "192.168.1.5"


@contextmanager
def folder(with_a_game: bool) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        (home / "settings.toml").write_text(f"{FULL_SCENERY}explain_taps = false")
        (home / "suspended").mkdir()
        if with_a_game:
            shutil.copy(UNFINISHED, home / "suspended")
        yield home


def window(screen: Desktop, language: str) -> None:
    with folder(with_a_game=False) as home, screen.game(home, "--lang", language) as game:
        game.screenshot(PICTURES / f"home-{language}.png")
        game.tap("Down", "Down")
        game.screenshot(PICTURES / f"classics-{language}.png", after=1)
        crop(PICTURES / f"classics-{language}.png", CLASSICS)
        game.tap("s", "Down", "Down", "Down")
        game.screenshot(PICTURES / f"settings-{language}.png")
        game.tap("5")
        game.screenshot(PICTURES / f"learn-{language}.png", after=1)
        game.tap("Down", *["Right"] * 4, "Return", "Return", "Up", delay_ms=300)
        game.screenshot(PICTURES / f"lesson-{language}.png", after=1)
    with folder(with_a_game=True) as home, screen.game(home, "--lang", language) as game:
        game.tap("c", "Return")
        game.screenshot(PICTURES / f"marathon-{language}.png", after=3)


def create(screen: Desktop, language: str) -> None:
    with folder(with_a_game=False) as home, screen.game(home, "--lang", language) as game:
        game.tap("6", "Return", "n", "Left", "space", "Up", "space", "Down", "Right", "Right", "space", "Up", "space")
        game.screenshot(PICTURES / f"create-{language}.png", after=7)


def versus(screen: Desktop, language: str) -> None:
    """The bot plays both sides, so this picture is different each time."""
    with folder(with_a_game=False) as home, screen.game(home, "--lang", language) as game:
        game.tap("2", "w")
        game.screenshot(PICTURES / f"versus-{language}.png", after=7)


def moving_picture(screen: Desktop) -> None:
    """Films a part of a match between the two strongest computers. It too is different each time."""
    with folder(with_a_game=False) as home, screen.game(home, "--lang", "en") as game:
        game.tap("2", "w")
        time.sleep(9)
        film = home / "film.mkv"
        ffmpeg = ["ffmpeg", "-loglevel", "error", "-y"]
        window = ["-f", "x11grab", "-draw_mouse", 0, "-framerate", 25, "-window_id", game.window]
        # Compressing as it films would take time from the game.
        raw = ["-c:v", "rawvideo", "-pix_fmt", "yuv420p"]
        screen.run(*ffmpeg, *window, "-i", screen.env["DISPLAY"], "-t", 8, *raw, film)
        game.close()
        webp = ["-vf", "scale=880:-1", "-c:v", "libwebp_anim", "-quality", 55, "-loop", 0]
        screen.run(*ffmpeg, "-i", film, *webp, PICTURES / "play.webp")


def review(screen: Desktop, language: str) -> None:
    with folder(with_a_game=False) as home, screen.game(home, "replay", str(UNFINISHED), "--lang", language) as game:
        time.sleep(1)
        game.tap("v")
        time.sleep(5)  # for the coach to finish
        game.screenshot(PICTURES / f"summary-{language}.png")
        game.tap("v", "Home", "Down", "Down")
        game.screenshot(PICTURES / f"review-{language}.png")


def room(screen: Desktop, language: str) -> None:
    """The picture of a lobby has a QR code only if the room listens on a network, so it gets a network of its own."""
    script = f"ip link set lo up && ip address add {HOME_ADDRESS}/32 dev lo && exec \"$@\""
    own_network = ["unshare", "--map-root-user", "--net", "sh", "-c", script, "-"]
    with folder(with_a_game=False) as home:
        name = "小明" if language == "zh-CN" else "Mei"
        settings = f'player1.name = "{name}"\nopponent.level = 6\nrooms.listen = "{HOME_ADDRESS}:7460"'
        (home / "settings.toml").write_text(FULL_SCENERY + settings, encoding="utf-8")
        with screen.game(home, "--lang", language, under=own_network) as game:
            game.tap("3", "Return")
            time.sleep(1)
            game.tap("b", "b", "b", "y", "Return")
            game.screenshot(PICTURES / f"room-{language}.png", after=1)
            game.tap(*["b"] * 21, delay_ms=100)
            time.sleep(2)
            game.tap("Return")
            time.sleep(5)
            game.tap(*["Left"] * 4, "space", *["Right"] * 4, "space", "space", delay_ms=150)
            game.screenshot(PICTURES / f"battle-{language}.png", after=17)


def online(screen: Desktop, language: str) -> None:
    with folder(with_a_game=False) as home, node(home / "server") as server:
        name = "小明" if language == "zh-CN" else "Mei"
        (home / "settings.toml").write_text(f'player1.name = "{name}"', encoding="utf-8")
        with screen.game(home, "join", server.url, "--quick", "--lang", language) as game:
            game.screenshot(PICTURES / f"online-{language}.png", after=4)


def terminal(screen: Desktop, language: str) -> None:
    fonts = ["-fa", "DejaVu Sans Mono", "-fd", "Noto Sans Mono CJK SC", "-fs", "12"]
    xterm = ["xterm", "-u8", *fonts, "-bg", "#0d1017", "-geometry", "80x24", "-e"]
    program = [BINARY, "--terminal", "--mute", "--lang", language]
    picture = PICTURES / f"terminal-{language}.png"
    with folder(with_a_game=True) as home:
        env = screen.env | {"FANGKUAI_HOME": str(home)}
        with running([*xterm, "env", "COLORTERM=truecolor", *program], env=env):
            time.sleep(2)
            screen.run("xdotool", "key", "c", "Return", "sleep", 3)
            screen.run("import", "-silent", "-window", screen.run("xdotool", "getactivewindow"), picture)
            screen.run("xdotool", "key", "ctrl+c", "sleep", 1)


def phone(language: str) -> None:
    with folder(with_a_game=False) as home, chromium(language) as browser, browser.tab(home) as page:
        page.resize(390, 760, phone=True)
        page.open()
        keep = "localStorage['fangkuai/suspended/game.fkr'] = arguments[0]"
        page.send("execute/sync", script=keep, args=[UNFINISHED.read_text()])
        page.send("execute/sync", script="localStorage['fangkuai/settings.toml'] = arguments[0]", args=[FULL_SCENERY])
        page.open()
        page.keys("c", ENTER)
        page.touch((10, 10))
        time.sleep(3)
        page.screenshot(PICTURES / f"phone-{language}.png")


def crop(picture: Path, geometry: str) -> None:
    subprocess.run(["convert", picture, "-crop", geometry, "+repage", picture], check=True)


def shrink(picture: Path) -> None:
    """Gives the picture a palette of 256 colours, which makes its file several times smaller."""
    subprocess.run(["convert", picture, "-strip", "+dither", "-colors", "256", f"PNG8:{picture}"], check=True)


def main() -> None:
    with desktop() as screen:
        moving_picture(screen)
        for language in ["en", "zh-CN"]:
            window(screen, language)
            create(screen, language)
            versus(screen, language)
            review(screen, language)
            room(screen, language)
            online(screen, language)
            terminal(screen, language)
            phone(language)
    for picture in PICTURES.glob("*.png"):
        shrink(picture)


if __name__ == "__main__":
    main()
