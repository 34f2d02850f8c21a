"""phaseline-cli as a script sees it: JSON keys and exit codes."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SCHEMA = Path(__file__).resolve().parents[2] / "data/schemas/phaseline.rng"
TANKS = "--year 1991 --firer m1a1 --target t-80u --range 10 --weapon gun"
RIFLES = ("--year 1991 --firer us-infantry --target soviet-infantry "
          "--range 3 --weapon small-arms")
GUNS = "--year 1991 --calibre 155 --target"
SHELLS = "--year 1991 --factors 4 --target"


def run(line, *paths):
    return subprocess.run(
        [os.environ["PHASELINE_CLI"], *line.split(), *paths],
        capture_output=True, text=True, check=False)


class Cli(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name) / "Mühle 1.phaseline"

    def answer(self, line, *paths):
        done = run(line, *paths, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def assert_fails(self, status, cause, line, *paths):
        done = run(line, *paths)
        self.assertEqual((done.returncode, done.stdout), (status, ""), line)
        self.assertIn(cause, done.stderr)

    def test_firefight_odds_are_exact(self):
        # A D8 gets past a D6 with a 4, 5, 6, 7 or 8 in 3, 4, 5, 6 and 6 ways.
        for pools in ["1d8 --defence 1d6", "D8 --defence 1D6"]:
            odds = self.answer(
                f"odds firefight --firepower {pools} --figures 2")
            for found, wanted in zip(odds["casualties"], [0.5, 0.5, 0],
                                     strict=True):
                self.assertAlmostEqual(found, wanted)
        odds = self.answer("odds firefight --firepower 10d8 --defence 14d12 "
                           "--figures 4")["casualties"]
        self.assertAlmostEqual(sum(odds), 1)
        for fault in ["7d9 --defence 1d6", "7d8+1 --defence 1d6"]:
            self.assert_fails(
                2, "--firepower",
                f"odds firefight --firepower {fault} --figures 2")
        self.assert_fails(2, "--figures",
                          "odds firefight --firepower 7d8 --defence 1d6")

    def test_paper_with_no_output_is_wrong_usage(self):
        self.answer("example starter -o", self.file)
        for command in "report", "print":
            done = run(command, self.file)
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, r"\Aphaseline-cli: Give -o")

    def test_only_odds_takes_a_reaction(self):
        self.assert_fails(2, "Only “odds”", "resolve reaction --initiative d8")

    def test_a_sheet_is_not_written_over_a_campaign(self):
        other = self.file.with_name("other.PHASELINE")
        self.answer("example starter -o", self.file)
        other.write_text("kept")
        self.assert_fails(2, ".csv", "roster export", self.file, "-o", other)
        self.assert_fails(2, ".csv", "types export -o", other)
        self.assertEqual(other.read_text(), "kept")

    def test_side_armour_does_not_count_against_the_limit_on_sides(self):
        self.answer("example relief -o", self.file)
        text = self.file.read_text()
        tank = re.search(r'<type id="m1a1".*?</type>', text, re.S).group()
        self.assertIn("<side ", tank)
        copies = "".join(tank.replace('"m1a1"', f'"tank-{n}"')
                         for n in range(1100))
        self.file.write_text(text.replace(tank, tank + copies))
        self.answer("check", self.file)

    def test_reaction_odds_are_exact(self):
        # A 4 beats two faces of d8+1, a 5 three and a 6 four.
        odds = self.answer("odds reaction --initiative d8+1 --reacting d6")
        self.assertAlmostEqual(odds["initiative_first"], 1 - 9 / 48)
        self.assert_fails(2, "--reacting", "odds reaction --initiative d8")

    def test_a_roster_of_figures_keeps_its_attributes_in_a_sheet(self):
        sheets = [self.file.with_name(f"{n}.csv") for n in range(2)]
        self.answer("example relief -o", self.file)
        self.answer("roster export", self.file, "-o", sheets[0])
        self.answer("roster import --year 2005", sheets[0], "-o", self.file)
        self.answer("roster export", self.file, "-o", sheets[1])
        self.assertEqual(sheets[0].read_bytes(), sheets[1].read_bytes())
        self.assertIn("d10,d8,confident,abundant,1", sheets[1].read_text())

        sheets[0].write_bytes(sheets[0].read_bytes().replace(
            b"abundant,1", b"abundant,1.0"))
        self.answer("roster import --rules fof --year 2005", sheets[0],
                    "-o", self.file)
        self.answer("roster export", self.file, "-o", sheets[0])
        self.assertEqual(sheets[0].read_bytes(), sheets[1].read_bytes())

    def test_a_fault_in_a_sheet_of_figures_is_named_alone(self):
        sheet = self.file.with_name("figures.csv")
        self.answer("example relief -o", self.file)
        self.answer("roster export", self.file, "-o", sheet)
        sheet.write_bytes(sheet.read_bytes().replace(b",d8,", b",d9,", 1))
        done = run("roster import --year 2005", sheet, "-o", self.file)
        self.assertEqual(re.findall(r"Row \d+: “\w+”|Row \d+", done.stderr),
                         ["Row 2: “d9”"])

    def test_a_roster_goes_out_to_a_sheet_and_comes_back(self):
        def forces():
            return [(side["name"], unit["formation"], unit["name"],
                     stand["name"], stand["type"], stand["quality"])
                    for side in self.answer("status", self.file)["sides"]
                    for unit in side["units"] for stand in unit["stands"]]

        sheet = self.file.with_suffix(".csv")
        self.answer("example starter -o", self.file)
        before = forces()
        self.answer("roster export", self.file, "-o", sheet)
        self.assertEqual(
            self.answer("roster import --year 1991", sheet, "-o", self.file),
            {"stands": len(before)})
        self.assertEqual(forces(), before)
        self.assertFalse(self.answer("status", self.file)["finished"])
        self.assertEqual(self.answer("check", self.file), {"warnings": []})

    def test_columns_that_are_not_read_are_named(self):
        sheet = self.file.with_suffix(".csv")
        sheet.write_text("unit,type,Cuont,\nA,m1a1,3,\n")
        done = run("roster import --year 1991", sheet, "-o", self.file)
        self.assertEqual((done.returncode, done.stderr), (
            0, "Warning: This column is not read: “Cuont”.\n"))

    def test_a_bad_sheet_leaves_the_output_alone(self):
        sheet = self.file.with_suffix(".csv")
        sheet.write_text("unit,type\nA,m1a1\nB,leclerc\n")
        self.file.write_text("precious")
        for status, cause, line, output in [
                (1, "Row 3: LeClerc is not in service in 1991",
                 "roster import --year 1991", self.file),
                (2, "--year 1985", "roster import", self.file),
                (2, "--year 1985", "roster import --year 91", self.file),
                (2, "roster export", "roster merge", self.file),
                (2, "the one to read", "roster import --year 1996", sheet),
                (1, "not XML", "roster export", self.file)]:
            self.assert_fails(status, cause, line, sheet, "-o", output)
        self.assert_fails(2, "-o", "roster import --year 1996", sheet)
        self.assertEqual(self.file.read_text(), "precious")

    def test_the_first_example_is_a_sound_campaign(self):
        example = self.answer("example")["examples"][0]
        self.assertEqual(example, {"id": "starter", "rules": "fft2",
                                   "title": "The Road to Altenfeld"})
        self.answer("example starter -o", self.file)
        self.assertEqual(self.answer("check", self.file), {"warnings": []})
        subprocess.run(["xmllint", "--noout", "--relaxng", SCHEMA, self.file],
                       check=True, capture_output=True)

        status = self.answer("status", self.file)
        self.assertEqual((status["battles_fought"], status["finished"]),
                         (0, False))
        self.assertEqual(status["scenarios"][1],
                         {"id": "muehlbach", "stage": "ahead",
                          "title": "The Mühlbach Crossings"})
        self.assertEqual(status["sides"][0]["units"][0]["stands"][0],
                         {"id": 4, "name": "A/1", "type": "m1a1", "battles": 0,
                          "quality": "average", "status": "ready",
                          "kills": 0, "experience": 0})

    def test_expired_ratings_are_a_warning(self):
        self.answer("example starter -o", self.file)
        self.file.write_text(
            self.file.read_text().replace('year="1991"', 'year="2000"'))
        self.assertIn("M1A1 end in 1995",
                      " ".join(self.answer("check", self.file)["warnings"]))

    def test_a_bad_file_is_named_and_left_alone(self):
        self.assert_fails(1, self.file.name, "check", self.file)
        self.answer("example starter -o", self.file)
        damaged = self.file.read_bytes()[:5000]
        self.file.write_bytes(damaged)
        self.assert_fails(1, "cut short", "status --json", self.file)
        self.assertEqual(self.file.read_bytes(), damaged)

    def test_types_by_year(self):
        everything = [row["id"] for row in self.answer("types")["types"]]
        in_1991 = self.answer("types --year 1991")["types"]
        self.assertEqual(len(everything), len(set(everything)))
        self.assertIn("m1a2", everything)
        self.assertNotIn("m1a2", [row["id"] for row in in_1991])
        self.assertIn(("m1a1", "M1A1", "printed"),
                      [(row["id"], row["name"], row["source"])
                       for row in in_1991])

    def test_odds(self):
        # Three shots hit on 3+, and each hit rolls 15 + 2 - 10 dice.
        survives = (1 - 4 / 6 * (1 - (5 / 6) ** 7)) ** 3
        untouched = (1 - 4 / 6 * (1 - (3 / 6) ** 7)) ** 3
        odds = self.answer(f"odds fire {TANKS}")
        self.assertAlmostEqual(odds["destroyed"], 1 - survives)
        self.assertAlmostEqual(odds["removed"], (survives - untouched) * 4 / 6)
        self.assertEqual(odds["pinned"], 0)
        self.assertAlmostEqual(sum(odds.values()), 1)

    def test_the_better_of_two_guns_is_used(self):
        # The autocannon's five shots at 4+ beat the main gun's one at 5+.
        odds = self.answer("odds fire --year 1991 --firer bmp-3 --range 8 "
                           "--target us-infantry --weapon small-arms")
        self.assertAlmostEqual(odds["unharmed"], 0.5 ** 5)

    def test_resolve(self):
        for form, dice, outcome in [
                (TANKS, "1,2,2", "unharmed"),
                (TANKS, "3,1,1,1,2,2,1,4,5,1,4", "removed"),
                (TANKS, "3,3,1,6,1,1,1,1,1,1,1,1,1,1,1,1,1", "destroyed"),
                (f"{TANKS} --cover TOWN", "3,3,1,4,4", "unharmed"),
                (RIFLES, "3,1,5", "pinned"),
                (RIFLES, "3,3,5", "removed"),
                (f"{RIFLES} --target-pinned", "3,3", "unharmed"),
                (f"{RIFLES} --target-pinned", "4,3,5", "pinned")]:
            self.assertEqual(
                self.answer(f"resolve fire {form} --dice {dice}")["outcome"],
                outcome, dice)

    def test_barrage_odds_follow_sheet_e(self):
        # The faces that hit at 1-2, 3-4, 5-6, 7-8 and 9 or more factors,
        # and the face that passes the check (section 5.6).
        for target, hits, passes in [
                ("t-80u --light", [6, 6, 5, 5, 4], 3),
                ("m901 --cover town", [6, 5, 4, 3, 2], 5),
                ("truck --light", [5, 4, 3, 2, 2], 5),
                ("us-infantry --cover rough", [6, 5, 4, 3, 2], 5)]:
            for factors in [1, 2, 3, 4, 5, 6, 7, 8, 9, 30]:
                hit = (7 - hits[min(factors - 1, 8) // 2]) / 6
                odds = self.answer(
                    f"odds barrage {SHELLS} {target} --factors {factors}")
                self.assertEqual(odds["destroyed"], 0)
                self.assertAlmostEqual(odds["removed"], hit * (passes - 1) / 6)
                self.assertAlmostEqual(odds["pinned"], hit * (7 - passes) / 6)
                self.assertAlmostEqual(odds["unharmed"], 1 - hit)

    def test_ridges_and_streams_are_no_cover_from_a_barrage(self):
        for cover, unharmed in [
                ("clear", 3), ("ridge", 3), ("stream", 3), ("light-woods", 4),
                ("heavy-woods", 4), ("forest", 4), ("swamp", 4), ("town", 4)]:
            odds = self.answer(
                f"odds barrage {SHELLS} us-infantry --cover {cover}")
            self.assertAlmostEqual(odds["unharmed"], unharmed / 6, msg=cover)

    def test_resolve_barrage(self):
        for target, dice, outcome in [
                ("us-infantry", "3", "unharmed"),
                ("us-infantry", "4,5", "pinned"),
                ("us-infantry", "6,4", "removed"),
                ("us-infantry --target-quality green", "4,5", "removed"),
                ("t-80u", "5,5", "pinned"),
                ("t-80u --light", "5", "unharmed"),
                ("t-80u --light", "6,3", "pinned"),
                ("t-80u --light --target-quality elite", "6,1", "removed")]:
            self.assertEqual(
                self.answer(f"resolve barrage {SHELLS} {target} --dice {dice}")
                ["outcome"], outcome, (target, dice))

    def test_mission_odds_follow_the_resolution_chart(self):
        # In sixths: destroyed, a check, and neutralized with no check.
        for line, (destroyed, checks, neutralized) in [
                ("us-infantry --stands 6 --calibre 155", (2, 4, 0)),
                ("us-infantry --stands 6 --calibre 155 --cover rough",
                 (2, 4, 0)),
                ("us-infantry --stands 6 --calibre 155 --cover town",
                 (0, 2, 4)),
                ("t-80u --stands 6 --calibre 155 --cover ridge", (0, 4, 2)),
                ("t-80u --stands 6 --calibre 155 --cover light-woods",
                 (0, 2, 4)),
                ("t-80u --stands 1 --calibre 60", (0, 0, 2)),
                ("truck --stands 99 --calibre 203", (4, 2, 0)),
                ("t-80u --stands 9 --calibre 122 --rockets 40", (1, 5, 0))]:
            odds = self.answer(f"odds mission --year 1991 --target {line}")
            for fate, chance in [
                    ("destroyed", destroyed / 6), ("removed", checks * 4 / 36),
                    ("pinned", neutralized / 6 + checks * 2 / 36),
                    ("unharmed", 1 - (destroyed + checks + neutralized) / 6)]:
                self.assertAlmostEqual(odds[fate], chance, msg=line)

    def test_resolve_mission(self):
        for line, outcome in [
                ("truck --stands 6 --dice 5", "destroyed"),
                ("truck --stands 6 --dice 4,4", "removed"),
                ("truck --stands 6 --target-quality veteran --dice 4,4",
                 "pinned"),
                ("t-80u --stands 6 --dice 2", "pinned"),
                ("t-80u --stands 1 --cover town --dice 2", "unharmed")]:
            self.assertEqual(
                self.answer(f"resolve mission {GUNS} {line}")["outcome"],
                outcome, line)

    def test_a_mission_that_makes_no_sense(self):
        for status, cause, line in [
                (1, "Too few", f"resolve mission {GUNS} truck --stands 6 "
                 "--dice 4"),
                (1, "Too many", f"resolve mission {GUNS} truck --stands 6 "
                 "--dice 6,6"),
                (1, "30 mm", f"odds mission {GUNS} truck --stands 1 "
                 "--calibre 20"),
                (2, "--stands", f"odds mission {GUNS} truck"),
                (2, "--rockets", f"odds mission {GUNS} truck --stands 1 "
                 "--rockets 0"),
                (2, "takes only", f"odds mission {GUNS} truck --stands 1 "
                 "--light"),
                (2, "for a mission", f"odds fire {TANKS} --stands 2")]:
            self.assert_fails(status, cause, line)

    def test_refusals_exit_with_one(self):
        for cause, line in [
                ("Too few", f"resolve fire {TANKS} --dice 3,1,1"),
                ("Too many", f"resolve fire {TANKS} --dice 1,1,1,1"),
                ("Too few", f"resolve barrage {SHELLS} truck --dice 4"),
                ("Too many", f"resolve barrage {SHELLS} truck --dice 3,5"),
                ("beyond the range", f"odds fire {TANKS} --range 36.1"),
                ("no such weapon", f"odds fire {TANKS} --weapon missile"),
                ("no such weapon", f"odds fire {TANKS} --heat"),
                ("kind of target", f"odds fire {RIFLES} --weapon law"),
                ("no type", f"odds fire {TANKS} --firer m9"),
                ("not yet in service", f"odds fire {TANKS} --year 1986")]:
            self.assert_fails(1, cause, line)

    def test_wrong_usage_exits_with_two(self):
        for cause, line in [
                ("Usage", ""), ("no command", "dance"), ("Usage", "check"),
                ("-o FILE", "example starter"), ("--year", "odds fire"),
                ("--dice", f"resolve fire {TANKS}"),
                ("--range", f"odds fire {TANKS} --range far"),
                ("light-woods", f"odds fire {TANKS} --cover lava"),
                ("--factors", "odds barrage --year 1991 --target truck"),
                ("--factors", f"odds barrage {SHELLS} truck --factors 0"),
                ("takes only", f"odds barrage {SHELLS} truck --range 3"),
                ("for a barrage", f"odds fire {TANKS} --light"),
                ("--colour", f"odds fire {TANKS} --colour")]:
            self.assert_fails(2, cause, line)


if __name__ == "__main__":
    unittest.main()
