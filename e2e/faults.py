"""Three nodes on one PostgreSQL, with computers playing on them, while one thing after another goes wrong.

`python3 e2e/faults.py [ROUNDS]` makes each kind of fault once in each round (34 unless given), and checks that
no result is lost or counted twice, and that no room has had two owners. It prints how long play stood still.
"""

import random
import signal
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from postgres import Postgres, clean_up_when_terminated, postgres
from program import wait_for
from server import Computer, Node, computer, node

NODES = 3
ROOMS = 3
# A strong computer soon beats a weak one, so many matches end near a fault.
QUICK_MATCH_LEVELS = [1, 1, 5, 6, 7, 7]
ROOM_LEVELS = [1, 6]
COUNTDOWN_SECONDS = 3

# The database itself notes who writes for each room, under which epoch. It knows a node by its connection's name.
AUDIT = """
CREATE TABLE writes (room BIGINT, epoch BIGINT, writer TEXT, written_at DOUBLE PRECISION);
CREATE FUNCTION note_write() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO writes VALUES (NEW.room, (SELECT epoch FROM rooms WHERE id = NEW.room),
        current_setting('application_name'), extract(EPOCH FROM clock_timestamp()));
    RETURN NULL;
END $$;
CREATE TRIGGER note_write AFTER INSERT OR UPDATE ON journal FOR EACH ROW EXECUTE FUNCTION note_write();
"""


@dataclass
class Fault:
    kind: str
    began_at: float
    ended_at: float


@dataclass
class Site:
    database: Postgres
    nodes: dict[str, Node]
    rated: list[Computer]
    unrated: list[Computer]
    chance: random.Random = field(default_factory=lambda: random.Random(1))
    faults: list[Fault] = field(default_factory=list)

    def busiest(self) -> Node:
        return max(self.nodes.values(), key=lambda one: one.metric("guests"))

    def is_well(self) -> bool:
        """Whether every node has its database back, and has stored all that it has announced."""
        return all(one.metric("database_up") and not one.metric("results_waiting") for one in self.nodes.values())


@contextmanager
def site(home: Path) -> Iterator[Site]:
    with ExitStack() as stack:
        database = stack.enter_context(postgres())
        nodes = {}
        for number in range(NODES):
            name = f"node{number}"
            url = f"{database.url}/postgres?application_name={name}"
            nodes[name] = stack.enter_context(node(home / name, "--database", url, "--quick-rounds", "1"))
        database.rows(AUDIT)
        urls = [one.url for one in nodes.values()]

        rated = []
        for number, level in enumerate(QUICK_MATCH_LEVELS):
            joining = computer(home / f"rated{number}", urls[number % NODES], "--quick", level=level)
            rated.append(stack.enter_context(joining))
        unrated = []
        for number in range(ROOMS):
            arguments = [urls[number % NODES], "--new", "league", "--option", "rounds=1"]
            owner = stack.enter_context(computer(home / f"owner{number}", *arguments, level=ROOM_LEVELS[0]))
            guest = stack.enter_context(computer(home / f"guest{number}", owner.link(), level=ROOM_LEVELS[1]))
            unrated += [owner, guest]
        yield Site(database, nodes, rated, unrated)


def kill(site: Site) -> None:
    victim = site.busiest()
    victim.end(signal.SIGKILL)
    time.sleep(site.chance.uniform(0, 7))
    victim.start()


def freeze(site: Site) -> None:
    """Some freezes are shorter than a lease, and some longer than the players wait."""
    victim = site.busiest()
    victim.process.send_signal(signal.SIGSTOP)
    time.sleep(site.chance.uniform(2, 12))
    victim.process.send_signal(signal.SIGCONT)


def restart_database(site: Site) -> None:
    site.database.crash()
    time.sleep(site.chance.uniform(0, 7))
    site.database.start()


def hand_over(site: Site) -> None:
    victim = site.busiest()
    status = victim.end(signal.SIGTERM)
    assert status == 0, f"after SIGTERM, a node ended with {status}"
    victim.start()


KINDS: list[Callable[[Site], None]] = [kill, freeze, restart_database, hand_over]


def make_faults(site: Site, rounds: int) -> None:
    # A node takes no room until it has held its own lease for as long as a lease lasts.
    time.sleep(5)
    for _ in range(rounds):
        for make in site.chance.sample(KINDS, len(KINDS)):
            began_at = time.time()
            make(site)
            time.sleep(site.chance.uniform(5, 9))
            wait_for("every node to be well", site.is_well)
            site.faults.append(Fault(make.__name__, began_at, time.time()))


def as_in_database(hexadecimal: str) -> str:
    return str(int.from_bytes(bytes.fromhex(hexadecimal), "big", signed=True))


