"""A room on loopback."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from program import BINARY, running

# With this in their settings, hosting and looking for rooms never leave the machine.
ON_LOOPBACK = 'rooms.listen = "127.0.0.1:0"\n'


@dataclass
class HostedRoom:
    link: str
    process: subprocess.Popen[bytes]


@contextmanager
def hosted(home: Path, *arguments: str, program: Path = BINARY) -> Iterator[HostedRoom]:
    command = [program, "host", *arguments, "--listen", "127.0.0.1:0", "--json"]
    with running(command, env={"FANGKUAI_HOME": str(home)}, stdout=subprocess.PIPE) as host:
        assert host.stdout is not None
        yield HostedRoom(json.loads(host.stdout.readline())["url"], host)
