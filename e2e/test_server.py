"""The server as players meet it, and as whoever runs it does."""

import json
import signal
import time
import tomllib

from browser import DOWN, ENTER
from case import BrowserCase, DesktopCase, FolderCase
from program import BINARY, ask, inputs, records, wait_for
from server import computer, node
from tls import tls_proxy
from tmux import pane

# Notes the seed that the server deals, which is the last field of its message, and what the page copies.
LISTEN_IN = """{
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const bytes = new DataView(data);
        const isSeed = data.byteLength === 13 && bytes.getUint8(0) === 0x22 && bytes.getUint8(4) === 0x41;
        if (isSeed) window.dealt = { seed: String(bytes.getBigUint64(5, true)), at: performance.now() };
      });
    }
  };
  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => { window.copied = text; };
}"""
# WebDriver cannot hold a key for an exact number of milliseconds, so the page presses them itself. It draws
# only between pieces.
PLAY = """
  const [pieces, done] = arguments;
  const rest = (ms) => new Promise((wake) => setTimeout(wake, ms));
  rest(dealt.at + 2500 - performance.now()).then(async () => {
    for (const keys of pieces) {
      let time = Math.ceil(performance.now());
      for (const [wait, type, code] of keys) {
        time += wait;
        while (performance.now() < time);
        dispatchEvent(Object.defineProperty(new KeyboardEvent(type, { code }), "timeStamp", { value: time }));
      }
      await rest(0);
    }
    done();
  });
"""
BOTS_HANDLING = "player1.handling = { das_ms = 10, arr_ms = 5, soft_drop = 60, drop_guard_ms = 0 }"
KEY_CODES = {
    "L": "ArrowLeft",
    "R": "ArrowRight",
    "D": "ArrowDown",
    "X": "Space",
    "C": "KeyX",
    "A": "KeyZ",
    "F": "KeyA",
    "H": "KeyC",
}


def keys_of_each_piece(record):
    pieces, keys, before = [], [], 0
    for tick, action in inputs(record):
        keys.append((tick - before, "keydown" if action[0] == "+" else "keyup", KEY_CODES[action[1]]))
        before = tick
        if action == "-X":
            pieces.append(keys)
            keys = []
    return [*pieces, keys]


class Players(DesktopCase, BrowserCase):
    def setUp(self):
        super().setUp()
        self.server = self.enterContext(node(self.home / "server", "--quick-rounds", "1"))
        self.tab.site = f"{self.server.url}/"

    def wait_for_page(self, words):
        wait_for(words, lambda: words in self.tab.title(), seconds=60)

    def connect_the_browser(self):
        self.tab.open()
        self.tab.keys("4", ENTER)
        self.wait_for_page("Online · 127.0.0.1")

    def test_a_browser_and_a_window_meet_by_quick_match_and_see_their_ratings_change(self):
        self.connect_the_browser()
        self.tab.send("refresh")
        self.wait_for_page("Online · 127.0.0.1")
        self.tab.keys(ENTER)
        window = self.enterContext(self.desktop.game(self.home, "join", self.server.url))
        wait_for("the server", lambda: window.title().startswith("Online"))
        window.tap("Return")

        self.wait_for_page("Match found")
        wait_for("the match", lambda: window.title().startswith("Match found"))
        self.tab.keys(ENTER)
        window.tap("Return")

        def stack_up():
            window.tap("space")
            return window.title().startswith("Results")

        wait_for("the start", lambda: window.title().startswith("Match ·"))
        wait_for("the end of the match", stack_up, seconds=120)
        # Glicko-2 moves two new players by 162 points.
        self.wait_for_page("Rating 1662 (+162)")
        wait_for("the loser's rating", lambda: "Rating 1338 (−162)" in window.title())
        [in_window] = wait_for("the window's record", window.records)
        verified = ask(self.home, "verify", in_window, self.record())
        self.assertEqual(verified[0]["places"], verified[1]["places"])

    def test_leaving_the_page_leaves_the_server_and_going_back_connects_again(self):
        self.connect_the_browser()
        self.assertEqual(self.server.metric("players"), 1)
        self.tab.send("url", url=f"{self.server.url}/health")
        wait_for("the player to go", lambda: self.server.metric("players") == 0, seconds=5)
        self.tab.send("back")
        wait_for("the player to come back", lambda: self.server.metric("players") == 1)
        # Chromium logs that it has dropped the socket, and that the other page has no icon.
        expected = ["WebSocket connection", "favicon.ico"]
        self.assertEqual([error for error in self.tab.errors() if not any(words in error for words in expected)], [])

    def test_a_sprint_in_the_browser_is_on_the_leaderboard_and_plays_from_its_link(self):
        self.tab.before_each_page(LISTEN_IN)
        self.tab.open()
        self.tab.evaluate(f"localStorage.setItem('fangkuai/settings.toml', {json.dumps(BOTS_HANDLING)})")
        self.connect_the_browser()
        self.tab.keys(DOWN, DOWN, ENTER)
        self.wait_for_page("Ladder")
        self.tab.keys(DOWN, "p")
        seed = wait_for("the seed", lambda: self.tab.evaluate("window.dealt?.seed"))
        plan = self.home / "plan.fkr"
        ask(self.home, "autoplay", "sprint", "--seed", seed, "--nodes", "2000", "--record", plan)
        self.tab.send("timeouts", script=100_000)
        self.tab.send("execute/async", script=PLAY, args=[keys_of_each_piece(plan)])

        played = tomllib.loads(self.record().read_text())
        self.assertEqual((played["seed"], played["result"]["ending"]), (seed, "won"))
        wait_for("the entry", lambda: self.server.metric("entries_total") == 1)
        time.sleep(3.5)  # for the new best's moment, and for the results, which at first ignore keys
        self.tab.keys("b")
        self.wait_for_page("Leaderboard · You are #1")
        self.tab.keys(ENTER, "c")
        link = wait_for("the link", lambda: self.tab.evaluate("window.copied"))
        self.assertRegex(link, rf"^{self.server.url}/#entry=[0-9a-f]{{16}}$")

        # Under another name the page has other storage, so the game can only have come from the server.
        self.tab.site, fragment = link.replace("127.0.0.1", "stranger.localhost").split("#")
        self.tab.open(f"#{fragment}")
        self.wait_for_page("Sprint")
        self.assertEqual(self.tab.stored("records"), [])
        shell = self.enterContext(pane(self.home, 100, 30))
        shell.type(f"{BINARY} join '{link}'")
        shell.expect("Sprint")
        shell.keys("End")
        time_ms = played["result"]["ticks"]
        shell.expect(f"{time_ms // 1000}.{time_ms % 1000 // 10:02}")


