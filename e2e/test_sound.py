"""What really comes out, recorded from a PulseAudio null sink."""

import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from case import DesktopCase
from program import running, wait_for
from pulse import sound_server

RAW = ["-t", "raw", "-r", "48000", "-e", "signed", "-b", "16", "-c", "1"]
# Melody deals I, I and O from this seed, which fill the bottom row.
SEED = "270"
SECONDS_A_PIECE = 19 * 0.301
# Round the chime's last note, C7.
CHIME = ["sinc", "-t", "50", "2050-2140"]
SILENT = 0.0005


class Sound(DesktopCase):
    def setUp(self):
        super().setUp()
        self.server, self.env = self.enterContext(sound_server(self.home))
        self.settings("sound.buffer = 2048")

    @contextmanager
    def recording(self, name, channels=1):
        path = self.home / f"{name}.raw"
        record = ["parec", "-d", "tape.monitor", "--format=s16le", "--rate=48000", "--latency-msec=50"]
        record.append(f"--channels={channels}")
        with open(path, "wb") as tape, running(record, env=self.desktop.env | self.env, stdout=tape):
            wait_for("the recording to start", lambda: path.stat().st_size)
            yield path

    def listen(self, name, seconds):
        with self.recording(name) as path:
            time.sleep(seconds)
        return path

    def level(self, path, *effects, measure="RMS"):
        report = subprocess.run(["sox", *RAW, path, "-n", *effects, "stat"], capture_output=True, text=True, check=True)
        return float(re.search(rf"{measure} +amplitude: +(\S+)", report.stderr)[1])

    def test_melody_plays_its_music_until_it_is_muted(self):
        with self.desktop.game(self.home, "play", "melody", env=self.env) as game:
            wait_for("music", lambda: self.level(self.listen("start", 0.5)) > SILENT)
            music = self.listen("music", 4.5)
            for second in "0123":
                self.assertGreater(self.level(music, "trim", second, "1"), 0.01)
            game.tap("m")
            time.sleep(1)
            self.assertLess(self.level(self.listen("muted", 1), measure="Maximum"), SILENT)

    def test_melody_chimes_when_a_row_clears(self):
        self.settings("sound = { buffer = 2048, music = 0 }")
        with self.desktop.game(self.home, "play", "melody", "--seed", SEED, env=self.env) as game:
            start = time.monotonic()

            def until(pieces):
                return time.sleep(start + pieces * SECONDS_A_PIECE - time.monotonic())

            with self.recording("before") as before:
                game.tap(*["Right"] * 3, "Up")
                until(1.3)
                game.tap(*["Right"] * 7, "Up")
                until(2.3)
            with self.recording("clear") as clear, game.holding("Down"):
                time.sleep(2.5)
            game.tap("Escape")
            [result] = game.ask("verify", *wait_for("the record", game.records))
        self.assertEqual(result["lines"], 1)
        self.assertGreater(self.level(before, measure="Maximum"), 0.01, "moves and locks have sounds")
        chime, other = (self.level(tape, *CHIME, measure="Maximum") for tape in [clear, before])
        self.assertGreater(chime, max(0.05, 10 * other))

    def test_a_fast_match_at_full_volume_never_clips(self):
        self.settings("sound = { buffer = 2048, music = 100, effects = 100 }")
        with self.desktop.game(self.home, env=self.env) as game:
            game.tap("2", "w")
            self.wait_for_music()
            # Mixing the two sides down would hide a peak on one.
            with self.recording("match", channels=2) as match:
                time.sleep(10)
        self.assertTrue(0.3 < self.level(match, measure="Maximum") < 0.99)
        self.assertTrue(-0.99 < self.level(match, measure="Minimum") < -0.3)

    def test_play_goes_on_when_the_sound_server_dies(self):
        with self.desktop.game(self.home, "play", "melody", env=self.env) as game:
            wait_for("music", lambda: self.level(self.listen("start", 0.5)) > SILENT)
            self.server.kill()
            with game.holding("Down"):
                [record] = wait_for("the end of the game", game.records, seconds=60)
            self.assertEqual(game.ask("verify", record)[0]["ending"], "lost")
            self.assertEqual((game.close(), game.messages()), (0, ""))

    def stop_server(self):
        self.server.kill()
        self.server.wait()
        (self.home / "sound.socket").unlink()

    def start_server(self):
        self.server, _ = self.enterContext(sound_server(self.home))

    def wait_for_music(self):
        wait_for("music", lambda: self.level(self.listen("start", 0.5)) > SILENT, seconds=15)

    def test_music_comes_back_each_time_that_the_server_restarts(self):
        with self.desktop.game(self.home, "play", "melody", env=self.env) as game:
            self.wait_for_music()
            for _ in range(2):
                self.stop_server()
                self.start_server()
                self.wait_for_music()
                self.assertGreater(self.level(self.listen("music", 2)), 0.01)
            self.assertEqual((game.close(), game.messages()), (0, ""))

    def test_a_server_that_starts_late_is_used_with_the_volume_set_meanwhile(self):
        self.stop_server()
        with self.desktop.game(self.home, "play", "melody", env=self.env) as game:
            time.sleep(1)
            game.tap("m")
            self.start_server()
            self.assertLess(self.level(self.listen("muted", 3), measure="Maximum"), SILENT)
            game.tap("m")
            self.wait_for_music()
            self.assertEqual((game.close(), game.messages()), (0, ""))

    def test_an_idle_game_does_not_look_for_a_server(self):
        self.stop_server()
        with self.desktop.game(self.home, env=self.env) as game:
            time.sleep(2)
            threads = Path(f"/proc/{game.process.pid}/task").iterdir()
            [audio] = [thread for thread in threads if (thread / "comm").read_text() == "audio\n"]

            def switches():
                return re.findall(r"ctxt_switches:\s*(\d+)", (audio / "status").read_text())

            before = switches()
            time.sleep(3)
            self.assertEqual(switches(), before)
