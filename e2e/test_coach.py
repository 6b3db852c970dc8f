"""The bot, the review and the practice room, in the real window, the terminal and the browser."""

import re
import subprocess
import time

from browser import ENTER, ESCAPE, SPACE
from case import BrowserCase, DesktopCase, FolderCase
from program import BINARY, ROOT, ask, wait_for
from tmux import pane

# Four rows that lack only the right-hand column.
FUMEN = "v115@9gI8AeI8AeI8AeI8KeAgH"
MATCH = ROOT / "tests/matches/two-rounds.ttrm"


def rows(fumen):
    return subprocess.check_output([BINARY, "fumen", "decode", fumen], text=True).count("GGGGGGGGG.")


def placements(record):
    return subprocess.check_output([BINARY, "fumen", "encode", record], text=True)


class Window(DesktopCase):
    def test_the_bot_plays_sprint_to_its_end_unranked(self):
        with self.desktop.game(self.home) as game:
            game.tap("Down", "Right", "w")
            [record] = wait_for("the record", game.records, seconds=90)
        self.assertEqual((ask(self.home, "verify", record)[0]["ending"], ask(self.home, "scores")), ("won", []))

    def test_a_lost_game_is_reviewed_and_the_clipboard_works_both_ways(self):
        with self.desktop.game(self.home, "play", "midnight") as game:
            wait_for("the end", lambda: game.tap("space", "space") or game.records())
            time.sleep(1)
            game.tap("v")
            wait_for("the coach's notes", lambda: list(self.home.glob("coach/*.toml")))

            game.tap("v", "v", "k", delay_ms=600)
            self.assertTrue(wait_for("the fumen", self.desktop.clipboard).startswith("v115@"))

            with self.desktop.on_clipboard(FUMEN) as owner:
                game.tap("Return", "ctrl+v", "space", "ctrl+z", "f", delay_ms=600)
                # The game copies what was pasted, so only the change of owner shows that it has.
                owner.wait(30)
            self.assertEqual(rows(self.desktop.clipboard()), 4)


class Terminal(FolderCase):
    def test_a_pasted_fumen_is_played_undone_and_copied(self):
        with pane(self.home) as terminal:
            terminal.type(f"{BINARY} --terminal")
            terminal.expect("each press is one tap")
            terminal.tmux("set-buffer", FUMEN, ";", "paste-buffer", "-p")
            terminal.expect("Pieces: 0")
            terminal.keys("Space")
            terminal.expect("Pieces: 1")
            terminal.keys("C-z")
            terminal.expect("Pieces: 0")
            terminal.keys("f")
            terminal.expect("Copied")
        self.assertEqual(rows((self.home / "copied-fumen.txt").read_text()), 4)

    def test_a_tetrio_match_is_watched_and_summed_up(self):
        with pane(self.home) as terminal:
            terminal.type(f"{BINARY} replay {MATCH} --terminal")
            terminal.expect("Which player are you?")
            terminal.keys("Enter", "v")
            terminal.expect("Covered a hole")
            terminal.keys("Right")
            terminal.expect("VS score")


class Browser(BrowserCase):
    def test_a_tetrio_match_is_kept_and_its_owners_side_is_reviewed(self):
        self.tab.open()
        self.tab.choose_files([MATCH])
        wait_for("the replay", lambda: self.tab.title().startswith("TETR.IO"))
        self.tab.keys(ENTER, "v")
        [notes] = wait_for("the coach's notes", lambda: self.tab.stored("coach"))
        self.assertIn('name = "north"', notes)

    def test_the_bot_plays_and_a_game_is_reviewed(self):
        self.tab.open("#play=sprint")
        time.sleep(2.5)
        wait_for("the end", lambda: self.tab.keys(*[SPACE] * 4) or self.tab.stored("records"), seconds=60)
        time.sleep(2)
        wait_for("the coach's notes", lambda: self.tab.stored("coach"))
        self.tab.keys(ESCAPE, "w")
        [text] = wait_for(
            "the bot's game",
            lambda: [text for text in self.tab.stored("records") if '"bot"' in text and '"won"' in text],
            seconds=120,
        )

        # With the browser's own vectors, level 10 chooses just as it does on the desktop.
        in_browser, on_desktop = self.home / "browser.fkr", self.home / "desktop.fkr"
        in_browser.write_text(text, encoding="utf-8")
        [seed] = re.findall(r'^seed = "?(\d+)', text, re.MULTILINE)
        ask(self.home, "autoplay", "sprint", "--seed", seed, "--nodes", "500000", "--record", on_desktop)
        self.assertEqual(placements(in_browser), placements(on_desktop))
