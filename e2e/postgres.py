"""A PostgreSQL of its own for a test, on loopback.

`python3 e2e/postgres.py COMMAND…` runs a command with its URL in FANGKUAI_TEST_POSTGRES.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def programs() -> Path:
    """Debian keeps the server's programs out of the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found is None:
        sys.exit("PostgreSQL is not installed")
    return Path(found).resolve().parent


class Postgres:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.port = free_port()
        self.url = f"postgres://fangkuai@127.0.0.1:{self.port}"
        # PostgreSQL will not run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self.run("initdb", "--username=fangkuai", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync", "data")
        with (folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\nmax_connections = 400\n")

    def run(self, program: str, *arguments: str) -> str:
        command = [str(programs() / program), *arguments]
        return subprocess.check_output(command, cwd=self.folder, user=self.user, text=True, timeout=120)

    def start(self) -> None:
        self.run("pg_ctl", "start", "--pgdata=data", "--log=log", "--wait")

    def crash(self) -> None:
        """Ends it with no checkpoint, so that it must recover as after a loss of power."""
        self.run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate", "--wait")

    def rows(self, query: str) -> list[list[str]]:
        lines = self.run("psql", f"{self.url}/postgres", "--no-psqlrc", "--tuples-only", "--no-align", "-c", query)
        return [line.split("|") for line in lines.splitlines()]


@contextmanager
def postgres() -> Iterator[Postgres]:
    with tempfile.TemporaryDirectory(prefix="fangkuai-postgres-") as folder:
        database = Postgres(Path(folder))
        database.start()
        try:
            yield database
        finally:
            if (database.folder / "data/postmaster.pid").exists():
                database.crash()


def clean_up_when_terminated() -> None:
    """The database is no child of ours, so it would outlive a script that SIGTERM ended at once."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


def main() -> int:
    clean_up_when_terminated()
    with postgres() as database:
        return subprocess.call(sys.argv[1:], env=os.environ | {"FANGKUAI_TEST_POSTGRES": database.url})


if __name__ == "__main__":
    sys.exit(main())
