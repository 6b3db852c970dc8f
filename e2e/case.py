"""What the end-to-end tests share: one desktop for a class, and a fresh folder for each test."""

import tempfile
import unittest
from pathlib import Path

from desktop import Desktop, desktop


class DesktopCase(unittest.TestCase):
    desktop: Desktop

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = cls.enterClassContext(desktop("1280x900"))

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="fangkuai-")))
        # A small window keeps software drawing quick.
        self.settings("")

    def settings(self, lines: str) -> None:
        (self.home / "settings.toml").write_text(f"window = {{ width = 800, height = 600 }}\n{lines}")
