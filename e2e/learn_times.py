"""How long the page takes over a step or a hint in Learn. It is part of `bench.py`, and also runs alone."""

import tempfile
from pathlib import Path

from browser import ENTER, LEFT, SPACE, Tab, chromium
from program import ask

BUDGET_MS = 100
# Every listener and every frame is timed, so it makes no difference in which of them the work is done.
TIMERS = """
window.times = [];
const timed = (work) => function (...given) {
  const start = performance.now();
  try { return work.apply(this, given); } finally { times.push(performance.now() - start); }
};
const [listen, request] = [window.addEventListener, window.requestAnimationFrame];
window.addEventListener = (kind, work, ...more) => listen(kind, timed(work), ...more);
window.requestAnimationFrame = (work) => request(timed(work));
"""
# A wrong answer is what takes a search. Then come Undo, hold, Show me and Skip.
ONE_BOARD = [SPACE, "u", LEFT, LEFT, SPACE, "u", "c", "h", "n"]


def slowest_in(page: Tab, activity: str, keys: list[str]) -> tuple[float, str]:
    """Opens an activity by reloading at its place, and presses the keys."""
    page.evaluate(f"history.replaceState({{ ...history.state, place: '1 learn - {activity}' }}, '')")
    page.reload()
    page.wait_for_frames()
    assert activity in page.evaluate("history.state.place"), f"{activity} did not open"
    page.evaluate("times.length = 0")
    for key in keys:
        page.keys(key)
    page.wait_for_frames()
    return page.evaluate("Math.max(...times)"), activity


def main() -> None:
    with tempfile.TemporaryDirectory() as name, chromium() as browser, browser.tab(Path(name)) as page:
        listed = ask(Path(name), "lessons")
        lessons = [f"lesson:{row['pack']}/{row['name']}" for row in listed if row["kind"] == "lesson"]
        puzzles = sum(row["kind"] == "puzzle" for row in listed)
        page.before_each_page(TIMERS)
        page.open()
        found = [slowest_in(page, lesson, ONE_BOARD * 2) for lesson in lessons]
        found.append(slowest_in(page, "puzzles:", ONE_BOARD * puzzles))
        found.append(slowest_in(page, "any-opener:", [ENTER, *ONE_BOARD] * 20))
    time, activity = max(found)
    verdict = "met" if time <= BUDGET_MS else "MISSED"
    print(f"| Slowest step or hint in Learn, in Chromium ({activity}) | {BUDGET_MS} ms | {time:.0f} ms | {verdict} |")


if __name__ == "__main__":
    main()
