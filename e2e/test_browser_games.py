"""The five classics in the browser, each from its link to a record that the desktop verifies."""

from browser import DOWN, ENTER, SPACE, UP, tab
from case import FolderCase
from program import ask, wait_for


class Classics(FolderCase):
    def lose(self, page, rules, keys, held_ms):
        page.open(f"#play={rules}")
        # This passes Duel's terms and any opening screen.
        page.keys(ENTER, UP)

        def finished():
            page.keys(*keys, held_ms=held_ms)
            return [text for text in page.stored("records") if f'name = "{rules}"' in text]

        [text] = wait_for(f"the end of {rules}", finished, seconds=120)
        record = self.home / f"{rules}.fkr"
        record.write_text(text, encoding="utf-8")
        return record

    def test_each_plays_to_a_verified_record(self):
        with tab(self.home) as page:
            for rules, keys, held_ms in [
                ("midnight", [SPACE] * 4, 10),
                ("turbo", [DOWN] * 20, 1),
                ("tris", [DOWN] * 20, 1),
                ("duel", [DOWN], 1000),
                ("melody", [DOWN], 1000),
            ]:
                with self.subTest(rules):
                    [result] = ask(self.home, "verify", self.lose(page, rules, keys, held_ms))
                    self.assertEqual((result["ok"], result["rules"], result["ending"]), (True, rules, "lost"))
            self.assertEqual(page.errors(), [])
