"""A newcomer's first evening, from the start page to battle two."""
import unittest
from subprocess import CalledProcessError

from window import STARTER, WindowTest, cli


class Story(WindowTest):
    def test_survivors_start_battle_two_at_their_new_quality(self):
        self.launch()
        self.click(f"Start “{STARTER}”", "label")
        self.click("Forces", "page tab")
        self.see("3 × M1A1")
        self.click("Expand Alpha Company")
        self.click("A/2", "label")
        self.see("but Average in its first battle")
        self.click("Scenarios", "page tab")
        self.see("Valley crossroads: 3 points")
        self.assertGreater(self.bounds("Map")[2], 600)

        self.start_battle()
        self.fight()

        self.see("Task Force Sabre wins, 13 to 0")
        self.see("Average → Veteran")
        self.click("K/2: 6")
        self.see("Failed a check, and rallied")
        draft, = (self.folder / "phaseline/drafts").glob("*.phaseline")
        self.assertEqual(cli("status", draft)["battles_fought"], 0)
        self.click("Accept Aftermath")
        self.see("Won 1 · drawn 0 · lost 0")
        self.quit()
        sheet = self.folder / "more.csv"
        sheet.write_text("unit,type\nA,m1a1\n")
        with self.assertRaises(CalledProcessError):
            cli("roster", "import", sheet, "--year", "1991", "-o", draft)
        self.assertEqual(cli("status", draft)["battles_fought"], 1)

        self.launch()
        self.click(STARTER, "label")
        self.click("Next Battle")
        self.click("Start Battle")
        self.see("Turn 1 of 10")
        self.assert_stand("A/1", "Veteran")
        self.assert_stand("S/1", "Veteran")
        self.assert_stand("C/1", "Average")
        self.assert_stand("K/2", "Average")
        self.assert_stand("G/1", "Green")
        self.assertNotIn("K/1", self.names())
        self.quit()

    def fight(self):
        self.click("End Command Phase")
        self.click("End Overwatch First Phase")
        self.click("Kedr Tank Battalion", "push button")
        self.click("Moved", "push button")
        self.see("Kedr Tank Battalion (9) moves")

        self.click("A/1", "push button")
        self.see("Mark A/1")
        self.click("K/1", "push button")
        self.click("Range: Short")
        self.see("To hit: 3 dice, 3+")
        self.click("1", "push button")
        self.see("Penetration: 7 dice")
        self.click("Faces rolled")
        self.key(*"1221461", "Return")
        self.assert_stand("K/1", "Destroyed")

        # A/2 is picked already, and the form has kept the range.
        self.key("k", "2")
        self.see("To hit: 3 dice, 3+")
        self.key("1", "5")
        self.see("Quality check for K/2")
        self.key("ctrl+Return")
        self.see("Quality check: 1 die, 6+")
        self.key("f")
        self.assert_stand("K/2", "Removed")

        self.key("alt+u")
        self.see("Jump ahead")
        self.key("alt+j")
        self.see("Turn 1 of 8 · Task Force Sabre")
        self.end_phases("Command", "Overwatch First")
        self.key("s", "alt+w")
        self.assert_stand("S/1", "Withdrawn")
        self.key("alt+r")
        self.see("End Now")
        self.key("e")


if __name__ == "__main__":
    unittest.main()
