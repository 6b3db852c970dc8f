"""Each way of installing, run through a whole game in a folder far from the checkout."""

import gzip
import re
import subprocess

from browser import DIRECT
from case import FolderCase
from program import BINARY, ROOT, TARGET, ask, wait_for
from room import hosted
from server import computer, node
from tmux import pane

# The C library's own; a backend of miniaudio that is never chosen; and an older name of libudev.so.1.
NEED_NO_PACKAGE = {"libm.so.6", "libjack.so.0", "libudev.so.0"}


def debian_package_of(library):
    """By Debian's policy, libfoo.so.1 is in libfoo1, and libfoo2.so.1 in libfoo2-1."""
    name, version = library.lower().replace("_", "-").split(".so.")
    return f"{name}-{version}" if name[-1].isdigit() else name + version


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Install(FolderCase):
    def assert_plays(self, prefix):
        with pane(self.home) as shell:
            shell.type(f"{prefix}/bin/fangkuai play midnight")
            shell.expect("Score: 0")
            record = shell.play_to_the_end("Space")
            shell.expect("Game over")
        self.assertEqual(ask(self.home, "verify", record)[0]["ending"], "lost")

    def assert_hosts(self, prefix):
        with (
            hosted(self.home / "host", "league", "--option", "rounds=1", program=prefix / "bin/fangkuai") as room,
            computer(self.home / "weak", room.link, level=1),
            computer(self.home / "strong", room.link, level=10) as winner,
        ):
            [match, *_] = wait_for("a match", winner.matches, seconds=120)
        self.assertEqual(sorted(ask(self.home, "verify", match["record"])[0]["places"]), [1, 2])

    def assert_has_notices(self, folder):
        notices = (folder / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
        for wanted in [
            "* winit ",
            "* windows-sys ",
            "Copyright (c) Microsoft Corporation",
            "* objc2 ",
            "* wasm-bindgen ",
            "Mozilla Public License Version 2.0",
            "https://crates.io/crates/symphonia/",
            "miniaudio",
            "* sqlx ",
            "SQLite, a C library",
        ]:
            self.assertTrue(wanted in notices, wanted)
        for unwanted in ["<copyright holders>", "registry/src"]:
            self.assertFalse(unwanted in notices, unwanted)

    def test_the_site_has_the_notices(self):
        self.assert_has_notices(TARGET / "web-site")

    def assert_whole(self, prefix):
        share = prefix / "share"
        self.assert_has_notices(share / "doc/fangkuai")
        self.assertEqual(run("desktop-file-validate", share / "applications/fangkuai.desktop"), "")
        self.assertTrue((share / "icons/hicolor/128x128/apps/fangkuai.png").read_bytes().startswith(b"\x89PNG"))
        self.assertIn(b".TH fangkuai 1", gzip.decompress((share / "man/man1/fangkuai.1.gz").read_bytes()))
        self.assertIn("SIL OPEN FONT LICENSE", (share / "doc/fangkuai/copyright").read_text())
        for file in ["zsh/vendor-completions/_fangkuai", "fish/vendor_completions.d/fangkuai.fish"]:
            self.assertIn("verify", (share / file).read_text())
        complete = (
            'source "$0"; COMP_WORDS=(fangkuai play mi); COMP_CWORD=2; _fangkuai fangkuai mi play; echo $COMPREPLY'
        )
        self.assertEqual(run("bash", "-c", complete, share / "bash-completion/completions/fangkuai"), "midnight\n")
        self.assert_plays(prefix)
        with hosted(self.home, program=prefix / "bin/fangkuai") as room:
            self.assertIn(b"<canvas", DIRECT.open(room.link, timeout=30).read())
        with node(self.home, program=prefix / "bin/fangkuai-server") as server:
            self.assertIn(b"<canvas", DIRECT.open(server.url, timeout=30).read())
        self.assert_unit_is_sound(prefix)

    def assert_unit_is_sound(self, prefix):
        unit = (prefix / "lib/systemd/system/fangkuai-server.service").read_text()
        # systemd looks for the program only in the system's own folders.
        copy = self.home / "fangkuai-server.service"
        copy.write_text(unit.replace("ExecStart=", f"ExecStart={prefix}/bin/"))
        verified = subprocess.run(["systemd-analyze", "verify", copy], capture_output=True, text=True)
        self.assertEqual((verified.returncode, verified.stderr), (0, ""))

    def test_the_archive(self):
        [archive] = (TARGET / "packages").glob("*.tar.gz")
        run("tar", "-xzf", archive, "-C", self.home)
        self.assert_whole(self.home / archive.name.removesuffix(".tar.gz"))

    def test_the_debian_package(self):
        [package] = (TARGET / "packages").glob("*.deb")
        self.assertIn("Inst fangkuai", run("apt-get", "install", "--simulate", "--no-install-recommends", package))
        run("dpkg-deb", "--extract", package, self.home / "root")
        self.assert_whole(self.home / "root/usr")

    def test_the_debian_package_names_every_library_that_the_program_loads(self):
        [package] = (TARGET / "packages").glob("*.deb")
        named = set(re.findall(r"lib[\w-]+", run("dpkg-deb", "--field", package, "Depends", "Recommends")))
        # Strings in the program run into each other, so a name starts at the last "lib" before its end.
        loaded = {name.decode() for name in re.findall(rb"lib(?:(?!lib)[\w-])+\.so\.\d", BINARY.read_bytes())}
        self.assertIn("libwayland-egl.so.1", loaded)
        self.assertEqual({debian_package_of(library) for library in loaded - NEED_NO_PACKAGE} - named, set())

    def test_the_debian_package_has_a_maintainer_in_debians_form(self):
        [package] = (TARGET / "packages").glob("*.deb")
        self.assertRegex(run("dpkg-deb", "--field", package, "Maintainer"), r"^[^<>]+ <[^<>@ ]+@[^<>@ ]+>$")

    def test_cargo_install_from_git(self):
        # A copy of the release build spares building the dependencies again, and our own crates need not be quick.
        (self.home / "target").mkdir()
        run("cp", "--archive", TARGET / "release", self.home / "target")
        install = ["cargo", "install", "--quiet", "--locked", "--git", ROOT.as_uri(), "fangkuai"]
        # Cargo ignores a repository's own flags when it installs from git, and the copy was built with them.
        install += ["--config", ROOT / ".cargo/config.toml"]
        crates = {crate.name for crate in (ROOT / "crates").iterdir()} - {"server", "web"}
        own = ["fangkuai", *(f"fangkuai-{crate}" for crate in crates)]
        install += [f"--config=profile.release.package.{crate}.opt-level=0" for crate in own]
        run(*install, "--root", self.home / "cargo", "--target-dir", self.home / "target")
        self.assert_plays(self.home / "cargo")
        self.assert_hosts(self.home / "cargo")
