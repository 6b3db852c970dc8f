"""The real program is killed, starved of disk, run twice over, and has its clock moved."""

import glob
import os
import random
import signal
import subprocess
import time
import tomllib
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from case import FolderCase
from line import line
from program import BINARY, ask, records, wait_for

KILLS = int(os.environ.get("KILLS", 40))
# No piece locks by itself, as on a tall stack one soon would, so each piece is a press that can be counted.
RULES = "extends = 'zen'\nlock.delay = '3600 s'\nflow = { start = 'at-once', escape = 'end', end = 'play-again' }"
END, ESCAPE, CTRL_Z, TAKES_THE_SCREEN = b"\x1b[F", b"\x1b", b"\x1a", b"\x1b[?1049h"
IS_OVER = b"over"


def games(home, folder):
    """Each game's seed, with its pieces."""
    files = [tomllib.loads(path.read_text()) for path in records(home, folder)]
    return [(file["seed"], file["result"]["players"][0]["pieces"]) for file in files]


class NothingLost(FolderCase):
    def setUp(self):
        super().setUp()
        self.rules = self.home / "endless.toml"
        self.home /= "我的 游戏"
        (self.home / "rules").mkdir(parents=True)
        (self.home / "settings.toml").write_text("explain_taps = false\n")
        for path in [self.rules, self.home / "rules/endless.toml"]:
            path.write_text(RULES)

    @contextmanager
    def playing(self, **options):
        with line(self.home, "play", str(self.rules), **options) as game:
            game.answer()
            game.listen(0.1)
            yield game

    def finish(self, game):
        game.type(b" ")
        game.listen(0.05)
        game.type(ESCAPE)
        game.expect(IS_OVER)

    def scores(self):
        done = subprocess.run([BINARY, "scores", "--json"], env={"FANGKUAI_HOME": self.home}, capture_output=True)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return ask(self.home, "scores")

    def play_until_killed(self, dice, continues):
        """Gives the pieces that it dropped, and what it had been seen to do with them."""
        moment = dice.choices(["launch", "play", "autosave", "aside", "end"], [1, 2, 1, 6, 10])[0]
        with line(self.home) as game:
            if moment == "launch":
                time.sleep(dice.uniform(0, 0.03))
                return 0, None
            game.answer()
            game.type(END + b"\r")
            game.expect(b"Paused" if continues else b"NEXT")
            pieces = dice.randint(1, 6)
            game.type(b"\r" * continues + b" " * pieces)
            game.listen(dice.uniform(3.9, 4.1) if moment == "autosave" else dice.uniform(0.01, 0.1))
            game.heard = b""
            game.type({"aside": CTRL_Z, "end": ESCAPE}.get(moment, b""))
            # A save takes from one to some tens of milliseconds, with the disk.
            game.listen(0.0002 * 500 ** dice.random())
            game.process.kill()
            game.process.wait()
            game.listen(0)
            return pieces, "end" if IS_OVER in game.heard else "aside" if TAKES_THE_SCREEN in game.heard else None

    def test_killed_at_random_moments_it_keeps_every_game_once(self):
        dice, seen, kept = random.Random(1), Counter(), {}
        for _ in range(KILLS):
            [(seed, before)] = games(self.home, "suspended") or [(None, 0)]
            scored, litter = games(self.home, "records"), set(self.home.rglob(".fangkuai-??????"))
            pieces, shown = self.play_until_killed(dice, continues=seed is not None)
            is_cut = any(
                "ending" in tomllib.loads(path.read_text())["result"] for path in records(self.home, "suspended")
            )
            seen.update({"in a save": is_cut or litter != set(self.home.rglob(".fangkuai-??????"))})
            seen.update({"continued": seed is not None and pieces > 0, f"after an {shown}": shown is not None})

            self.assertEqual(len(self.scores()), len(records(self.home)))
            self.assertEqual({path: path.read_bytes() for path in kept}, kept)
            fresh = [path for path in [*records(self.home), *records(self.home, "suspended")] if path not in kept]
            self.assertTrue(not fresh or all(result["ok"] for result in ask(self.home, "verify", *fresh)))
            kept = {path: path.read_bytes() for path in records(self.home)}

            ended, unfinished = (
                [own for own in games(self.home, "records") if own not in scored],
                games(self.home, "suspended"),
            )
            self.assertLessEqual(len(ended + unfinished), 1)
            if seed:
                [(its_seed, after)] = ended + unfinished
                self.assertEqual(its_seed, seed)
                self.assertIn(after, range(before, before + pieces + 1))
            if shown:
                [(_, after)] = ended if shown == "end" else unfinished
                self.assertEqual(after, before + pieces)
        print(f"\n{KILLS} kills, {len(kept)} finished games: {dict(+seen)}")
        # Hitting a save is luck, which only a long run can count on.
        self.assertTrue(seen["continued"] and seen["after an end"] and (seen["in a save"] or KILLS < 200))

    def on_a_disk(self, options):
        """A disk of the program's own in place of its folder. It is seen from here through /proc."""
        return ["unshare", "-rm", "sh", "-c", f'mount -t tmpfs -o {options} none "$FANGKUAI_HOME" && exec "$@"', "sh"]

    def test_on_a_full_disk_the_player_is_told_and_the_game_is_saved_once_there_is_room(self):
        with self.playing(under=self.on_a_disk("size=256k")) as game:
            home = Path(f"/proc/{game.process.pid}/root{self.home}")
            with self.assertRaises(OSError):
                (home / "filler").write_bytes(bytes(1 << 20))
            self.finish(game)
            game.expect(b"space")
            self.assertEqual(list((home / "records").iterdir()), [])
            (home / "filler").unlink()
            game.type(b"r")
            self.finish(game)
            self.assertEqual([result["pieces"] for result in ask(self.home, "verify", *records(home))], [1, 1])

    def test_in_a_folder_that_cannot_be_written_play_goes_on_and_leaving_says_what_is_lost(self):
        with self.playing(under=self.on_a_disk("ro")) as game:
            self.finish(game)
            game.expect(b"Read-only")
            game.type(b"r")
            self.finish(game)
            game.type(b"\x03")
            game.expect(b"\x1b[?1049l")
            game.expect(b"cannot be saved: Read-only file system")
            self.assertEqual(game.process.wait(30), 1)

    def test_two_copies_at_once_keep_each_others_games_and_settings(self):
        with self.playing() as first, self.playing() as second:
            for round in range(5):
                for keys in [b"r" * (round > 0) + b" ", ESCAPE]:
                    for game in [first, second]:
                        game.type(keys)
                    time.sleep(0.1)
                for game in [first, second]:
                    game.expect(IS_OVER)
            for game, key in [(first, b"l"), (second, b"m")]:
                game.type(key + b"\x03")
                game.expect(b"\x1b[?1049l")
                self.assertEqual(game.process.wait(30), 0)
        settings = tomllib.loads((self.home / "settings.toml").read_text())
        self.assertEqual((len(self.scores()), settings["language"], settings["sound"]["muted"]), (10, "zh-CN", True))

    def test_a_jump_of_the_clock_changes_only_the_date(self):
        [library], clock = glob.glob("/usr/lib/*/faketime/libfaketimeMT.so.1"), self.home / "clock"
        env = {"LD_PRELOAD": library, "FAKETIME_TIMESTAMP_FILE": str(clock), "FAKETIME_NO_CACHE": "1"}
        clock.write_text("@2030-01-01 00:00:00")
        with self.playing(env=env | {"FAKETIME_DONT_FAKE_MONOTONIC": "1"}) as game:
            for year in ["1971", "2099"]:
                game.type(b" ")
                clock.with_suffix(".new").write_text(f"@{year}-06-01 00:00:00")
                clock.with_suffix(".new").replace(clock)
                game.listen(0.3)
                self.finish(game)
                game.type(b"r")
        self.assertEqual(sorted(row["date"][:4] for row in self.scores()), ["1971", "2099"])
        self.assertEqual(
            [(result["pieces"], result["ending"]) for result in ask(self.home, "verify", *records(self.home))],
            [(2, "quit")] * 2,
        )

    def test_a_program_that_was_stopped_wakes_to_a_paused_game(self):
        with self.playing() as game:
            game.process.send_signal(signal.SIGSTOP)
            time.sleep(5.5)
            game.process.send_signal(signal.SIGCONT)
            game.expect(b"Paused")
            game.type(b"\x03")
            [record] = wait_for("the game", lambda: records(self.home, "suspended"))
        self.assertLess(ask(self.home, "verify", record)[0]["time_ms"], 5000)
