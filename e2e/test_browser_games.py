"""The five classics in the browser, each from its link to a record that the desktop verifies."""

from browser import DOWN, ENTER, SPACE, UP
from case import BrowserCase
from program import ask, wait_for


class Classics(BrowserCase):
    def lose(self, rules, keys, held_ms):
        self.tab.open(f"#play={rules}")
        # This passes Duel's terms and any opening screen.
        self.tab.keys(ENTER, UP)

        def finished():
            self.tab.keys(*keys, held_ms=held_ms)
            return [text for text in self.tab.stored("records") if f'name = "{rules}"' in text]

        [text] = wait_for(f"the end of {rules}", finished, seconds=120)
        record = self.home / f"{rules}.fkr"
        record.write_text(text, encoding="utf-8")
        return record

    def test_each_plays_to_a_verified_record(self):
        for rules, keys, held_ms in [
            ("midnight", [SPACE] * 4, 10),
            ("turbo", [DOWN] * 20, 1),
            ("tris", [DOWN] * 20, 1),
            ("duel", [DOWN], 1000),
            ("melody", [DOWN], 1000),
        ]:
            with self.subTest(rules):
                [result] = ask(self.home, "verify", self.lose(rules, keys, held_ms))
                self.assertEqual((result["ok"], result["rules"], result["ending"]), (True, rules, "lost"))
