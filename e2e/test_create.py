"""A game is made by the screens, sent to a fresh profile in another front end, and played there in a room."""

import tomllib

from browser import ENTER
from case import BrowserCase, DesktopCase
from program import BINARY, ask, records, wait_for
from room import ON_LOOPBACK
from tmux import pane

HORSESHOE = "#.#\n###\n...\n"
UPRIGHT = (390, 760)

# Where things are on the upright phone.
CREATE = (216, 29)
NEW_GAME = (100, 130)
ADD_A_PIECE = (42, 240)
CELLS = [(136, 421), (136, 363), (252, 421), (252, 363)]
GOAL = (296, 85)
LINES = (276, 188)
SHARE = (168, 738)
COPY_THE_LINK = (292, 627)


class TwoFrontEnds(DesktopCase, BrowserCase):
    def test_a_game_from_the_window_is_hosted_by_a_terminal_that_was_sent_its_code(self):
        with self.desktop.game(self.home) as window:
            window.tap("6", "Return", "n")
            window.tap("Left", "space", "Up", "space", "Down", "Right", "Right", "space", "Up", "space")
            window.tap("Tab", "Tab", "Tab", "Down", "1", delay_ms=300)
            window.tap("2", "Return", "s", "Return", delay_ms=300)
            code = wait_for("the code", self.desktop.clipboard)

        home = self.home / "friend"
        home.mkdir()
        (home / "settings.toml").write_text(f"{ON_LOOPBACK}explain_taps = false")
        shell = self.enterContext(pane(home))
        shell.type(f"{BINARY} --terminal")
        shell.expect("Marathon")
        shell.tmux("set-buffer", f"try this: “{code[:70]}\n{code[70:]}” :)", ";", "paste-buffer", "-p")
        shell.expect("8 kinds of piece · Goal: 12 lines")
        shell.keys("a")
        shell.expect("Added to your games")
        shell.keys("h")
        shell.expect("#join=")
        link = next(word for word in shell.screen().split() if "#join=" in word)

        guest = self.enterContext(self.desktop.game(self.home, "join", link))
        wait_for("the room", lambda: guest.title().startswith("Room "))
        guest.tap("Return")
        shell.keys("Enter")
        wait_for("the match", lambda: guest.title().startswith("Match"))

        def both_stack_up():
            guest.tap("space")
            shell.keys("Space")
            return records(home)

        [record] = wait_for("the end of the match", both_stack_up, seconds=120)
        ask(home, "verify", record)
        self.assertIn("#ff8ad1", record.read_text(encoding="utf-8"))

    def test_a_game_is_made_by_touch_and_its_link_opens_in_a_fresh_profile(self):
        self.tab.resize(*UPRIGHT, phone=True)
        self.tab.open()
        self.tab.evaluate("void (navigator.clipboard.writeText = async (words) => (window.copied = words))")
        for place in [CREATE, NEW_GAME, ADD_A_PIECE, *CELLS, GOAL, LINES]:
            self.tab.tap(*place)
        self.tab.answer("12")
        for place in [SHARE, COPY_THE_LINK]:
            self.tab.tap(*place)
        link = wait_for("the link", lambda: self.tab.evaluate("window.copied"))

        self.tab.evaluate("localStorage.clear()")
        self.tab.open(link[link.index("#") :])
        self.assertEqual(self.tab.stored("rules"), [])
        self.tab.keys(ENTER)
        [saved] = wait_for("the game's file", lambda: self.tab.stored("rules"))
        rules = tomllib.loads(saved)
        self.assertEqual((rules["pieces"]["A"]["grid"], rules["goal"]["lines"]), (HORSESHOE, 12))
        wait_for("the game", lambda: self.tab.title().startswith("My game"))
