"""The window among other things: focus, layouts, the locale, being closed or killed."""

import re
import signal
import subprocess
import time
import tomllib

from case import DesktopCase
from program import BINARY, inputs, presses, running, wait_for

# X11's numbers for the keys that a US keyboard prints Z, X, A and C on.
Z, X, A, C = "52", "53", "38", "54"
# By its name, xdotool would press the left one first.
RIGHT_SHIFT = "62"
# How many times the program is stopped while two keys are pressed.
STOPS = 16


class Window(DesktopCase):
    def quick_modern(self):
        path = self.home / "quick.toml"
        path.write_text("extends = 'modern'\nflow.start = 'at-once'\nflow.escape = 'quit'")
        return ["play", str(path)]

    def leave(self, game):
        game.tap("Escape")
        return wait_for("the record", game.records)[0]

    def test_keys_keep_their_places_on_any_layout_whatever_caps_lock_says(self):
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        for layout in ["us", "de", "fr"]:
            self.desktop.run("setxkbmap", layout)
            with self.subTest(layout), self.desktop.game(self.home / layout, *self.quick_modern()) as game:
                game.tap(Z, X, A, C, "Caps_Lock", Z, X, A, C, "Caps_Lock", "space")
                self.assertEqual(presses(self.leave(game)), "ACFH" * 2 + "X")

    def test_a_held_key_is_one_press_though_the_system_repeats_it(self):
        with self.desktop.game(self.home, *self.quick_modern()) as game:
            with game.holding("space"):
                time.sleep(1.2)
            self.assertEqual(presses(self.leave(game)), "X")

    def test_two_keys_in_one_slow_frame_keep_their_gap(self):
        with self.desktop.game(self.home, *self.quick_modern()) as game:
            game.tap("space", "x")
            time.sleep(0.5)
            # A stop may come at any point of a frame, so there are many.
            for _ in range(STOPS):
                game.process.send_signal(signal.SIGSTOP)
                # The program sets its clock by the promptest key so far. The last wait allows for
                # a busy machine, on which even that key was late.
                self.desktop.run("xdotool", "key", "Left", "sleep", 0.1, "key", "Right", "sleep", 0.3)
                game.process.send_signal(signal.SIGCONT)
                time.sleep(0.1)
            played = inputs(self.leave(game))
        lefts = [tick for tick, action in played if action == "+L"]
        rights = [tick for tick, action in played if action == "+R"]
        gaps = [right - left for left, right in zip(lefts, rights, strict=True)]
        self.assertEqual(len(gaps), STOPS)
        self.assertGreaterEqual(min(gaps), 90, gaps)

    def test_losing_focus_pauses_and_lets_go_of_held_keys(self):
        with self.desktop.game(self.home, *self.quick_modern()) as game:
            with game.holding("Left"), running(["xmessage", "elsewhere"], env=self.desktop.env):

                def active():
                    return self.desktop.run("xdotool", "getactivewindow", check=False)

                wait_for("the other window", lambda: active() not in ["", game.window])
                self.desktop.run("xdotool", "keyup", "Left")
                time.sleep(4)
            self.desktop.run("xdotool", "windowactivate", "--sync", game.window, "sleep", 0.3)
            game.tap("p", "space")
            played = inputs(self.leave(game))
        self.assertEqual([action for _, action in played], ["+L", "-L", "+X", "-X", "!Q"])
        self.assertLess(played[2][0] - played[1][0], 2000, "the clock ran while the window was away")

    def test_a_chinese_locale_gives_chinese(self):
        with self.desktop.game(self.home, "play", "midnight", env={"LANG": "zh_CN.UTF-8"}) as game:
            wait_for("a Chinese title", lambda: game.title().startswith("午夜"))

    def test_the_mouse_starts_a_game_and_f11_fills_the_screen(self):
        with self.desktop.game(self.home) as game:
            self.assertIn("Icon (128 x 128)", self.desktop.run("xprop", "-id", game.window, "_NET_WM_ICON"))
            game.click(400, 330)
            wait_for("the middle card's game", lambda: game.title().startswith("Ultra"))
            game.tap("F11")
            wait_for("full screen", lambda: game.size() == (1280, 900))
            game.tap("F11")
            wait_for("the old size", lambda: game.size() == (800, 600))

    def test_closing_keeps_the_game_and_the_size(self):
        with self.desktop.game(self.home, "play", "midnight") as game:
            game.resize(700, 500)
            game.tap("Left", "space")
            time.sleep(0.5)
            self.assertEqual((game.close(), game.records()), (0, []))
        with self.desktop.game(self.home) as game:
            self.assertEqual(game.size(), (700, 500))
            game.tap("c", "Return", "Right", "space", "Escape", "y")
            [record] = wait_for("the record", game.records)
            self.assertEqual((presses(record), game.ask("verify", record)[0]["pieces"]), ("LXRX", 2))
            wait_for("the copy to go", lambda: not game.records("suspended"))

    def test_kill_9_loses_less_than_five_seconds(self):
        with self.desktop.game(self.home, *self.quick_modern()) as game:
            game.tap("space")
            time.sleep(11)
            game.process.kill()
        [kept] = game.ask("verify", *game.records("suspended"))
        self.assertGreater(kept["time_ms"], 11_300 - 5000)

    def test_a_typed_name_and_a_new_key_reach_the_settings_file(self):
        with self.desktop.game(self.home) as game:
            game.tap("s", "Left", "Down", "Down", "Return", "M", "e", "l", "Return")
            game.tap("Next", "Next", "Down", "Down", "Return", RIGHT_SHIFT)
            game.close()
        saved = tomllib.loads((self.home / "settings.toml").read_text())
        self.assertEqual(saved["player1"]["name"], "Mel")
        self.assertEqual(saved["keys"]["modern"]["player1"]["left"], ["Left", "RightShift"])

    def test_sigterm_keeps_the_game(self):
        with self.desktop.game(self.home, "play", "midnight") as game:
            game.process.terminate()
            self.assertEqual((game.process.wait(30), len(game.records("suspended"))), (0, 1))

    def test_a_minimised_window_still_saves_a_setting_and_closes_on_sigterm(self):
        with self.desktop.game(self.home) as game:
            # A setting is written a moment after its change, by which time the window is hidden.
            self.desktop.run("xdotool", "key", "m", "windowminimize", game.window)

            def muted():
                return tomllib.loads((self.home / "settings.toml").read_text()).get("sound", {}).get("muted")

            wait_for("the setting", muted, seconds=10)
            game.process.terminate()
            self.assertEqual(game.process.wait(30), 0)

    def test_under_wsl_the_window_opens_through_x11(self):
        env = {"WSL_DISTRO_NAME": "Debian", "WAYLAND_DISPLAY": str(self.home / "no-compositor")}
        with self.desktop.game(self.home, env=env) as game:
            self.assertEqual(game.close(), 0)

    def test_a_kill_at_any_step_of_a_save_leaves_the_old_file_whole(self):
        scores, kept = self.home / "scores.txt", self.home / "imported-scores.toml"

        def run(*under):
            return subprocess.run(
                [*under, BINARY, "import", scores],
                env=self.desktop.env | {"FANGKUAI_HOME": self.home},
                capture_output=True,
            )

        scores.write_text("100")
        run().check_returncode()
        old = kept.read_text()
        scores.write_text("200")
        for calls in ["write", "fsync", "?rename,?renameat,renameat2"]:
            killed = run("strace", "-e", f"inject={calls}:signal=KILL")
            self.assertEqual((killed.returncode, kept.read_text()), (-9, old), calls)
        run().check_returncode()
        self.assertEqual([entry["score"] for entry in tomllib.loads(kept.read_text())["scores"]], [100, 200])

    def test_the_game_opens_no_network_connection(self):
        trace = self.home / "sockets.log"
        under = ["strace", "--seccomp-bpf", "-f", "-e", "trace=socket", "-o", str(trace)]
        with self.desktop.game(self.home, "play", "melody", under=under) as game:
            with game.holding("Down"):
                wait_for("a piece to land", lambda: game.records("suspended") or game.records())
            self.leave(game)
            game.tap("v", "b", "F1")
            game.close()
        # Netlink is how the kernel tells of gamepads that come and go.
        self.assertEqual(set(re.findall(r"socket\((\w+)", trace.read_text())) - {"AF_NETLINK"}, {"AF_UNIX"})
