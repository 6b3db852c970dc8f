"""Computers play in a hosted room and on a server, for so many minutes (60 unless given). Shows whether anything grows.

Some stay throughout. The others are killed after a minute, whatever they are doing, and new ones take their place.
"""

import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from program import ask, records
from room import hosted
from server import Computer, computer, node
from usage import held, mib_an_hour

# A strong computer soon beats a weak one, so that many matches end.
LEVELS_THAT_STAY = [2, 6]
LEVELS_THAT_COME_AND_GO = [1, 4]


def seat(stack: ExitStack, folder: Path, places: dict[str, list[str]], levels: list[int]) -> list[Computer]:
    """Starts a computer of each level in each place."""
    seated = []
    for name, arguments in places.items():
        for level in levels:
            seated.append(stack.enter_context(computer(folder / f"{name}-{level}", *arguments, level=level)))
    return seated


def main(home: Path, minutes: int) -> None:
    with ExitStack() as stack:
        room = stack.enter_context(hosted(home))
        server = stack.enter_context(node(home / "server"))
        owner = stack.enter_context(computer(home / "staying/owner", server.url, "--new", "league"))
        places = {
            "hosted": [room.link],
            "served": [owner.link()],
            "rated": [server.url, "--quick"],
        }
        staying = [owner, *seat(stack, home / "staying", places, LEVELS_THAT_STAY)]
        watched = {"The host": room.process.pid, "The server": server.process.pid, "A guest": staying[1].process.pid}

        memory: dict[str, list[float]] = {name: [] for name in watched}
        print(f"| Minutes | {' | '.join(watched)} |\n|---|---|---|---|")
        for minute in range(1, minutes + 1):
            with ExitStack() as visit:
                visitors = seat(visit, home / f"minute-{minute}", places, LEVELS_THAT_COME_AND_GO)
                time.sleep(60)
                cells = []
                for name, pid in watched.items():
                    mib, threads, files = held(pid)
                    memory[name].append(mib)
                    cells.append(f"{mib:.1f} MiB, {threads} threads, {files} files")
                print(f"| {minute} | {' | '.join(cells)} |", flush=True)
                for visitor in visitors:
                    assert visitor.process.poll() is None, f"{visitor.output} has ended by itself"
                    visitor.process.kill()

        for one in staying:
            assert one.process.poll() is None, f"{one.output} has ended by itself"
            verified = ask(home, "verify", *records(one.output.parent, "arena"))
            print(f"{one.output.parent.name}: all {len(verified)} matches verify")
        print(f"The server stored {server.metric('results_total'):.0f} matches.")
    for name, samples in memory.items():
        print(f"{name}: {mib_an_hour(list(range(minutes)), samples):+.1f} MiB an hour over the second half")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 60)
