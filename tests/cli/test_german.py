"""Under a German locale the words change, and the data does not."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from german import make_locale
from landscape import valley

PLAIN = {"LC_ALL": "C"}
MISSION = ("mission", "--year", "1991", "--target", "t-80u", "--stands", "6",
           "--calibre", "155")


def run(locale, *words):
    return subprocess.run(
        [os.environ["PHASELINE_CLI"], *words], env={**os.environ, **locale},
        capture_output=True, encoding="utf-8", check=False)


class German(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.german = make_locale(cls.folder)
        cls.extract = cls.folder / "valley.osm"
        cls.extract.write_text(valley().text())

    def say(self, locale, *words):
        done = run(locale, *words)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def write_both(self, name, *words):
        """Has each locale write the file, which must come out the same."""
        path = self.folder / name
        contents = []
        for locale in PLAIN, self.german:
            path.unlink(missing_ok=True)
            self.say(locale, *words, "-o", path)
            contents.append(path.read_bytes())
        self.assertTrue(contents[0] == contents[1], f"{name} differs")
        return path

    def example(self, name):
        return self.write_both(f"{name}.phaseline", "example", name)

    def test_it_speaks_german_with_decimal_commas(self):
        self.assertIn("Aufruf: ", self.say(self.german, "--help"))
        self.assertIn("Feuerindex 20 in einem Radius von 1,5″",
                      self.say(self.german, "odds", *MISSION))
        self.assertIn("Es gibt kein Beispiel „x“", run(
            self.german, "example", "x", "-o", self.folder / "x").stderr)

    def test_counts_take_their_plurals(self):
        for dice, words in ("1d8", "1 Ausfall:"), ("3d8", "2 Ausfälle:"):
            self.assertIn(words, self.say(
                self.german, "odds", "firefight", "--firepower", dice,
                "--defence", "2d6", "--figures", "4"))

    def test_json_is_the_same(self):
        starter = self.example("starter")
        dated = self.folder / "dated.phaseline"
        dated.write_text(
            starter.read_text().replace('year="1991"', 'year="2030"', 1))
        self.assertIn("Warnung: ", self.say(self.german, "check", dated))

        for words in [
                ("example",), ("types",), ("status", starter),
                ("check", dated), ("odds", *MISSION),
                ("resolve", *MISSION, "--dice", "6,1"),
                ("simulate", starter, "--games", "2", "--seed", "1"),
                ("map", "import", self.extract, "-o", self.folder / "map")]:
            with self.subTest(words[0]):
                self.assertEqual(self.say(self.german, *words, "--json"),
                                 self.say(PLAIN, *words, "--json"))

    def test_examples_and_battles_are_the_same_files(self):
        for name in "starter", "gunners", "blocks":
            with self.subTest(name):
                self.write_both("played.phaseline", "play",
                                self.example(name), "--seed", "7")

    def test_spreadsheets_are_the_same_files(self):
        self.write_both("types.csv", "types", "export")
        self.write_both("roster.csv", "roster", "export",
                        self.example("starter"))

    def test_geojson_is_the_same_file(self):
        ground = self.folder / "ground.phaseline"
        self.say(self.german, "map", "import", self.extract, "-o", ground)
        self.write_both("ground.geojson", "map", "export", ground)

    def test_a_pack_is_printed_in_german(self):
        pack = self.folder / "pack.pdf"
        self.say(self.german, "print", self.example("starter"), "-o", pack)
        self.assertIn("Kurzreferenz", subprocess.check_output(
            ["pdftotext", pack, "-"], encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
