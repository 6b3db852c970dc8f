"""What macOS, iOS, WebKit and unknown gamepads do to a page, acted out in Chromium."""

import time

from browser import SPACE
from case import BrowserCase
from program import inputs, presses, wait_for

NOTE_CONTEXTS = """
  window.contexts = [];
  window.AudioContext = class extends AudioContext { constructor(...all) { super(...all); contexts.push(this); } };
"""
NO_CHANNELS = """
  Object.defineProperty(AudioDestinationNode.prototype, "maxChannelCount", { value: 0 });
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...all) { window.hasPlayed = true; start.apply(this, all); };
"""
# A plain USB pad: twelve buttons in its maker's order, and a hat that is one axis.
UNKNOWN_PAD = """
  window.pad = {
    index: 0, id: "Stand-in", mapping: "", connected: true,
    axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7], buttons: [...Array(14)].map(() => ({ pressed: false })),
  };
  navigator.getGamepads = () => [pad];
"""


class Platforms(BrowserCase):
    def test_a_key_whose_release_is_lost_under_command_does_not_stick(self):
        self.tab.open("#play=midnight")
        for kind, key, code in [("keyDown", "ArrowLeft", "ArrowLeft"), ("keyDown", "Meta", "MetaLeft")]:
            self.tab.devtools("Input.dispatchKeyEvent", type=kind, key=key, code=code, modifiers=4 * (key == "Meta"))
        self.tab.devtools("Input.dispatchKeyEvent", type="keyUp", key="Meta", code="MetaLeft")
        self.tab.keys(SPACE, "p", "q", "y")
        self.assertEqual([action for _, action in inputs(self.record())][:3], ["+L", "-L", "+X"])

    def test_sound_that_the_system_stopped_comes_back_with_the_next_key(self):
        self.tab.before_each_page(NOTE_CONTEXTS)
        self.tab.open("#play=melody")
        self.tab.keys("k")

        def state():
            return self.tab.evaluate("contexts[0]?.state")

        wait_for("sound", lambda: state() == "running")
        self.tab.evaluate("contexts[0].suspend()")
        wait_for("silence", lambda: state() == "suspended")
        self.tab.keys("k")
        wait_for("sound again", lambda: state() == "running", seconds=5)

    def test_speakers_that_claim_to_have_no_channels_are_played_on(self):
        self.tab.before_each_page(NO_CHANNELS)
        self.tab.open("#play=melody")
        self.tab.keys("k")
        wait_for("sound", lambda: self.tab.evaluate("window.hasPlayed"), seconds=10)

    def test_an_unknown_pad_moves_by_its_hat_and_its_later_buttons_only_pause(self):
        self.tab.before_each_page(UNKNOWN_PAD)
        self.tab.open("#play=midnight")
        left, up, rest = "axes[9] = 5 / 7", "axes[9] = -1", "axes[9] = 9 / 7"
        # In the standard layout, button 12 is the D-pad's Up.
        for change in [left, rest, up, rest, "buttons[12].pressed = true"]:
            self.tab.evaluate(f"pad.{change}")
            time.sleep(0.3)
        self.tab.keys("q", "y")
        self.assertEqual(presses(self.record()), "LX")
