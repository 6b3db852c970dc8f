"""The game in Firefox, in WebKit, under Wayland and under Wine. Each runs on a virtual desktop, and takes its keys."""

import json
import shutil
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from desktop import Desktop
from program import BINARY, TARGET, records, running, wait_for
from web_server import PREFIX, SITE, web_server

# These browsers are not driven through a protocol, so the page tells its server what a test must know.
REPORTER = """<script>
  const errors = [];
  const loadedAt = Date.now();
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
  setInterval(async () => {
    const loading = document.querySelector("#loading")?.innerText;
    const worker = (await navigator.serviceWorker.getRegistration())?.active?.state;
    const report = { loadedAt, loading, worker, errors, stored: { ...localStorage } };
    fetch("report", { method: "POST", body: JSON.stringify(report) }).catch(() => {});
  }, 200);
</script>"""
# No page of welcome, and no name looked up, so that Firefox calls nobody.
FIREFOX_PREFERENCES = {
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.dns.disabled": True,
    "termsofuse.bypassNotification": True,
    "webgl.force-enabled": True,
}


class System(ABC):
    """One player's copy of the game. What it starts is ended by `cleanup`."""

    def __init__(self, desktop: Desktop, folder: Path, cleanup: ExitStack) -> None:
        self.desktop = desktop
        self.folder = folder
        self.cleanup = cleanup
        self.env = desktop.env | {"HOME": str(folder), "PULSE_SERVER": f"unix:{folder}/no-sound"}

    @abstractmethod
    def start(self) -> None:
        """Opens the home screen."""

    @abstractmethod
    def restart(self) -> None:
        """Leaves a game in play as a person might, comes back, and has that game paused."""

    @abstractmethod
    def records(self) -> list[Path]:
        """The games that have been kept."""

    def launch(self, *command: Any) -> subprocess.Popen[bytes]:
        log = self.cleanup.enter_context(open(self.folder / "messages.log", "ab"))
        return self.cleanup.enter_context(running(list(command), env=self.env, stdout=log, stderr=log))

    def tap(self, *keys: str) -> None:
        self.desktop.run("xdotool", "key", "--delay", 250, *keys)

    @contextmanager
    def on_clipboard(self, text: str) -> Iterator[None]:
        path = self.folder / "clipboard"
        path.write_text(text)
        with running(self.copy_command(path), env=self.env, stderr=subprocess.DEVNULL):
            time.sleep(1.5)
            yield

    def copy_command(self, path: Path) -> list[Any]:
        return ["xclip", "-quiet", "-selection", "clipboard", path]

    def wait_for_window(self, title: str) -> None:
        def is_active() -> bool:
            return title in self.desktop.run("xdotool", "getactivewindow", "getwindowname", check=False)

        wait_for(f"the window {title}", is_active, seconds=60)


class Browser(System):
    @abstractmethod
    def command(self, url: str) -> list[Any]:
        """What opens a page."""

    def start(self) -> None:
        site = self.folder / "site"
        shutil.copytree(SITE, site)
        page = site / "index.html"
        page.write_text(page.read_text(encoding="utf-8").replace("<head>", f"<head>{REPORTER}"), encoding="utf-8")
        self.server = self.cleanup.enter_context(web_server(site))
        self.launch(*self.command(f"http://127.0.0.1:{self.server.server_port}{PREFIX}"))
        self.wait_for_page(loaded_after=0)

    def report(self) -> Any:
        return json.loads(self.server.posted or b"{}")

    def wait_for_page(self, loaded_after: int) -> None:
        def is_loaded() -> bool:
            report = self.report()
            assert not report.get("errors") and "could not" not in report.get("loading", ""), report
            return report.get("loadedAt", 0) > loaded_after and "loading" not in report

        wait_for("the page", is_loaded, seconds=120)
        time.sleep(2)

    def restart(self) -> None:
        """Reloads with no network, so that the page must come from its kept copy."""
        wait_for("the kept copy", lambda: self.report().get("worker") == "activated")
        loaded_at = self.report()["loadedAt"]
        self.server.is_down = True
        self.tap("F5")
        self.wait_for_page(loaded_after=loaded_at)

    def records(self) -> list[Path]:
        report = self.report()
        assert report["errors"] == []
        for name, text in report["stored"].items():
            if name.startswith("fangkuai/records/"):
                path = self.folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8")
        return records(self.folder / "fangkuai")


class Firefox(Browser):
    def command(self, url: str) -> list[Any]:
        profile = self.folder / "profile"
        profile.mkdir()
        lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX_PREFERENCES.items()]
        (profile / "user.js").write_text("".join(lines))
        return ["firefox-esr", "--profile", profile, "--width", "900", "--height", "700", url]


class WebKit(Browser):
    def command(self, url: str) -> list[Any]:
        [program] = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        return [program, url]


class Wayland(System):
    """Weston runs as a window of the virtual desktop. The game is given no way to X11."""

    def start(self) -> None:
        self.env |= {"XDG_RUNTIME_DIR": str(self.folder)}
        self.launch("weston", "--backend=x11-backend.so", "--socket=wayland", "--width=1200", "--height=850")
        self.wait_for_window("Weston")
        self.env |= {"WAYLAND_DISPLAY": "wayland", "FANGKUAI_HOME": str(self.folder / "home")}
        del self.env["DISPLAY"]
        self.open_game()

    def open_game(self) -> None:
        self.game = self.launch(BINARY)
        # Wayland tells no other program of a window.
        time.sleep(3)
        assert self.game.poll() is None, (self.folder / "messages.log").read_text()

    def restart(self) -> None:
        self.game.terminate()
        assert self.game.wait(30) == 0
        self.open_game()
        self.tap("c")

    def copy_command(self, path: Path) -> list[Any]:
        return ["wl-copy", "--foreground", path.read_text()]

    def records(self) -> list[Path]:
        return records(self.folder / "home")


class Wine(System):
    """The package for Windows, unpacked in a folder whose name has Chinese and a space."""

    def start(self) -> None:
        self.install()
        self.open_game()

    def install(self) -> None:
        [archive] = (TARGET / "packages-windows").glob("*.zip")
        shutil.unpack_archive(archive, self.folder / "我的 游戏")
        self.package = self.folder / "我的 游戏" / archive.stem
        self.env |= {"WINEPREFIX": str(self.folder / "wine"), "WINEDEBUG": "-all"}
        # Wine would offer to download its stand-ins for .NET and Internet Explorer.
        self.env |= {"WINEDLLOVERRIDES": "mscoree,mshtml="}
        self.cleanup.callback(subprocess.run, ["wineserver", "--kill"], env=self.env)
        assert self.launch("wineboot", "--init").wait(300) == 0
        self.add_missing_library()

    def add_missing_library(self) -> None:
        """Rust takes its random numbers from a library of Windows 10, which Wine 8.0 does not have yet."""
        library = self.folder / "wine/drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            exports = self.folder / "exports.def"
            exports.write_text("EXPORTS ProcessPrng=advapi32.SystemFunction036")
            subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", "-o", library, exports], check=True)

    def open_game(self) -> None:
        self.game = self.launch("wine", self.package / "fangkuai.exe")
        self.wait_for_window("Fangkuai")
        time.sleep(2)

    def restart(self) -> None:
        self.desktop.run("wmctrl", "-c", ":ACTIVE:")
        assert self.game.wait(30) == 0
        self.open_game()
        self.tap("c")

    def records(self) -> list[Path]:
        return sorted(self.folder.glob("wine/drive_c/users/*/AppData/*/fangkuai/**/records/*.fkr"))
