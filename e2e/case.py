"""What the end-to-end tests share: a fresh folder for each test, and a desktop or a browser if it needs one."""

import tempfile
import unittest
from pathlib import Path

from browser import Chromium, chromium
from desktop import Desktop, desktop
from program import ONE_DRAWING_THREAD, wait_for


class FolderCase(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="fangkuai-", ignore_cleanup_errors=True)))


class DesktopCase(FolderCase):
    desktop: Desktop

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.desktop = cls.enterClassContext(desktop("1280x900"))
        cls.desktop.env |= ONE_DRAWING_THREAD

    def setUp(self) -> None:
        super().setUp()
        # A small window keeps software drawing quick.
        self.settings("")

    def settings(self, lines: str) -> None:
        (self.home / "settings.toml").write_text(f"window = {{ width = 800, height = 600 }}\n{lines}")


class BrowserCase(FolderCase):
    """Each test has a tab with empty storage, and fails if the page logs an error."""

    language = "en-US"
    chromium: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.chromium = cls.enterClassContext(chromium(cls.language))

    def setUp(self) -> None:
        super().setUp()
        self.tab = self.enterContext(self.chromium.tab(downloads=self.home))

    def tearDown(self) -> None:
        self.assertEqual(self.tab.errors(), [])

    def record(self, folder: str = "records") -> Path:
        """Waits for the one game in a folder of the page's storage, and copies it to a file."""
        [text] = wait_for("the record", lambda: self.tab.stored(folder))
        path = self.home / "stored"
        path.write_text(text)
        return path
