"""The same short visit in Firefox, in WebKit, under Wayland and under Wine. `.ci/run --other-systems` runs it."""

import array
import json
import os
import subprocess
import time
from contextlib import ExitStack

import systems
from browser import DIRECT
from case import DesktopCase
from program import ROOT, ask, presses, running, wait_for
from pulse import sound_server
from room import hosted
from server import computer

COUNTDOWN_SECONDS = 3


class Visit:
    system: type[systems.System]

    def setUp(self):
        super().setUp()
        _, self.to_speakers = self.enterContext(sound_server(self.home))
        self.player = self.system(self.desktop, self.home, self.enterContext(ExitStack()))
        self.player.env |= self.to_speakers
        self.player.start()

    def loudest_in_a_second(self):
        record = ["timeout", "1", "parec", "-d", "tape.monitor", "--format=s16le", "--latency-msec=50"]
        heard = subprocess.run(record, env=self.desktop.env | self.to_speakers, capture_output=True).stdout
        return max(array.array("h", heard), default=0)

    def test_a_game_is_heard_and_goes_on_after_a_restart(self):
        self.player.tap("Down", "Return")
        time.sleep(COUNTDOWN_SECONDS)
        self.player.tap("Left", "space")
        wait_for("music", lambda: self.loudest_in_a_second() > 300, seconds=10)
        self.player.restart()
        self.player.tap("Return")
        time.sleep(COUNTDOWN_SECONDS)
        self.player.tap("Right", "Escape", "q", "y")
        [record] = wait_for("the record", self.player.records)
        self.assertEqual(presses(record), "LXR")
        self.assertEqual(ask(self.home, "verify", record)[0]["rules"], "marathon")

    def test_a_pasted_link_leads_to_a_match_in_a_room(self):
        link = self.enterContext(hosted(self.home / "host")).link
        rival = self.enterContext(computer(self.home / "rival", link))
        with self.player.on_clipboard(link):
            self.player.tap("ctrl+v")
            time.sleep(2)
        # The first person in a room is its owner. This sets one round, and starts the match.
        self.player.tap("o", "Down", "Left", "Left", "Return", "Return")
        time.sleep(COUNTDOWN_SECONDS)
        [record] = wait_for("the record", lambda: self.player.tap("space") or self.player.records(), seconds=60)
        [match] = wait_for("the rival's record", rival.matches)
        ours, theirs = ask(self.home, "verify", record, match["record"])
        self.assertEqual((ours["places"], theirs["places"]), ([1, 2], [1, 2]))


class Firefox(Visit, DesktopCase):
    system = systems.Firefox


class WebKit(Visit, DesktopCase):
    system = systems.WebKit


class Wayland(Visit, DesktopCase):
    system = systems.Wayland


class Wine(Visit, DesktopCase):
    system = systems.Wine


class WindowsCommands(DesktopCase):
    def setUp(self):
        super().setUp()
        self.wine = systems.Wine(self.desktop, self.home, self.enterContext(ExitStack()))
        self.wine.install()

    def start(self, program, *arguments):
        command = ["wine", self.wine.package / program, *arguments]
        options = {"env": self.wine.env, "cwd": ROOT, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        return self.enterContext(running(command, **options)).stdout

    def test_the_corpus_verifies(self):
        corpus = [path.relative_to(ROOT) for path in (ROOT / "tests/corpus").glob("*.fkr")]
        results = json.load(self.start("fangkuai.exe", "verify", *corpus, "--json"))
        self.assertEqual([result["ok"] for result in results], [True] * len(corpus))

    def test_the_librarys_own_tests_pass(self):
        command = "cargo test --locked --target x86_64-pc-windows-gnu --package fangkuai-library --test library"
        wine = {name: value for name, value in self.wine.env.items() if name.startswith("WINE")}
        env = os.environ | wine | {"CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER": "wine"}
        done = subprocess.run(command.split(), env=env, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertIn("windows::the_name_of_a_device_is_refused ... ok", done.stdout)

    def serve(self, *command):
        url = json.loads(self.start(*command, "--listen", "127.0.0.1:0").readline())["url"]
        self.assertIn(b"<canvas", DIRECT.open(url, timeout=30).read())
        return url

    def test_a_host_serves_the_site(self):
        self.serve("fangkuai.exe", "host", "--json")

    def test_a_server_serves_the_site_and_makes_a_room(self):
        url = self.serve("fangkuai-server.exe")
        with computer(self.home / "guest", url, "--new", "league") as guest:
            self.assertIn("#join=", guest.link())
