"""phaseline-cli play and simulate."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from test_cli import SCHEMA


class Play(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name) / "club.phaseline"
        self.out = self.file.with_name("out.phaseline")

    def run_cli(self, command):
        words = [{"FILE": self.file, "OUT": self.out}.get(word, word)
                 for word in command.split()]
        return subprocess.run([os.environ["PHASELINE_CLI"], *words, "--json"],
                              env={**os.environ,
                                   "XDG_DATA_HOME": str(self.file.parent)},
                              capture_output=True, text=True, check=False)

    def answer(self, command):
        done = self.run_cli(command)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def test_the_same_seed_gives_the_same_battle(self):
        self.answer("example blocks -o FILE")
        files = []
        for seed in 1, 1, 2:
            winner = self.answer(f"play FILE --seed {seed} -o OUT")["winner"]
            files.append(self.out.read_bytes())
        self.assertEqual(files[0], files[1])
        self.assertNotEqual(files[0], files[2])
        self.assertEqual(self.answer("status OUT")["winner"], winner)
        self.assertEqual(self.answer("status FILE")["battles_fought"], 0)
        subprocess.run(["xmllint", "--noout", "--relaxng", SCHEMA, self.out],
                       capture_output=True, check=True)

    def test_a_campaign_that_is_written_over_is_kept_as_a_backup(self):
        self.answer("example blocks -o FILE")
        self.answer("play FILE --seed 1 -o OUT")
        played = self.out.read_bytes()
        self.answer("example starter -o OUT")
        backups = self.file.parent.glob("phaseline/backups/*/*")
        self.assertEqual([path.read_bytes() for path in backups], [played])

    def test_a_map_with_no_forces_is_not_played(self):
        self.out.write_text(
            '<osm><node id="1" lat="50" lon="11"/>'
            '<node id="2" lat="50.01" lon="11.01"/><way id="3"><nd ref="1"/>'
            '<nd ref="2"/><tag k="highway" v="primary"/></way></osm>')
        self.answer("map import OUT -o FILE")
        for command, cause in [("play FILE -o OUT", "no forces"),
                               ("simulate FILE --games 2", "any stands")]:
            done = self.run_cli(f"{command} --seed 1")
            self.assertEqual(done.returncode, 1)
            self.assertIn(cause, done.stderr)

    def test_a_campaign_is_played_to_its_end(self):
        self.answer("example starter -o FILE")
        for _ in range(3):
            self.answer("play FILE --seed 3 -o FILE")
        status = self.answer("status FILE")
        self.assertEqual((status["battles_fought"], status["finished"]),
                         (3, True))
        done = self.run_cli("play FILE --seed 3 -o OUT")
        self.assertEqual(done.returncode, 1)
        self.assertIn("no battle left", done.stderr)
        self.assertFalse(self.out.exists())

    def test_threads_make_no_difference(self):
        for example in "crossing", "blocks":
            self.answer(f"example {example} -o FILE")
            one, three = (self.answer("simulate FILE --games 7 --seed 5"
                                      f" --threads {n}") for n in (1, 3))
            self.assertEqual(one, three)
            self.assertEqual(one["draws"]
                             + sum(side["wins"] for side in one["sides"]), 7)

    def test_a_whole_campaign_is_run(self):
        self.answer("example heath -o FILE")
        one, two = (self.answer("simulate FILE --campaign --games 3 --seed 1"
                                f" --threads {n}") for n in (1, 2))
        self.assertEqual(one, two)
        self.assertEqual(one["games"], 3)

    def test_mistakes_are_named(self):
        self.answer("example crossing -o FILE")
        for status, cause, command in [
                (2, "--seed", "play FILE -o OUT"),
                (2, "-o OUT", "play FILE --seed 1"),
                (2, "--games", "simulate FILE --seed 1 --games 0"),
                (2, "--threads", "simulate FILE --seed 1 --games 1"
                                 " --threads 0"),
                (1, "ulmbrueck", "simulate FILE --seed 1 --games 1"
                                 " --scenario nowhere")]:
            done = self.run_cli(command)
            self.assertEqual(done.returncode, status)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
