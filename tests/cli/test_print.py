"""The printed packs."""
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from secrets_planted import BRIEFING, MARK, RESERVE, plant
from test_cli import run

DPI = 200
TEMPLATE_GREY = 238


def tool(*words):
    return subprocess.check_output(list(map(str, words)))


class Packs(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name) / "club.phaseline"
        self.pdf = self.file.with_suffix(".pdf")

    def example(self, name):
        run("example", name, "-o", self.file)
        return ElementTree.parse(self.file)

    def print(self, *options):
        done = run("print", self.file, *options, "-o", self.pdf)
        self.assertEqual(done.returncode, 0, done.stderr)
        return tool("pdftotext", "-layout", self.pdf, "-").decode()

    def test_a_side_learns_none_of_the_enemy_s_secrets(self):
        self.example("crossing")
        plant(self.file, everything=True)
        for reader in [[], ["--side", "Soviet Forward Detachment"]]:
            text = self.print(*reader)
            self.assertIn(BRIEFING, text)
            self.assertIn(RESERVE, text)
        self.assertNotIn(MARK, self.print("--side", "team anvil"))

    def test_a_type_that_is_only_in_reserve_is_not_known(self):
        self.example("relief")
        kills = self.print("--side", "Relief Column", "--sheets", "kills")
        self.assertIn("Truck", kills)
        self.assertNotIn("Tank", kills)

    def test_what_kills_what_has_the_book_s_figures(self):
        """An M1A1's 3 shots of Pen 15 at a T-80U's front of 10, by 13.6."""
        self.example("starter")
        text = self.print("--side", "Task Force Sabre", "--sheets", "kills")
        self.assertRegex(text, r"M1A1 +12/24/36 +3 +3\+/4\+/5\+ +7/5/3 ")
        self.assertEqual(text.count("\f"), 1)

    def test_every_example_prints_as_vectors_on_either_paper(self):
        for name, paper, size in [("gunners", "letter", "612 x 792"),
                                  ("blocks", "a4", "595.276 x 841.89"),
                                  ("heath", "A4", "595.276 x 841.89")]:
            self.example(name)
            text = self.print("--paper", paper)
            self.assertIn(size, tool("pdfinfo", self.pdf).decode())
            self.assertEqual(
                tool("pdfimages", "-list", self.pdf).count(b"\n"), 2)
            for title in ["Table Layout", "Order of Battle", "Result Slip",
                          "What Kills What", "Quick Reference", "Markers"]:
                self.assertIn(title, text)

    def measure_widest_template(self):
        """In inches, from pixels: the run of its tint, and then its line."""
        image = tool("pdftoppm", "-gray", "-r", DPI, self.pdf)
        tint = re.escape(bytes(range(TEMPLATE_GREY - 2, TEMPLATE_GREY + 3)))
        runs = re.findall(b"[^\xff]{1,6}[" + tint + b"]{150,}[^\xff]{1,6}",
                          image)
        return max(map(len, runs)) / DPI

    def test_a_template_is_its_true_size(self):
        """A smoke screen is 3 game inches long (10.7)."""
        tree = self.example("starter")
        options = ["--side", "Task Force Sabre", "--sheets", "cut-outs"]
        for paper in ["a4", "letter"]:
            self.print(*options, "--paper", paper)
            self.assertAlmostEqual(self.measure_widest_template(), 3,
                                   delta=0.012)

        tree.find("scenario").insert(
            1, ElementTree.Element("option", name="centimetres"))
        tree.write(self.file, encoding="UTF-8")
        self.print(*options)
        self.assertAlmostEqual(self.measure_widest_template(), 3 / 2.54,
                               delta=0.012)

    def test_long_names_and_rosters_flow_on(self):
        tree = self.example("starter")
        unit = tree.find("roster/side/unit")
        unit.set("name", "A & B <Coy> %s Жук " + "long " * 60 + "END")
        for number in range(1000, 1150):
            ElementTree.SubElement(unit, "stand", id=str(number), type="m1a1",
                                   name=f"N{number}", quality="average")
        tree.write(self.file, encoding="UTF-8")
        text = self.print("--side", "Task Force Sabre", "--sheets", "forces")
        self.assertEqual(re.findall(r"N(1\d{3})", text),
                         [str(number) for number in range(1000, 1150)])
        self.assertGreater(text.count("Ammunition"), 2)
        self.assertRegex(text, r"A & B <Coy> %s Жук(\s+long){60}\s+END")

    def test_a_player_gets_only_their_own_units(self):
        tree = self.example("starter")
        side = tree.find("roster/side")
        side.insert(0, ElementTree.Element("player", name="Zoë"))
        side.find("unit").set("player", "Zoë")
        tree.write(self.file, encoding="UTF-8")
        text = self.print("--player", "zoe", "--sheets", "forces, result")
        self.assertIn("Alpha Company", text)
        self.assertNotIn("Bravo Company", text)

    def test_mistakes_are_named(self):
        self.example("starter")
        for options, status, words in [
                (["--side", "Martians"], 1, "Task Force Sabre"),
                (["--player", "Nobody"], 1, "Nobody"),
                (["--scenario", "x"], 1, "hohenrode"),
                (["--paper", "a3"], 2, "letter"),
                (["--sheets", "x"], 2, "briefing")]:
            done = run("print", self.file, *options, "-o", self.pdf)
            self.assertEqual(done.returncode, status)
            self.assertIn(words, done.stderr)
        self.assertFalse(self.pdf.exists())


if __name__ == "__main__":
    unittest.main()
