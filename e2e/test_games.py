"""Each game, from the home screen to a saved score."""

import time

from case import DesktopCase
from program import wait_for

CARDS = "marathon sprint ultra dig zen midnight turbo tris duel melody retro master pentomino daily".split()


class Games(DesktopCase):
    def play(self, rules, taps, held=()):
        with self.desktop.game(self.home) as game:
            game.tap("Down", *["Right"] * CARDS.index(rules), "Return")
            if rules == "duel":
                # Two players agree on the terms first.
                game.tap("Return")
            wait_for("the game to start", lambda: game.title().lower().startswith(rules))
            with game.holding("Shift_L", *held):
                wait_for("its end", lambda: game.tap(*taps, delay_ms=8) or game.records(), seconds=120)

            [record] = game.records()
            [result] = game.ask("verify", record)
            self.assertEqual((result["ok"], result["rules"], result["ending"]), (True, rules, "lost"))
            self.assertGreater(result["pieces"], 3)
            [entry] = game.ask("scores", rules)
            self.assertEqual((entry["record"], entry["score"]), (str(record), result["score"]))
            time.sleep(0.2)
            self.assertEqual((game.close(), game.messages()), (0, ""))
            return result

    def test_marathon(self):
        self.assertGreater(self.play("marathon", ["c", "x", "Left", "space"])["score"], 0)

    def test_midnight(self):
        self.play("midnight", ["w", "s", "space"])

    def test_turbo(self):
        self.play("turbo", ["Up"] + ["Down"] * 8)

    def test_tris(self):
        self.play("tris", ["Up"] + ["Down"] * 12)

    def test_duel(self):
        # Both players hold their soft drop at once.
        self.assertIn(self.play("duel", ["Up"], held=["s", "Down"])["winner"], [1, 2])

    def test_melody(self):
        self.play("melody", ["Up"], held=["Down"])

    def test_ultra(self):
        self.play("ultra", ["space"])

    def test_pentomino(self):
        self.play("pentomino", ["x", "space"])

    def test_master(self):
        self.play("master", ["z"], held=["Down"])

    def test_a_match_is_set_up_played_saved_and_replayed(self):
        with self.desktop.game(self.home) as game:
            # The games for two stand under the two rows of computers.
            game.tap("2", "Down", "Down", "Down", "Return", "Left", "Return")
            wait_for("the end of the match", lambda: game.tap("Up", "v") or game.records(), seconds=120)
            self.assertEqual(game.close(), 0)
        [entry] = game.ask("scores", "versus")
        self.assertEqual((entry["winner"], entry["options"]["rounds"]), (1, "2"))
        with self.desktop.game(self.home, "replay", entry["record"]) as game:
            wait_for("the replay", lambda: game.title().startswith("Versus"))
            game.tap("Up", "Right", "End", "Escape")
            wait_for("the home screen", lambda: game.title() == "Fangkuai")
