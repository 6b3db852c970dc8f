"""A proxy on loopback that ends TLS, as one in front of a server does."""

import select
import socket
import socketserver
import ssl
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MAKE_CERTIFICATE = """openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test
    -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE -keyout key.pem -out certificate.pem"""


def carry(outside: socket.socket, inside: socket.socket) -> None:
    """Passes bytes both ways, until either side closes."""
    other_of = {outside: inside, inside: outside}
    while True:
        for ready in select.select(list(other_of), [], [])[0]:
            data = ready.recv(1 << 16)
            if not data:
                return
            other_of[ready].sendall(data)


@contextmanager
def tls_proxy(folder: Path, port: int) -> Iterator[tuple[str, Path]]:
    """Gives its URL, and the file of its certificate, which nobody has signed."""
    subprocess.run(MAKE_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "certificate.pem", folder / "key.pem")

    class Connection(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with (
                suppress(OSError),
                context.wrap_socket(self.request, server_side=True) as outside,
                socket.create_connection(("127.0.0.1", port)) as inside,
            ):
                carry(outside, inside)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Connection) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"https://127.0.0.1:{proxy.server_address[1]}", folder / "certificate.pem"
        finally:
            proxy.shutdown()
