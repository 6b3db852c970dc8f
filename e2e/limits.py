"""An input just past each limit. `test_limits.py` checks that it is refused, and `bench.py` times that."""

import gzip
import re
import resource
import struct
import subprocess
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from string import ascii_letters
from typing import NamedTuple

from program import BINARY, ROOT

MIB = 1 << 20
# Twice the memory that the program may have. The file has no blocks, so it takes no room.
HUGE = 2 << 30
CHECK = "rules check mine.toml"
THEMED: dict[str, str | bytes | int] = {"mine.toml": "extends = 'tris'\ntheme = 'look'"}


class Breach(NamedTuple):
    # Each file's contents, or its length in zeros. `input` is standard input.
    files: dict[str, str | bytes | int]
    command: str
    refusal: str


def rules(lines: str, refusal: str) -> Breach:
    return Breach({"mine.toml": f"extends = 'modern'\n{lines}"}, CHECK, refusal)


def png(width: int, height: int) -> bytes:
    """Only its start, which is all that should be read."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(bytes(MIB)))


def tetrio_breaches() -> Iterator[Breach]:
    yield Breach({"match.ttrm": 64 * MIB + 1}, "verify match.ttrm", "limit of 64 MiB")
    packed = gzip.compress(bytes(64 * MIB + 1), compresslevel=1)
    yield Breach({"match.ttrm.gz": packed}, "import match.ttrm.gz", "limit of 64 MiB")
    match = (ROOT / "tests/matches/two-rounds.ttrm").read_text()
    # These are within 64 MiB, and would take many times that to hold.
    for start, filling, refusal in [
        ('"rounds":[', "[]," * 20 * MIB, "more than 200 rounds"),
        ('"options":{', '"song":[' + "0," * 30 * MIB + "0],", "limit of 64 KiB"),
    ]:
        yield Breach({"match.ttrm": match.replace(start, start + filling, 1)}, "verify match.ttrm", refusal)


def breaches() -> Iterator[Breach]:
    for key, values in [("width", [3, 33]), ("height", [3, 65])]:
        yield from (rules(f"field.{key} = {value}", "must be from 4 to") for value in values)
    yield rules("field = { height = 45, hidden = 20 }", "at most 64 rows")
    yield rules("\n".join(f"pieces.{letter}.grid = '#'" for letter in ascii_letters), "G stands for garbage")
    yield rules("pieces.AB.grid = '#'", "one letter")
    yield rules("pieces.A.grid = '#########'", "the limit is 8 x 8")
    yield rules(f"kicks.many.any = {[[0, 0]] * 33}", "1 to 32 kicks")
    yield Breach({"mine.toml": "extends = 'other'", "other.toml": "extends = 'mine'"}, CHECK, "a cycle")
    chain: dict[str, str | bytes | int] = {f"{step}.toml": f"extends = '{step + 1}'" for step in range(10)}
    yield Breach(chain, "rules check 0.toml", "more than 8 deep")
    for size in [MIB + 1, HUGE]:
        yield Breach({"mine.toml": size}, CHECK, "limit of 1 MiB")
        yield Breach(THEMED | {"look.toml": size}, CHECK, "limit of 1 MiB")
        yield Breach({"settings.toml": size}, "--terminal", "limit of 1 MiB")
        yield from (Breach({name: size}, f"import {name}", "limit of 1 MiB") for name in ["shapes.txt", "scores.txt"])
        yield from (Breach({"input": size}, command, "1 MiB") for command in ["fumen decode -", "bot"])
    yield Breach({"input": 100 * MIB}, "sim", "limit of 1 MiB")
    for size in [64 * MIB + 1, HUGE]:
        yield from (Breach({"game.fkr": size}, f"{verb} game.fkr", "limit of 64 MiB") for verb in ["verify", "import"])
        for key in ["canvas.picture", "sound.music"]:
            yield Breach(
                THEMED | {"look.toml": f"extends = 'tris'\n{key} = 'big'", "big": size}, CHECK, "limit of 64 MiB"
            )
    record = (ROOT / "tests/corpus/zen.fkr").read_text()
    yield Breach({"game.fkr": re.sub(r"ticks = \d+", "ticks = 360000001", record)}, "verify game.fkr", "100 hours")
    # These are within 64 MiB, and would take many times that to hold.
    yield Breach({"game.fkr": "[" * 63 * MIB}, "verify game.fkr", "too many keys and values")
    yield Breach(
        {"game.fkr": record.replace('inputs = """', 'inputs = """' + "0-L " * 15 * MIB)},
        "verify game.fkr",
        "one more than",
    )
    yield from tetrio_breaches()
    yield rules(f"score.clear = {[1] * 70_000}", "70000 values at most")
    yield rules("".join(f"k{key}{'.a' * 60} = 1\n" for key in range(8000)), "too many keys and values")
    for side, refusal in [(8193, "the limit is 8192 x 8192"), (1 << 30, "sky.png")]:
        look = "extends = 'tris'\ncanvas.picture = 'sky.png'"
        yield Breach(THEMED | {"look.toml": look, "sky.png": png(side, side)}, CHECK, refusal)


def attempt(breach: Breach, folder: Path) -> tuple[subprocess.CompletedProcess[str], float]:
    """Runs it with 1 GiB of address space. Also gives the seconds that it took."""
    for name, contents in ({"input": ""} | breach.files).items():
        with open(folder / name, "wb") as file:
            if isinstance(contents, int):
                file.truncate(contents)
            else:
                file.write(contents.encode() if isinstance(contents, str) else contents)

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    with open(folder / "input") as given:
        command = [str(BINARY), *breach.command.split()]
        env = {"FANGKUAI_HOME": str(folder)}
        start = time.perf_counter()
        done = subprocess.run(
            command, cwd=folder, env=env, stdin=given, capture_output=True, text=True, preexec_fn=cap, timeout=60
        )
        return done, time.perf_counter() - start
