"""The bot plays in the real window, with sound, for so many minutes (60 unless given). Shows whether anything grows."""

import sys
import tempfile
import time
from pathlib import Path

from desktop import Game, desktop
from program import wait_for
from pulse import sound_server
from usage import held, mib_an_hour

SECONDS_A_GAME = 25
# The keys that lead from the first game to each of these: between them they have every kind of theme and music.
CARDS = {
    "Marathon": [],
    "Dig": ["Right"] * 3,
    "Melody": ["Right"] * 9,
    "Retro": ["Right"] * 10,
    "Versus": ["2", "Home"],
}


def watch(game: Game, title: str) -> None:
    game.tap("1", "Home", "Down", *CARDS[title], "w")
    wait_for(title, lambda: game.title().startswith(title))
    time.sleep(SECONDS_A_GAME)
    game.tap("Escape", "q", "y", "Escape", "Escape", delay_ms=400)
    wait_for("the home screen", lambda: game.title() == "Fangkuai")


def main(minutes: float) -> None:
    with tempfile.TemporaryDirectory() as name, sound_server(Path(name)) as (_, env), desktop("800x600") as screen:
        (Path(name) / "settings.toml").write_text("window = { width = 400, height = 300 }\nsound.buffer = 2048")
        with screen.game(Path(name), env=env) as game:
            start, rounds = time.monotonic(), []
            print("| Minutes | Games | MiB | Threads | Open files |\n|---|---|---|---|---|")
            while time.monotonic() < start + minutes * 60:
                for title in CARDS:
                    watch(game, title)
                # The last game's review has threads and memory of its own.
                time.sleep(5)
                rounds.append(((time.monotonic() - start) / 60, len(game.records()), *held(game.process.pid)))
                print("| {:.0f} | {} | {:.1f} | {} | {} |".format(*rounds[-1]), flush=True)
            pieces = sum(result["pieces"] for result in game.ask("verify", *game.records()))
    growth = mib_an_hour([row[0] for row in rounds], [row[2] for row in rounds])
    print(f"{pieces} pieces. Over the second half, memory changed by {growth:+.1f} MiB an hour.")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 60)
