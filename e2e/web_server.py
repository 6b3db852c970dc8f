"""The built site, on a plain file server on loopback."""

import threading
import time
import urllib.parse
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from program import TARGET

SITE = TARGET / "web-site"
# The site must work under any path.
PREFIX = "/some/other folder/"


class WebServer(ThreadingHTTPServer):
    folder = SITE
    # While this is set, each request for a file is hung up on, as if there were no network.
    is_down = False
    # While this is set, each request for a file is answered with that error.
    error: HTTPStatus | None = None
    # Each request for a file waits for so long.
    delay_seconds = 0.0
    # The last thing that a page has posted.
    posted = b""


class Files(SimpleHTTPRequestHandler):
    server: WebServer

    def translate_path(self, path: str) -> str:
        name = urllib.parse.unquote(urllib.parse.urlsplit(path).path).removeprefix(PREFIX)
        file = (self.server.folder / (name or "index.html")).resolve()
        return str(file) if file.is_relative_to(self.server.folder.resolve()) else ""

    def do_GET(self) -> None:
        time.sleep(self.server.delay_seconds)
        if self.server.error:
            self.send_error(self.server.error)
        elif not self.server.is_down:
            super().do_GET()

    def do_POST(self) -> None:
        self.server.posted = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def web_server(folder: Path = SITE) -> Iterator[WebServer]:
    with WebServer(("127.0.0.1", 0), Files) as server:
        server.folder = folder
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
