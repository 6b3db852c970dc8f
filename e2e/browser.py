"""Headless Chromium on the built site, driven through WebDriver's own protocol."""

import base64
import json
import os
import shutil
import subprocess
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from program import ONE_DRAWING_THREAD, running, wait_for
from web_server import PREFIX, web_server

LEFT, UP, RIGHT, DOWN, ENTER, ESCAPE, SPACE = "\ue012", "\ue013", "\ue014", "\ue015", "\ue006", "\ue00c", " "
# With no GPU, Mesa draws in half the time that Chromium's own SwiftShader takes.
FLAGS = """--headless --enable-gpu --use-angle=gl-egl --ignore-gpu-blocklist --disable-quic --no-first-run
    --disable-background-networking --disable-component-update --disable-sync --disable-dev-shm-usage
    --disable-extensions --disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI""".split()
# With no GPU, a page that draws as often as it may takes more than a core. This one gets 20 frames a second at most.
FEWER_FRAMES = """{
  const { requestAnimationFrame: request, setTimeout: later } = window;
  const cancelled = new Set();
  window.requestAnimationFrame = (paint) => {
    const id = later(() => request((time) => cancelled.delete(id) || paint(time)), 50);
    return id;
  };
  window.cancelAnimationFrame = (id) => cancelled.add(id);
}"""
REFUSE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fill(spare: int) -> str:
    """A script that leaves room for so many more characters."""
    return f"""(() => {{
      localStorage.setItem("spare", "x".repeat({spare}));
      for (let size = 1 << 22, index = 0; size > 0; ) {{
        try {{ localStorage.setItem(`filler${{index++}}`, "x".repeat(size)); }} catch {{ size >>= 1; }}
      }}
      localStorage.removeItem("spare");
    }})()"""


def call(url: str, body: Any = None, method: str = "POST") -> Any:
    request = urllib.request.Request(url, None if body is None else json.dumps(body).encode(), method=method)
    try:
        return json.load(DIRECT.open(request, timeout=120))["value"]
    except urllib.error.HTTPError as error:
        raise RuntimeError(json.load(error)["value"]["message"]) from None


