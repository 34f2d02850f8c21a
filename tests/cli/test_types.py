"""phaseline-cli types, and the user's own types in the other commands."""
import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SCHEMA = Path(__file__).resolve().parents[2] / "data/schemas/phaseline.rng"
SWEDES = """Name;Nation;Period;PV;Move;Armor;Pen;ROF;Rng
=Strv 103;Sweden;86–97;20;9ta;5L/1;12;{3};18″
"""
ATTACK = "--year 1991 --target t-80u --range 12 --weapon gun --firer".split()


class Types(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.sheet = self.folder / "types.csv"
        self.own = self.folder / "phaseline/types.xml"

    def run_cli(self, *words):
        return subprocess.run(
            [os.environ["PHASELINE_CLI"], *words], capture_output=True,
            env={**os.environ, "XDG_DATA_HOME": str(self.folder)},
            text=True, check=False)

    def answer(self, *words):
        done = self.run_cli(*words, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def types(self, *words):
        return {row["id"]: row
                for row in self.answer("types", *words)["types"]}

    def import_text(self, text):
        self.sheet.write_text(text)
        return self.answer("types", "import", self.sheet)

    def export(self, *words):
        self.answer("types", "export", "-o", self.sheet, *words)
        with self.sheet.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def test_an_imported_type_is_listed_and_can_fire(self):
        self.assertEqual(self.import_text(SWEDES),
                         {"added": 1, "changed": 0, "unchanged": 0})
        self.assertEqual(self.types("--year", "1991")["strv-103"], {
            "id": "strv-103", "name": "=Strv 103", "source": "user",
            "nation": "Sweden", "kind": "vehicle", "role": "tank",
            "period": "1986-1997", "points": 20, "points_source": "user"})
        self.assertNotIn("strv-103", self.types("--year", "1985"))
        subprocess.run(["xmllint", "--noout", "--relaxng", SCHEMA, self.own],
                       check=True, capture_output=True)

        # Three shots hit on 4+, and each hit rolls 12 - 10 dice.
        self.assertAlmostEqual(
            self.answer("odds", "fire", *ATTACK, "strv-103")["destroyed"],
            1 - (1 - (1 - (5 / 6) ** 2) / 2) ** 3)
        self.assertEqual(self.answer("resolve", "fire", *ATTACK, "strv-103",
                                     "--dice", "41116")["outcome"],
                         "destroyed")

    def test_a_misspelt_heading_is_named(self):
        self.sheet.write_text(SWEDES.replace("Nation", "Natoin"))
        done = self.run_cli("types", "import", self.sheet)
        self.assertEqual((done.returncode, done.stderr), (
            0, "Warning: This column is not read: “Natoin”.\n"))

    def test_a_charted_id_is_printed_whatever_its_other_years(self):
        sources = {}
        for row in self.export():
            sources.setdefault(row["id"], set()).add(row["source"])
        self.assertIn({"printed", "estimated"}, sources.values())
        self.assertEqual(
            {key: row["source"] for key, row in self.types().items()},
            {key: "printed" if "printed" in found else "estimated"
             for key, found in sources.items()})

    def test_an_export_is_a_template(self):
        self.import_text(SWEDES)
        rows = self.export("--year", "1991")
        self.assertEqual(rows[-1]["name"], "'=Strv 103")
        by_id = {row["id"]: row for row in rows}
        by_id["m1a1"]["points"] = "70"
        by_id["t-80u"]["armour"] = "11c"
        with self.sheet.open("w", newline="") as file:
            writer = csv.DictWriter(file, rows[0].keys())
            writer.writeheader()
            writer.writerows(rows)

        self.assertEqual(
            self.answer("types", "import", self.sheet),
            {"added": 0, "changed": 2, "unchanged": len(rows) - 2})
        types = self.types("--year", "1991")
        self.assertEqual((types["m1a1"]["source"], types["m1a1"]["points"]),
                         ("printed", 70))
        self.assertEqual(types["t-80u"]["source"], "user")

    def test_one_fault_imports_nothing(self):
        self.sheet.write_text(SWEDES + "Ikv 91;Sweden;75-02;;fast;1\n")
        done = self.run_cli("types", "import", self.sheet)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("Row 3: “move” cannot be “fast”", done.stderr)
        self.assertFalse(self.own.exists())

    def test_a_damaged_file_is_named_and_left_alone(self):
        self.import_text(SWEDES)
        damaged = self.own.read_text().replace("9ta", "fast")
        self.own.write_text(damaged)
        for words in (["types"], ["types", "import", self.sheet],
                      ["odds", "fire", *ATTACK, "m1a1"]):
            done = self.run_cli(*words)
            self.assertEqual(done.returncode, 1)
            self.assertIn(str(self.own), done.stderr)
        self.assertEqual(self.own.read_text(), damaged)

    def test_wrong_usage(self):
        for line in ("import", "export", "export a -o b", "-o b", "list",
                     "import a --year 1991"):
            self.assertEqual(self.run_cli("types", *line.split()).returncode,
                             2, line)


if __name__ == "__main__":
    unittest.main()