def wait_for_one_more_match_each(site: Site) -> None:
    """Nobody may have been thrown out, or be left waiting for ever."""
    computers = site.rated + site.unrated
    before = [len(one.matches()) for one in computers]

    def all_have_played() -> bool:
        assert all(one.process.poll() is None for one in computers), "a computer has lost its room or its server"
        return all(len(one.matches()) > count for one, count in zip(computers, before, strict=True))

    wait_for("everyone to end one more match", all_have_played, seconds=400)


def check_results(site: Site) -> None:
    """Whatever a player has been told is in the database, and nobody was told of a match twice."""
    told = [(one, one.matches()) for one in site.rated + site.unrated]
    seats = site.database.rows("SELECT match_id, coalesce(place, 1), player FROM seats")
    for one, matches in told:
        ids = [line["match"] for line in matches]
        assert len(set(ids)) == len(ids), f"{one.output} has a match twice"
        places = {(as_in_database(line["match"]), str(line["place"])) for line in matches}
        found = Counter(player for match, place, player in seats if (match, place) in places)
        assert len(places) in found.values(), f"no player has all the results in {one.output}"


def check_ratings(site: Site) -> None:
    """Each rated match has moved two ratings once, and each rating has moved by its matches alone."""
    told = {as_in_database(line["match"]) for one in site.rated for line in one.matches()}
    rated = dict(site.database.rows("SELECT match_id, count(*) FROM ratings GROUP BY match_id"))
    assert set(rated.values()) == {"2"}, rated
    won = {match for [match] in site.database.rows("SELECT match_id FROM seats WHERE place = 2")}
    assert told & won <= set(rated), f"not rated: {told & won - set(rated)}"
    miscounted = site.database.rows("""
        SELECT id FROM players WHERE
            wins + losses <> (SELECT count(*) FROM ratings WHERE player = id)
            OR wins <> (SELECT count(*) FROM seats JOIN ratings USING (player, match_id)
                WHERE player = id AND place = 1)
            OR abs(rating - 1500 - (SELECT coalesce(sum(change), 0) FROM ratings WHERE player = id)) > 1""")
    assert not miscounted, miscounted


def check_owners(site: Site) -> None:
    """Only one node opens a room under each epoch, and under that epoch no other writes for it."""
    owners: dict[tuple[str, str], str] = {}
    for name, one in site.nodes.items():
        for line in one.log("a room is opened"):
            tenure = (as_in_database(line["room"]), str(line["epoch"]))
            assert tenure not in owners, f"{tenure} was opened twice"
            owners[tenure] = name
    writes = site.database.rows("SELECT DISTINCT room, epoch, writer FROM writes")
    assert writes, "the audit has noted nothing"
    for room, epoch, writer in writes:
        assert owners.get((room, epoch)) == writer, f"{writer} wrote for room {room} under another's epoch, {epoch}"


def check(site: Site) -> None:
    wait_for_one_more_match_each(site)
    check_results(site)
    check_ratings(site)
    check_owners(site)


def times_to_resume(site: Site) -> dict[str, list[float]]:
    """For each match that a fault has moved, the seconds from the fault until its keys were stored again."""
    writes: dict[tuple[str, str], list[float]] = {}
    for room, epoch, written_at in site.database.rows("SELECT room, epoch, written_at FROM writes ORDER BY 3"):
        writes.setdefault((room, epoch), []).append(float(written_at))
    times: dict[str, list[float]] = {make.__name__: [] for make in KINDS}
    for one in site.nodes.values():
        for line in one.log("a room is opened"):
            opened_at = datetime.fromisoformat(line["timestamp"]).timestamp()
            fault = next((fault for fault in site.faults if fault.began_at <= opened_at < fault.ended_at), None)
            if fault is None or not line["is_in_match"]:
                continue
            # The only writes before play are of the pause and of the countdown, and then comes a silence.
            stored = writes.get((as_in_database(line["room"]), str(line["epoch"])), [])
            for before, after in zip(stored, stored[1:], strict=False):
                if after - before > COUNTDOWN_SECONDS - 1:
                    times[fault.kind].append(after - fault.began_at)
                    break
    return times


def main(rounds: int) -> None:
    clean_up_when_terminated()
    with tempfile.TemporaryDirectory(prefix="fangkuai-") as home, site(Path(home)) as running:
        make_faults(running, rounds)
        check(running)
        times_by_kind = times_to_resume(running)
        assert any(times_by_kind.values()), "no fault came in a match"
        [[matches, rated]] = running.database.rows("SELECT count(*), (SELECT count(*) / 2 FROM ratings) FROM matches")
        print(f"{len(running.faults)} faults, {matches} matches, {rated} of them rated. Every check passed.\n")
        print("| Fault | Matches moved | Median s | Longest s |\n|---|---|---|---|")
        for kind, times in times_by_kind.items():
            figures = f"{statistics.median(times):.1f} | {max(times):.1f}" if times else " | "
            print(f"| {kind} | {len(times)} | {figures} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 34)
