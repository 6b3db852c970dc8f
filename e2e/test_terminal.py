"""The game in tmux, which has no key releases, and in a stand-in for a terminal that has."""

import os
import signal
import time
import tomllib
from contextlib import contextmanager

from case import FolderCase
from line import KITTY, line
from program import BINARY, TARGET, ask, inputs, records, wait_for
from tmux import pane

# From the top of a new player's home screen.
TO_MARATHON = ["Down"] * 5


class InTmux(FolderCase):
    def setUp(self):
        super().setUp()
        self.pane = self.enterContext(pane(self.home))
        self.before = self.pane.modes()

    def assert_restored(self):
        wait_for("the terminal to be restored", lambda: self.pane.modes() == self.before)

    def start_midnight(self):
        self.pane.type(f"{BINARY} play midnight --terminal")
        self.pane.expect("Score: 0")
        self.assertNotEqual(self.pane.modes(), self.before)
        time.sleep(0.3)

    def test_with_no_display_it_opens_by_itself_and_plays_every_game_to_its_end(self):
        self.pane.type(f"{BINARY}; echo status $?")
        self.pane.expect("each press is one tap")
        self.pane.keys("Escape")
        self.pane.expect("Learn in three minutes")
        self.pane.keys(*TO_MARATHON)
        for rules in ["marathon", "midnight", "turbo", "tris", "duel", "melody"]:
            self.pane.expect("CLASSICS")
            # Two players agree on the terms first.
            self.pane.keys(*["Enter"] * (2 if rules == "duel" else 1))
            # Space does nothing in an ending. Turbo's and Melody's take any key, but not at first.
            keys = ["Space"] if rules in ["marathon", "midnight"] else ["Down"] * 20
            record = self.pane.play_to_the_end("Up", *keys)
            [result] = ask(self.home, "verify", record)
            self.assertEqual((result["rules"], result["ending"], result["taps"]), (rules, "lost", True))
            self.pane.keys("v")
            self.pane.expect("PIECES A SECOND")
            self.pane.keys("Escape")
            self.pane.expect("CLASSICS")
            self.pane.keys(*["Down"] * (5 if rules == "marathon" else 1))
        self.pane.keys("q")
        self.pane.expect("status 0")
        self.assert_restored()
        # No sound device was there, and neither ALSA nor the window's libraries have said so.
        self.assertEqual(
            self.pane.screen("-J").split(), ["ready>", f"{BINARY};", "echo", "status", "$?", "status", "0", "ready>"]
        )

    def test_ctrl_c_restores_the_terminal_and_keeps_the_game(self):
        self.start_midnight()
        self.pane.keys("Space", "C-c")
        self.assert_restored()
        [record] = wait_for("the game", lambda: records(self.home, "suspended"))
        self.assertEqual(ask(self.home, "verify", record)[0]["pieces"], 1)

    def test_sigterm_restores_the_terminal_and_keeps_the_game(self):
        self.start_midnight()
        os.kill(self.pane.program(), signal.SIGTERM)
        self.assert_restored()
        wait_for("the game", lambda: records(self.home, "suspended"))

    def test_ctrl_z_restores_the_terminal_and_fg_comes_back_paused(self):
        self.start_midnight()
        self.pane.keys("C-z")
        self.pane.expect("Stopped")
        self.assert_restored()
        self.pane.type("fg")
        self.pane.expect("Paused")
        self.pane.expect("Score: 0")
        self.pane.keys("q")
        self.pane.expect("CLASSICS")

    def test_ctrl_z_stops_a_script_that_started_the_game_too(self):
        self.pane.type(f"sh -c '{BINARY} --terminal; echo after'")
        self.pane.expect("CLASSICS")
        self.pane.keys("C-z")
        self.pane.expect("Stopped")
        self.pane.type("fg")
        self.pane.expect("CLASSICS")

    def test_a_panic_restores_the_terminal_and_can_be_read(self):
        self.pane.type(str(TARGET / "debug/examples/panics"))
        self.pane.expect("CLASSICS")
        self.pane.keys(*TO_MARATHON, "Enter")
        self.assert_restored()
        wait_for("the message", lambda: "on purpose" in self.pane.screen("-J"))

    def test_shrinking_the_terminal_pauses_the_game(self):
        self.start_midnight()
        self.pane.tmux("resize-window", "-x", 40, "-y", 10)
        self.pane.expect("Needs 60x20")
        self.pane.tmux("resize-window", "-x", 80, "-y", 24)
        self.pane.expect("Paused")

    def test_esc_leaves_a_screen_that_does_not_fit(self):
        self.pane.tmux("resize-window", "-x", 60, "-y", 20)
        self.pane.type(f"{BINARY}")
        self.pane.expect("Marathon")
        self.pane.keys(*TO_MARATHON, "p")
        self.pane.expect("Needs 70x20")
        self.pane.keys("Escape")
        self.pane.expect("Marathon")

    def test_the_environment_chooses_the_colours_and_the_language(self):
        for env, wanted, unwanted in [
            ("COLORTERM=truecolor", "38;2;", "38;5;"),
            ("COLORTERM=", "38;5;", "38;2;"),
            ("NO_COLOR=1 LANG=zh_CN.UTF-8", "马拉松", "38;"),
        ]:
            self.pane.type(f"{env} {BINARY}")
            self.pane.expect("方")
            shown = self.pane.screen("-e")
            self.assertTrue(wanted in shown and unwanted not in shown, env)
            self.pane.keys("q")
            self.assert_restored()


