"""What is installed beside the programs passes its format's own checker.

The arguments are the build's data folder and the project's version.
"""
import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
BUILT, VERSION = Path(sys.argv[1]), sys.argv[2]
APP_ID = "io.github.phaseline.Phaseline"
MIME_TYPE = "application/x-phaseline+xml"
CLI = os.environ["PHASELINE_CLI"]


class Checked(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def output(self, *command, **environment):
        """All that a command says. It must succeed."""
        done = subprocess.run(
            command, env={**os.environ, **environment}, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        self.assertEqual(done.returncode, 0, done.stdout)
        return done.stdout


class Desktop(Checked):
    def test_the_launcher_is_valid_and_takes_campaigns(self):
        path = BUILT / f"{APP_ID}.desktop"
        self.assertEqual(self.output("desktop-file-validate", path), "")
        launcher = configparser.ConfigParser(interpolation=None)
        launcher.read(path)
        entry = launcher["Desktop Entry"]
        self.assertEqual(entry["MimeType"], MIME_TYPE + ";")
        self.assertEqual(entry["Icon"], APP_ID)
        self.assertRegex(entry["Exec"], r'^"?/.*/phaseline"? %F$')

    def test_the_metainfo_is_valid_and_up_to_date(self):
        path = BUILT / f"{APP_ID}.metainfo.xml"
        self.output("appstreamcli", "validate", "--no-net", path)
        component = ElementTree.parse(path)
        self.assertEqual(component.findtext("launchable"), f"{APP_ID}.desktop")
        self.assertEqual(component.findtext("provides/mediatype"), MIME_TYPE)
        self.assertEqual(
            component.find("releases/release").get("version"), VERSION)

    def test_a_campaign_is_known_by_its_name_or_its_contents(self):
        mime = self.folder / "mime"
        (mime / "packages").mkdir(parents=True)
        shutil.copy(BUILT / f"{APP_ID}.xml", mime / "packages")
        place = {"XDG_DATA_HOME": str(self.folder), "GIO_USE_VFS": "local"}
        self.assertEqual(
            self.output("update-mime-database", mime, **place), "")

        self.output(CLI, "example", "starter", "-o", self.folder / "bare")
        (self.folder / "cut.phaseline").write_text("<?xml")
        (self.folder / "other").write_text('<?xml version="1.0"?><other/>')
        for name, wanted in [("bare", MIME_TYPE), ("cut.phaseline", MIME_TYPE),
                             ("other", "application/xml")]:
            self.assertIn(f"content-type: {wanted}\n", self.output(
                "gio", "info", "--attributes=standard::content-type",
                self.folder / name, **place))

    def test_the_settings_schema_compiles(self):
        self.assertEqual(self.output(
            "glib-compile-schemas", "--strict", "--targetdir", self.folder,
            ROOT / "data"), "")
        self.assertIn("paper", self.output(
            "gsettings", "--schemadir", self.folder, "list-keys", APP_ID))

    def test_the_icons_draw_at_their_sizes(self):
        picture = self.folder / "icon.png"
        for name, size in [(APP_ID, 128), (f"{APP_ID}-symbolic", 16)]:
            self.output("rsvg-convert", "-o", picture,
                        ROOT / f"data/icons/{name}.svg")
            self.assertEqual(picture.read_bytes()[16:24],
                             size.to_bytes(4, "big") * 2)


class ManPages(Checked):
    def page(self):
        source = (ROOT / "data/man/phaseline-cli.1").read_text()
        return re.sub(r"\\f.", "", source).replace("\\-", "-")

    def test_they_are_valid(self):
        for name in ["phaseline", "phaseline-cli"]:
            self.assertEqual(self.output(
                "mandoc", "-T", "lint", "-W", "warning",
                ROOT / f"data/man/{name}.1"), "")

    def test_every_command_has_an_entry(self):
        commands = re.findall(r"^  (\w+) ", self.output(CLI, "--help"), re.M)
        self.assertIn("play", commands)
        documented = re.findall(
            rf"`((?:{'|'.join(commands)})(?: [a-z]+)?)[ `]",
            (ROOT / "docs/command-line.md").read_text())
        self.assertIn("odds reaction", documented)
        entries = "\n".join(re.findall(r"^\.TP\n(.*)", self.page(), re.M))
        for command in {*commands, *documented}:
            self.assertRegex(entries, rf"(?m)(^|, ){command}\b")

    def test_the_options_are_those_of_the_program(self):
        source = "".join(path.read_text()
                         for path in (ROOT / "src/cli").glob("*.c"))
        options = re.findall(r'{\s*"([a-z-]+)",[^{}"]*G_OPTION_ARG_', source)
        self.assertEqual(set(re.findall(r"--([a-z][a-z-]*)", self.page())),
                         {"help", "version", *options})


class Packages(Checked):
    def manifest(self):
        """As flatpak-builder reads it. It warns of a key that it lacks."""
        return json.loads(self.output("flatpak-builder", "--show-manifest",
                                      ROOT / f"flatpak/{APP_ID}.json"))

    def test_the_flatpak_may_only_draw(self):
        manifest = self.manifest()
        self.assertEqual(manifest["id"], APP_ID)
        self.assertCountEqual(manifest["finish-args"], [
            "--device=dri", "--share=ipc", "--socket=fallback-x11",
            "--socket=wayland"])

    def test_the_flatpak_pins_its_libraries(self):
        *libraries, _ = self.manifest()["modules"]
        self.assertEqual([library["name"] for library in libraries],
                         ["libcsv", "geos"])
        for library in libraries:
            source, = library["sources"]
            self.assertRegex(source["url"], "^https://")
            self.assertRegex(source["sha256"], "^[0-9a-f]{64}$")

    def test_the_debian_package_has_the_projects_version(self):
        changelog = (ROOT / "debian/changelog").read_text()
        self.assertEqual(changelog.split()[:2], ["phaseline", f"({VERSION})"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
