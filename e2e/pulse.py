"""A PulseAudio server of a test's own, whose one sink, `tape`, can be recorded."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from program import running, wait_for


@contextmanager
def sound_server(home: Path) -> Iterator[tuple[subprocess.Popen[bytes], dict[str, str]]]:
    """Also gives the environment that leads a program to it."""
    socket = home / "sound.socket"
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
    command += ["-L", "module-null-sink sink_name=tape rate=48000"]
    command += ["-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    with running(command, env=env, stderr=subprocess.DEVNULL) as server:
        wait_for("the sound server", socket.exists)
        yield server, {"PULSE_SERVER": f"unix:{socket}"}