class OneNode(FolderCase):
    def test_a_match_outlives_a_kill_and_a_handover_and_the_log_has_no_secret_or_chat(self):
        server = self.enterContext(node(self.home / "server"))
        owner = self.enterContext(computer(self.home / "owner", server.url, "--new", "league", "--private"))
        home = self.home / "terminal"
        home.mkdir()
        (home / "settings.toml").write_text("explain_taps = false")
        shell = self.enterContext(pane(home))
        shell.type(f"{BINARY} join '{owner.link()}'")
        shell.expect("Level 3")
        shell.keys("t")
        shell.type("between us")
        shell.keys("Enter")
        wait_for("the match", lambda: server.metric("journal_rows_total") > 15)

        for how, status in [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGTERM, 0)]:
            self.assertEqual(server.end(how), status)
            # The words stay only until every player is back, which could be between two looks at the screen.
            with owner.frozen():
                server.start()
                shell.expect("The server is back")
            wait_for("play to go on", lambda: server.metric("journal_rows_total") > 5)
        opened = [(line["epoch"], line["is_in_match"]) for line in server.log("a room is opened")]
        self.assertEqual(opened, [(1, False), (2, True), (3, True)])

        def stack_up():
            shell.keys("Space")
            return records(home)

        [record] = wait_for("the end of the match", stack_up, seconds=120)
        [told] = wait_for("the computer's result", owner.matches)
        self.assertEqual([line["match"] for line in server.log("a match is stored")], [told["match"]])
        verified = ask(home, "verify", record, told["record"])
        self.assertEqual(verified[0]["places"], verified[1]["places"])

        [identity] = (home / "identities").iterdir()
        secret = tomllib.loads(identity.read_text())["secret"]
        code = owner.link().split("=")[1]
        log = server.log_file.read_text().replace("-", "")
        for private in [secret.replace("-", ""), code.replace("-", ""), "between us"]:
            self.assertNotIn(private, log)

    def test_a_terminal_comes_through_tls_only_if_it_trusts_the_certificate(self):
        server = self.enterContext(node(self.home / "server"))
        url, certificate = self.enterContext(tls_proxy(self.home, server.port))
        (self.home / "settings.toml").write_text("explain_taps = false")
        shell = self.enterContext(pane(self.home, 100, 30))
        shell.type(f"{BINARY} join {url} --new league --bot 1")
        shell.expect("secure connection")
        shell.type(f"SSL_CERT_FILE={certificate} {BINARY} join {url} --new league")
        shell.expect("You · Owner")
