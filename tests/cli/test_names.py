"""Awkward names come out of every command as they were typed."""
import csv
import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from landscape import Landscape, ring
from test_cli import run

JAPANESE = "第七機甲師団"
LONG = " ".join(f"Wort{i:02}" for i in range(43))
NAMES = ["A & B <Coy>", "%s %n 100%", "{stand} \"q\" 'r' &amp;",
         "1-я гвардейская", JAPANESE, LONG, "x" * 300]

# Each bearer's name ends in a letter of its own.
BEARERS = {"C": ("campaign", "title"), "S": ("roster/side", "name"),
           "U": ("roster/side/unit", "name"),
           "N": ("roster/side/unit/stand", "name"),
           "T": ("catalogue/type[@id='m1a1']", "name"),
           "B": ("scenario", "title"), "O": ("scenario/objective", "name"),
           "L": ("scenario/map/label", "text"),
           "P": ("roster/side/unit", "player")}


def can_be_printed(name):
    return name != JAPANESE or subprocess.check_output(["fc-list", ":lang=ja"])


class Names(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.file = self.folder / "club.phaseline"

    def say(self, line, *words):
        done = run(line, *words)
        self.assertEqual((done.returncode, done.stderr), (0, ""), line)
        return done.stdout

    def write(self, line, suffix, *words):
        path = self.folder / f"out.{suffix}"
        self.say(line, self.file, *words, "-o", path)
        return path

    def christen(self, name):
        self.say("example starter -o", self.file)
        tree = ElementTree.parse(self.file)
        for letter, (path, attribute) in BEARERS.items():
            tree.find(path).set(attribute, name + letter)
        tree.find("scenario").set("turns", "1")
        tree.write(self.file, encoding="utf-8")

    def assert_has(self, text, name, letters):
        self.assertEqual(
            [letter for letter in letters if name + letter not in text], [])

    def assert_prints(self, pdf, name, letters):
        """A line may break anywhere."""
        text = subprocess.check_output(["pdftotext", "-raw", pdf, "-"])
        if can_be_printed(name):
            self.assert_has("".join(text.decode().split()),
                            "".join(name.split()), letters)

    def test_text_and_json(self):
        for name in NAMES:
            with self.subTest(name[:20]):
                self.christen(name)
                self.assert_has(self.say("check", self.file), name, "C")
                self.assert_has(self.say("status", self.file), name, "CSUNTB")
                self.assert_has(self.say("status --json", self.file),
                                json.dumps(name, ensure_ascii=False)[1:-1],
                                "CSUNBP")
                self.assert_has(
                    self.say("simulate --games 1 --seed 1", self.file),
                    name, "SU")

    def test_reports_and_packs(self):
        for name in NAMES:
            with self.subTest(name[:20]):
                self.christen(name)
                self.assert_prints(
                    self.write("print", "pdf", "--player", name + "P"),
                    name, "SUNTBOP")
                self.assert_has(
                    self.say("play --seed 1", self.file, "-o", self.file),
                    name, "B")
                self.assert_has(self.write("report", "txt").read_text(),
                                name, "CSUB")
                self.assert_prints(self.write("report", "pdf"), name, "CSUB")

    def test_maps(self):
        def count_glyphs(name):
            self.christen(name)
            tree = ElementTree.parse(self.write("map export", "svg"))
            self.assertEqual(tree.findtext("{*}title"), name + "B")
            return len(tree.findall(".//{*}use"))

        for name in NAMES:
            with self.subTest(name[:20]):
                # An SVG has outlines in place of text.
                plain = count_glyphs(re.sub(r"\S", "o", name))
                awkward = count_glyphs(name)
                pdf = self.write("map export", "pdf")
                self.assertIn(name + "B", subprocess.check_output(
                    ["pdfinfo", pdf], text=True))

                # The heading is cut to one line, and the map has edges.
                if len(name) < 100 and can_be_printed(name):
                    self.assertEqual(awkward, plain)
                    self.assert_prints(pdf, name, "BOL")

    def test_spreadsheets(self):
        sheet = self.folder / "in.csv"
        with sheet.open("w", newline="") as file:
            csv.writer(file).writerows(
                [["side", "unit", "stand name", "type"],
                 *([name, name, name, "M1A1"] for name in NAMES)])
        self.say("roster import", sheet, "--year", "1990", "-o", self.file)
        with self.write("roster export", "csv").open(
                encoding="utf-8-sig", newline="") as file:
            self.assertEqual(
                [[row[key] for key in ["side", "unit", "stand name"]]
                 for row in csv.DictReader(file)],
                [[name] * 3 for name in NAMES])

    def test_places_on_real_ground(self):
        for name in [*NAMES[:-2], "戦" * 255]:
            land = Landscape()
            land.way(ring(30, 20, 42, 28), landuse="residential")
            land.node((36, 24), place="village", name=name)
            (self.folder / "in.osm").write_text(land.text())
            self.say("map import", self.folder / "in.osm", "-o", self.file)
            label = ElementTree.parse(self.file).find(".//label")
            self.assertEqual(label.get("text"), name)


if __name__ == "__main__":
    unittest.main()
