"""The site as an app: installed, with no network, and through an update."""

import shutil
from http import HTTPStatus

from browser import ENTER, ESCAPE, LEFT, RIGHT, SPACE
from case import BrowserCase
from program import presses, wait_for
from web_server import PREFIX, SITE, web_server


class Offline(BrowserCase):
    def setUp(self):
        super().setUp()
        self.site = self.home / "site"
        shutil.copytree(SITE, self.site)
        self.server = self.enterContext(web_server(self.site))
        self.tab.site = f"http://127.0.0.1:{self.server.server_port}{PREFIX}"

    def tearDown(self):
        # These tests take files away, and Chromium logs each that it could not fetch.
        self.assertEqual([error for error in self.tab.errors() if "Failed to load resource" not in error], [])

    def build(self):
        [folder] = self.site.glob("build-*")
        return folder.name

    def running_build(self):
        return self.tab.evaluate("document.querySelector('script[src]').getAttribute('src')").split("/")[0]

    def kept_builds(self):
        return [name.split()[-1] for name in self.tab.evaluate("caches.keys()")]

    def wait_until_kept(self, build):
        state = "navigator.serviceWorker.ready.then((ready) => ready.active.state)"
        wait_for("the kept copy", lambda: self.kept_builds() == [build] and self.tab.evaluate(state) == "activated")

    def publish_another_build(self):
        old = self.build()
        (self.site / old).rename(self.site / "build-next")
        for file in [self.site / "index.html", self.site / "worker.js"]:
            file.write_text(file.read_text().replace(old, "build-next"))

    def look_for_an_update(self):
        """A browser does this by itself now and then. Gives the state in which the new worker ends."""
        script = """
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const worker = registration.installing;
          worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && arguments[0](worker.state);
        """
        return self.tab.send("execute/async", script=script, args=[])

    def test_chromium_finds_no_reason_not_to_install_it(self):
        self.tab.open()
        self.assertEqual(self.tab.devtools("Page.getAppManifest")["errors"], [])
        self.assertEqual(self.tab.devtools("Page.getInstallabilityErrors")["installabilityErrors"], [])

    def test_after_one_visit_it_plays_with_no_network(self):
        self.tab.open()
        self.wait_until_kept(self.build())
        self.server.is_down = True
        self.tab.devtools("Network.clearBrowserCache")
        self.tab.open("index.html?from=a-friend#play=midnight")
        self.tab.keys(LEFT, SPACE, ESCAPE, "y")
        self.assertEqual(presses(self.record()), "LX")

    def test_an_update_leaves_a_game_running_and_a_reload_continues_it_in_the_new_build(self):
        self.tab.open("#play=midnight")
        self.wait_until_kept(self.build())
        self.tab.keys(LEFT)
        self.publish_another_build()
        self.assertEqual(self.look_for_an_update(), "activated")
        self.assertEqual(self.kept_builds(), ["build-next"])
        self.tab.keys(SPACE)

        self.server.is_down = True
        self.tab.reload()
        self.assertEqual(self.running_build(), "build-next")
        self.tab.keys(ENTER, RIGHT, ESCAPE, "y")
        self.assertEqual(presses(self.record()), "LXR")

    def test_the_first_visit_after_an_update_has_the_new_build(self):
        self.tab.open()
        self.wait_until_kept(self.build())
        self.publish_another_build()
        self.tab.open()
        self.assertEqual(self.running_build(), "build-next")

    def test_a_server_that_fails_or_is_slow_leaves_the_old_build_to_play(self):
        old = self.build()
        self.tab.open()
        self.wait_until_kept(old)
        self.server.error = HTTPStatus.BAD_GATEWAY
        self.publish_another_build()
        self.tab.open()
        self.assertEqual(self.running_build(), old)

        self.server.delay_seconds = 20
        self.server.error = None
        self.tab.open()
        self.assertEqual(self.running_build(), old)

    def test_an_update_that_is_cut_short_leaves_the_old_build_to_play(self):
        old = self.build()
        self.tab.open()
        self.wait_until_kept(old)
        self.publish_another_build()
        (self.site / "build-next/fangkuai_bg.wasm").unlink()
        self.assertEqual(self.look_for_an_update(), "redundant")
        for missing in ["fangkuai_bg.wasm", "keys.js"]:
            (self.site / "build-next" / missing).unlink(missing_ok=True)
            self.tab.devtools("Network.clearBrowserCache")
            self.tab.open("#play=midnight")
            self.assertEqual((self.running_build(), self.tab.title()), (old, "Midnight – Fangkuai"))
            self.assertEqual(self.tab.evaluate("location.search"), "")

    def test_a_first_visit_that_is_cut_short_says_so(self):
        (self.site / self.build() / "fangkuai_bg.wasm").unlink()
        self.tab.send("url", url=self.tab.site)
        wait_for("the message", lambda: "Check the network" in self.tab.evaluate("document.body.innerText"))
