"""The site that `cargo xtask web` builds."""

import re
import subprocess
import time
import tomllib

from browser import DIRECT, DOWN, ENTER, ESCAPE, LEFT, REFUSE, SPACE, UP, fill
from case import BrowserCase, FolderCase
from program import ROOT, TARGET, ask, presses, running, wait_for

# Notes the loudest sample that the page gives to Web Audio, and how many contexts it makes.
LISTEN = """
  window.loudest = window.contexts = 0;
  window.AudioContext = class extends AudioContext { constructor(...all) { super(...all); contexts++; } };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...all) {
    if (this.context.state === "running") loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
    return start.apply(this, all);
  };
"""
PAD = """
  window.pad = {
    index: 0, id: "Stand-in", mapping: "standard", connected: true,
    axes: [0, 0], buttons: [...Array(16)].map(() => ({ pressed: false })),
  };
  navigator.getGamepads = () => [pad];
"""


class Browser(BrowserCase):
    def lose(self):
        wait_for("the end", lambda: self.tab.keys(*[SPACE] * 4) or self.tab.stored("records"), seconds=60)

    def download(self, ask_for_it):
        return wait_for("the download", lambda: ask_for_it() or time.sleep(0.5) or list(self.home.glob("*.fkr")))[0]

    def shows_a_warning(self):
        """Whether the colour of a troubled notice is at the foot of the page."""
        self.tab.screenshot(self.home / "page.png")
        foot = ["convert", self.home / "page.png", "-gravity", "south", "-crop", "0x70+0+0", "-unique-colors", "txt:"]
        return "#FFC247" in subprocess.check_output(foot, text=True)

    def test_a_game_played_with_keys_verifies_natively_and_its_score_survives_a_reload(self):
        self.tab.open()
        self.tab.keys(DOWN, ENTER)
        time.sleep(2.3)
        self.tab.keys(LEFT, UP, DOWN, "c")
        self.lose()
        self.assertFalse(self.shows_a_warning())

        # After a reload, the first row of Marathon's table hands over that game.
        self.tab.open()
        self.tab.keys("b", ENTER)
        record = self.download(lambda: self.tab.keys("d"))
        [result] = ask(self.home, "verify", record)
        self.assertEqual((result["rules"], result["ending"], result["taps"]), ("marathon", "lost", False))
        self.assertTrue(result["score"] > 0 and presses(record).startswith("LCDHX"))

    def test_a_link_starts_its_game_with_its_seed_and_the_page_keeps_its_keys(self):
        self.tab.before_each_page("window.seen = []; addEventListener('keydown', (e) => seen.push(e), true)")
        self.tab.open("#play=midnight&seed=7")
        self.tab.keys(DOWN, UP)
        self.lose()
        record = tomllib.loads(self.record().read_text())
        self.assertEqual((record["name"], record["seed"]), ("midnight", "7"))
        self.assertTrue(self.tab.evaluate("seen.length > 3 && seen.every((event) => event.defaultPrevented)"))

    def test_the_corpus_gives_the_same_checksums_as_webassembly(self):
        corpus = sorted((ROOT / "tests/corpus").glob("*.fkr"))
        self.assertTrue(all(result["ok"] for result in ask(self.home, "verify", *corpus)))
        forged = self.home / "edited.fkr"
        forged.write_text(corpus[0].read_text().replace("+L", "+R", 1).replace('name = "', 'name = "x', 1))
        self.tab.open()
        # A record is kept only once it has been played again and every checksum has matched.
        self.tab.choose_files([forged, *corpus])
        # One is brought in each frame, and frames are slow with no GPU.
        wait_for("the records", lambda: len(self.tab.stored("imported")) >= len(corpus), seconds=240)
        self.assertEqual(sorted(self.tab.stored("imported")), sorted(path.read_text() for path in corpus))

    def test_hiding_the_tab_pauses_and_a_reload_can_continue(self):
        self.tab.open("#play=midnight")
        self.tab.keys(SPACE)
        first = self.tab.devtools("Target.getTargetInfo")["targetInfo"]["targetId"]
        self.tab.devtools("Target.createTarget", url="about:blank")
        wait_for("the tab to be hidden", lambda: self.tab.evaluate("document.hidden"))
        self.record("suspended")
        self.tab.devtools("Target.activateTarget", targetId=first)
        wait_for("the tab to be back", lambda: self.tab.evaluate("!document.hidden"))
        # The game is paused, so this is not one of the presses below.
        self.tab.keys(SPACE)
        self.tab.open()
        self.tab.keys("c", ENTER, LEFT, ESCAPE, "y")
        self.assertEqual((presses(self.record()), self.tab.stored("suspended")), ("XL", []))

    def test_sound_starts_after_the_first_key(self):
        self.tab.before_each_page(LISTEN)
        self.tab.open("#play=melody")
        time.sleep(1)
        self.assertEqual(self.tab.evaluate("contexts"), 0)
        self.tab.keys("k")
        wait_for("music", lambda: self.tab.evaluate("loudest") > 0.05)

    def test_a_ctrl_that_is_bound_plays_and_lets_the_other_keys_through(self):
        self.tab.open()
        settings = "keys.midnight.player1.rotate = ['LeftCtrl']"
        self.tab.evaluate(f'localStorage.setItem("fangkuai/settings.toml", "{settings}")')
        self.tab.open("#play=midnight")
        for kind, key, code in [
            ("keyDown", "Control", "ControlLeft"),
            ("keyDown", "ArrowLeft", "ArrowLeft"),
            ("keyUp", "ArrowLeft", "ArrowLeft"),
            ("keyUp", "Control", "ControlLeft"),
        ]:
            self.tab.devtools("Input.dispatchKeyEvent", type=kind, key=key, code=code, modifiers=2)
        self.tab.keys(SPACE, "p", "q", "y")
        self.assertEqual(presses(self.record()), "CLX")

    def test_a_gamepad_plays_and_unplugging_it_pauses(self):
        self.tab.before_each_page(PAD)
        self.tab.open("#play=midnight")
        for change in ["axes[0] = -1", "axes[0] = 0", "buttons[12].pressed = true", "connected = false"]:
            self.tab.evaluate(f"pad.{change}")
            time.sleep(0.3)
        self.tab.keys("q", "y")
        self.assertEqual(presses(self.record()), "LX")

    def test_a_name_is_asked_for_in_a_field_that_takes_an_input_method(self):
        self.tab.open()
        self.tab.keys("s", LEFT, DOWN, DOWN, ENTER)
        self.tab.answer("小明")
        [settings] = wait_for("the settings", lambda: [text for text in self.tab.stored("settings") if "小明" in text])
        self.assertEqual(tomllib.loads(settings)["player1"]["name"], "小明")

    def assert_told_and_play_goes_on(self):
        self.tab.keys(*[SPACE] * 40)
        wait_for("the warning", self.shows_a_warning)
        self.tab.keys("v")
        self.assertEqual(ask(self.home, "verify", self.download(lambda: self.tab.keys("d")))[0]["ending"], "lost")

    def test_with_storage_full_the_player_is_told_and_can_still_have_the_record(self):
        self.tab.open("#play=midnight&seed=7")
        self.tab.evaluate(fill(spare=0))
        self.assert_told_and_play_goes_on()

    def test_with_storage_refused_the_player_is_told_and_can_still_have_the_record(self):
        self.tab.before_each_page(REFUSE)
        self.tab.open("#play=midnight&seed=7")
        self.assert_told_and_play_goes_on()


class InChinese(BrowserCase):
    language = "zh-CN"

    def test_a_chinese_browser_gets_chinese_and_settings_survive_a_reload(self):
        def language():
            return self.tab.evaluate("document.documentElement.lang")

        self.tab.open()
        wait_for("Chinese", lambda: language() == "zh-CN")
        self.tab.keys("l")
        self.tab.open("#play=tris")
        wait_for("English", lambda: self.tab.title() == "Tris – Fangkuai")


class Serving(FolderCase):
    def test_xtask_serves_the_site_on_loopback(self):
        with running([TARGET / "debug/xtask", "web", "--serve", "--port", "0"], stdout=subprocess.PIPE) as server:
            site = next(line for line in server.stdout if line.startswith(b"http")).decode().strip()
            self.assertTrue(site.startswith("http://127.0.0.1:"))
            [program] = re.findall(r'href="(.+\.wasm)"', DIRECT.open(site).read().decode())
            self.assertEqual(DIRECT.open(site + program).headers["Content-Type"], "application/wasm")
