"""The window hosts a room, and plays a match in it against the terminal and Chromium."""

import time
import tomllib

from browser import ENTER, SPACE
from case import BrowserCase, DesktopCase
from program import BINARY, ask, records, wait_for
from room import ON_LOOPBACK
from tmux import pane


def pieces_placed(record):
    players = tomllib.loads(record.read_text(encoding="utf-8"))["players"]
    return {player["name"]: player["result"]["figures"]["pieces"] for player in players}


class ThreeFrontEnds(DesktopCase, BrowserCase):
    def host(self):
        """Opens a room for matches of one round, and gives its window and its link."""
        self.settings(f'{ON_LOOPBACK}player1.name = "Win"')
        window = self.enterContext(self.desktop.game(self.home))
        window.tap("3", "Return")
        wait_for("the room", lambda: window.title().startswith("Room "))
        window.tap("o", "Down", "Left", "Left", "Return", "c")
        link = wait_for("the link", self.desktop.clipboard)
        return window, link

    def join_in_a_terminal(self, link):
        home = self.home / "terminal"
        home.mkdir()
        (home / "settings.toml").write_text('explain_taps = false\nplayer1.name = "Term"')
        shell = self.enterContext(pane(home))
        shell.type(f"{BINARY} join '{link}'")
        shell.expect("One round")
        return shell

    def join_in_the_browser(self, link):
        self.tab.site, fragment = link.split("#")
        self.tab.open(f"#{fragment}")
        self.wait_for_page("Room ")
        self.tab.keys("n")
        self.tab.answer("小明")

    def wait_for_page(self, title):
        wait_for(title, lambda: self.tab.title().startswith(title), seconds=60)

    def test_one_match_with_a_reload_leaves_three_records_that_verify(self):
        window, link = self.host()
        shell = self.join_in_a_terminal(link)
        self.join_in_the_browser(link)
        shell.expect("小明")
        shell.keys("t")
        shell.type("你好")
        shell.expect("Term 你好")

        window.tap("Return")
        shell.keys("Enter")
        self.tab.keys(ENTER)
        self.wait_for_page("Match")
        time.sleep(4)  # for the countdown
        self.tab.keys(SPACE)
        time.sleep(1)
        self.tab.send("refresh")
        self.wait_for_page("Match")

        def all_stack_up():
            """The terminal alone keeps still, and so wins."""
            if window.title().startswith("Results"):
                return True
            window.tap("space")
            self.tab.keys(SPACE)
            return False

        wait_for("the end of the match", all_stack_up, seconds=120)
        shell.expect("You win")
        self.wait_for_page("Results")

        [in_window] = wait_for("the window's record", window.records)
        [in_terminal] = wait_for("the terminal's record", lambda: records(shell.home))
        verified = ask(self.home, "verify", in_window, in_terminal, self.record())
        for result in verified:
            self.assertEqual((result["names"], result["winner"]), (["Win", "Term", "小明"], 2))
            self.assertEqual(result["places"], verified[0]["places"])
        # The page had placed one piece before its reload, and it takes about ten to lose.
        self.assertGreater(pieces_placed(in_window)["小明"], 8)