class WithKittyKeys(FolderCase):
    @contextmanager
    def started(self, *arguments):
        with line(self.home, *arguments) as game:
            game.answer(KITTY)
            game.expect(b"\x1b[>11u")
            game.listen(0.3)
            yield game

    def test_presses_and_releases_reach_the_game_and_the_terminals_repeats_do_not(self):
        with self.started("play", "tris") as game:
            for event in [b"1;1:1D", b"1;1:2D", b"1;1:2D", b"1;1:3D"]:
                game.type(b"\x1b[" + event)
                game.listen(0.15)
            # A game leaves a record only once a piece has landed.
            game.type(b"\x1b[1;1:1B\x1b[1;1:3B" * 30 + b"\x1b[27u")
            game.listen(0.3)
            game.type(b"\x1b[113u")
            game.expect(b"\x1b[<1u")
            self.assertEqual(game.process.wait(30), 0)
        [record] = records(self.home)
        self.assertEqual([action for _, action in inputs(record)], ["+L", "-L", *["+D", "-D"] * 30, "!Q"])
        self.assertFalse(ask(self.home, "verify", record)[0]["taps"])

    def test_it_ends_when_its_terminal_goes_without_a_signal(self):
        with self.started() as game:
            game.hang_up()
            game.process.wait(30)


class AgainstAnOutsideBot(FolderCase):
    @contextmanager
    def against(self, *command):
        (self.home / "settings.toml").write_text(
            f"explain_taps = false\nopponent = {{ outside = true, command = {list(command)} }}"
        )
        with line(self.home) as game:
            game.answer()
            # Versus against the computer stands under the ten computers and the five games for two.
            game.type(b"2" + b"\x1b[B" * 18 + b"\r\r")
            game.expect(b"ROUNDS")
            yield game

    def quit(self, game):
        game.type(b"pqy")
        [record] = wait_for("the record", lambda: game.listen(0.1) or records(self.home))
        return tomllib.loads(record.read_text())

    def test_it_plays_its_side_and_the_record_does_not_name_it(self):
        with self.against(str(BINARY), "bot") as game:
            wait_for("its first pieces", lambda: game.listen(0.2) or records(self.home, "suspended"))
            record = self.quit(game)
        self.assertEqual(record["seats"], ["person", "outsider"])
        self.assertTrue(record["result"]["players"][1]["pieces"] > 0 and str(BINARY) not in str(record))

    def test_one_that_hangs_forfeits_and_does_not_outlive_the_game(self):
        with self.against("sh", "-c", f"echo $$ > {self.home}/pid; exec sleep 600") as game:
            game.expect(b"forfeits")
            game.type(b"\x03")
            game.expect(b"\x1b[?1049l")
            game.process.wait(30)
        self.assertFalse(os.path.exists(f"/proc/{int((self.home / 'pid').read_text())}"))
