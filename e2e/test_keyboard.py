"""Chords and typed text, in the window and in a terminal that has the kitty keyboard protocol."""

import time
import tomllib
from contextlib import contextmanager

from case import DesktopCase, FolderCase
from line import KITTY, line
from program import presses, records, wait_for

FUMEN = "v115@9gI8AeI8AeI8AeI8KeAgH"
ASKS_FOR_RELEASES = b"\x1b[>11u"
ASKS_FOR_TEXT = b"\x1b[>1u"


def saved_name(home):
    return tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))["player1"]["name"]


class InTheWindow(DesktopCase):
    """Winit reports X11's Super key as it does a Mac's Cmd."""

    def position_after(self, game, *keys):
        with self.desktop.on_clipboard(FUMEN):
            game.tap(*keys, "f", delay_ms=800)
            wait_for("the position", lambda: self.desktop.clipboard() not in ["", FUMEN])
            return self.desktop.clipboard()

    def test_cmd_pastes_undoes_and_redoes(self):
        with self.desktop.game(self.home) as game:
            game.tap("Down")
            wait_for("the practice room", lambda: game.tap("p", "f", delay_ms=300) or self.desktop.clipboard())
            empty = self.position_after(game)
            pasted = self.position_after(game, "super+v")
            self.assertNotEqual(pasted, empty)
            dropped = self.position_after(game, "space")
            self.assertNotEqual(dropped, pasted)
            for redo in ["super+y", "super+shift+z"]:
                self.assertEqual(self.position_after(game, "super+z"), pasted)
                self.assertEqual(self.position_after(game, redo), dropped)

    def test_a_chord_types_nothing_into_a_name(self):
        with self.desktop.game(self.home) as game:
            game.tap("s", "Left", "Down", "Down", "Return", "M", "ctrl+b", "super+b", "alt+b", "exclam", "Return")
            game.close()
        self.assertEqual(saved_name(self.home), "M!")


class WithKittyKeys(FolderCase):
    @contextmanager
    def started(self, *arguments):
        with line(self.home, *arguments) as game:
            game.answer(KITTY)
            game.expect(ASKS_FOR_RELEASES)
            game.listen(0.3)
            yield game

    def leave(self, game, keys=b"\x1b[99;5u"):
        game.type(keys)
        game.expect(b"\x1b[?1049l")
        self.assertEqual(game.process.wait(30), 0)

    def test_a_name_takes_shifted_signs_and_an_input_methods_text(self):
        with self.started() as game:
            for key, end in [(b"115", b"u"), (b"1", b"D"), (b"1", b"B"), (b"1", b"B")]:
                game.type(b"\x1b[" + key + b";1:1" + end + b"\x1b[" + key + b";1:3" + end)
            # Enter goes down, and the terminal is not asked for releases by the time that it comes up.
            game.type(b"\x1b[13u")
            game.listen(1)
            # A terminal sends Shift+1 and an input method's text as it has last been asked to.
            if ASKS_FOR_TEXT in game.heard:
                game.type("!方块x\x7f\x1b[98;5u\r".encode())
                game.expect(ASKS_FOR_RELEASES)
            else:
                game.type(b"\x1b[49;2u\x1b[0u")
            self.leave(game)
        self.assertEqual(saved_name(self.home), "!方块")

    def test_a_cyrillic_layout_plays_and_leaves_with_ctrl_c(self):
        rules = self.home / "quick.toml"
        rules.write_text("extends = 'modern'\nflow.start = 'at-once'")
        with self.started("play", str(rules)) as game:
            # These are the letters on the keys Z and C.
            game.type(b"\x1b[1103u\x1b[1103;1:3u")
            time.sleep(0.2)
            self.leave(game, b"\x1b[1089;5u")
        [record] = records(self.home, "suspended")
        self.assertEqual(presses(record), "A")
