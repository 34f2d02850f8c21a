"""Reports of a campaign of two random battles, the first on the map."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from test_cli import SCHEMA, run

GENERATOR = sys.argv.pop(1)
ODD_NAME = "A & B <Coy> %s Ω"


class Reports(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.file = Path(folder.name) / "club.phaseline"
        subprocess.run([GENERATOR, "2", cls.file], check=True)
        tree = ElementTree.parse(cls.file)
        tree.find("roster/side/unit").set("name", ODD_NAME)
        tree.write(cls.file, encoding="UTF-8")
        cls.battles = tree.findall("battle")

    def report(self, suffix, *options):
        output = self.file.with_suffix(suffix)
        done = run("report", self.file, *options, "-o", output)
        self.assertEqual(done.returncode, 0, done.stderr)
        if suffix == ".txt":
            return output.read_text()
        return subprocess.check_output(["pdftotext", output, "-"], text=True)

    def test_a_played_campaign_fits_the_schema(self):
        subprocess.run(["xmllint", "--noout", "--relaxng", SCHEMA, self.file],
                       check=True, capture_output=True)

    def test_there_is_a_map_for_each_turn_that_had_positions(self):
        turns = {phase.get("turn") for phase in self.battles[0].iter("phase")}
        text = self.report(".pdf")
        self.assertEqual(text.count("After turn"), len(turns))
        self.assertEqual(text.count("After-action report"), 2)
        self.assertIn(ODD_NAME, text)

    def test_the_losses_are_those_of_the_log(self):
        battle = self.battles[1]
        fates = {event.get("stand"): event.get("is")
                 for order in battle.iter("order")
                 for event in order.findall("status")}
        text = self.report(".txt", "--scenario", battle.get("scenario"))
        told = sum(int(part.split()[0])
                   for part in text.split(" · Destroyed ")[1:])
        self.assertGreater(told, 0)
        self.assertEqual(told, list(fates.values()).count("destroyed"))
        self.assertIn(f"- {ODD_NAME} · Stands 3", text)

    def test_what_cannot_be_reported_is_refused(self):
        for status, cause, options in [
                (1, "has been fought", ["--scenario", "altenfeld", "-o",
                                        self.file.with_suffix(".pdf")]),
                (2, ".pdf or .txt", ["-o", self.file])]:
            done = run("report", self.file, *options)
            self.assertEqual(done.returncode, status)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