class Tab:
    def __init__(self, session: str, site: str) -> None:
        self.session, self.site = session, site

    def send(self, command: str, **body: Any) -> Any:
        return call(f"{self.session}/{command}", body)

    def devtools(self, command: str, **params: Any) -> Any:
        return self.send("goog/cdp/execute", cmd=command, params=params)

    def evaluate(self, expression: str) -> Any:
        return self.send("execute/sync", script=f"return {expression}", args=[])

    def title(self) -> str:
        return str(self.evaluate("document.title"))

    def before_each_page(self, script: str) -> None:
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open_another(self) -> str:
        """Goes on in a new tab of the same site, and gives its handle."""
        handle: str = self.send("window/new", type="tab")["handle"]
        self.send("window", handle=handle)
        self.resize(800, 600)
        self.before_each_page(FEWER_FRAMES)
        return handle

    def open(self, fragment: str = "") -> None:
        self.send("url", url="about:blank")
        self.send("url", url=self.site + fragment)
        self.wait_until_loaded()

    def reload(self) -> None:
        self.send("refresh")
        self.wait_until_loaded()

    def wait_until_loaded(self) -> None:
        wait_for("the game to load", lambda: self.evaluate("!document.querySelector('#loading')"), seconds=60)

    def keys(self, *keys: str, held_ms: int = 10) -> None:
        def steps(key: str) -> list[tuple[str, str, str | int]]:
            return [("keyDown", "value", key), ("pause", "duration", held_ms), ("keyUp", "value", key)]

        actions = [{"type": kind, name: value} for key in keys for kind, name, value in steps(key)]
        self.send("actions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def answer(self, words: str) -> None:
        """Composes words in the page's text field, as an input method does, and sends them."""
        wait_for("the text field", lambda: self.evaluate("document.querySelector('#ask').open"))
        self.devtools("Input.imeSetComposition", text="pin", selectionStart=3, selectionEnd=3)
        self.devtools("Input.insertText", text=words)
        self.keys(ENTER)

    def click(self, x: int, y: int) -> None:
        for kind in ["mouseMoved", "mousePressed", "mouseReleased"]:
            self.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def touch(self, *points: tuple[float, float]) -> None:
        """Puts a finger on each point at once, and lifts them."""
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=fingers)
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def swipe(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        """Draws a finger from one point to another, rests it there and lifts it."""
        steps = 6
        for step in range(steps + 1):
            x = start[0] + (end[0] - start[0]) * step / steps
            y = start[1] + (end[1] - start[1]) * step / steps
            kind = "touchMove" if step else "touchStart"
            self.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y}])
            self.wait_for_frames()
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.wait_for_frames()

    def tap(self, x: float, y: float) -> None:
        """Touches the canvas, and waits until what comes of that has been painted."""
        self.touch((x, y))
        self.wait_for_frames()

    def wait_for_frames(self) -> None:
        script = "let left = 4; const next = () => (left-- ? requestAnimationFrame(next) : arguments[0]()); next()"
        self.send("execute/async", script=script, args=[])

    def control(self, name: str) -> tuple[float, float]:
        find = f"document.querySelector('button[name={name}]')?.getBoundingClientRect()"
        wait_for(f"the control {name}", lambda: (self.evaluate(find) or {}).get("width"))
        box = self.evaluate(find)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def resize(self, width: int, height: int, phone: bool = False) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": 2 if phone else 1, "mobile": phone}
        self.devtools("Emulation.setDeviceMetricsOverride", **metrics)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)

    def choose_files(self, paths: list[Path]) -> None:
        [element] = self.send("element", using="css selector", value="input[type=file]").values()
        self.send(f"element/{element}/value", text="\n".join(map(str, paths)))

    def stored(self, folder: str) -> list[str]:
        everything = self.evaluate("({ ...localStorage })")
        return [text for name, text in sorted(everything.items()) if name.startswith(f"fangkuai/{folder}")]

    def screenshot(self, path: Path | str) -> None:
        Path(path).write_bytes(base64.b64decode(call(f"{self.session}/screenshot", method="GET")))

    def errors(self) -> list[str]:
        return [entry["message"] for entry in self.send("se/log", type="browser") if entry["level"] == "SEVERE"]


class Chromium:
    def __init__(self, session: str, port: int) -> None:
        self.session = session
        self.port = port
        # A session ends with its last tab, so this one is left blank and open.
        self.first_handle = call(f"{session}/window", method="GET")
        self.sites_opened = 0

    @contextmanager
    def tab(self, downloads: Path) -> Iterator[Tab]:
        """A new tab on a site of its own, so that its storage is empty. Every such name is this machine."""
        self.sites_opened += 1
        opened = Tab(self.session, f"http://site{self.sites_opened}.localhost:{self.port}{PREFIX}")
        opened.open_another()
        opened.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))
        try:
            yield opened
        finally:
            for handle in call(f"{self.session}/window/handles", method="GET"):
                if handle != self.first_handle:
                    opened.send("window", handle=handle)
                    call(f"{self.session}/window", method="DELETE")
            opened.send("window", handle=self.first_handle)


@contextmanager
def chromium(language: str = "en-US") -> Iterator[Chromium]:
    flags = [*FLAGS, f"--accept-lang={language}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    options = {"binary": shutil.which("chromium"), "args": flags}
    wanted = {"alwaysMatch": {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "ALL"}}}
    env = os.environ | ONE_DRAWING_THREAD | {"EGL_PLATFORM": "surfaceless"}
    with (
        web_server() as files,
        running(["chromedriver", "--port=0"], env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as driver,
    ):
        assert driver.stdout is not None
        greeting = next(line for line in driver.stdout if b"successfully on port" in line)
        port = int(greeting.split()[-1].rstrip(b"."))
        sessions = f"http://127.0.0.1:{port}/session"
        session = f"{sessions}/{call(sessions, {'capabilities': wanted})['sessionId']}"
        try:
            yield Chromium(session, files.server_port)
        finally:
            call(session, method="DELETE")
