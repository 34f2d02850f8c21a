"""A club's campaign, from the New Campaign dialog to an ending."""
import unittest

from window import WindowTest, cli


class Campaign(WindowTest):
    def status(self, condition):
        """That of the draft, once it has been saved."""
        def saved():
            draft, = (self.folder / "phaseline/drafts").glob("*.phaseline")
            status = cli("status", draft)
            return condition(status) and status

        return self.until(saved, "the draft to be saved")

    def close_dialog(self, title):
        self.key("Escape")
        self.until(lambda: title not in self.names(), f"{title} to close")

    def enter_result(self, *marks):
        self.click("Next Battle")
        self.click("Result only", "label")
        self.click("Start Battle")
        for mark in marks:
            self.click(mark)
        self.click("Finish Battle")
        self.see("Aftermath of")

    def overrule(self, steps):
        """The results run from the first side's best to its worst."""
        self.click("Result", "combo box")
        self.see("Red wins clearly")
        self.key(*["Down"] * steps, "Return")
        self.see("by the referee’s word")

    def test_a_new_campaign_is_fought_to_an_ending(self):
        self.launch()
        self.click("New Campaign…", "label")
        self.see("Each result picks the next battle")
        self.type("Fulda & <Co>")
        self.click("Players, with commas between", "label")
        self.type("North, South")
        self.click("Create")
        self.see("Victory for Red")

        self.enter_result("A/1: Destroyed", "A/2: Removed")
        self.click("Your dice")
        self.type("16\r")
        self.see("A/1 is not recovered (5+) · your die")
        self.see("A/2 rallies (4+) · your die")
        self.see("Green → Average: its first battle")
        self.see("goes on to “Battle 2A”")
        self.click("Accept Aftermath")
        self.see("Won 1 · drawn 0 · lost 0")
        self.replace_the_loss()

        self.enter_result()
        self.overrule(6)
        self.see("goes on to “Battle 3B”")
        self.click("Accept Aftermath")
        self.enter_result()
        self.click("Accept Aftermath")
        self.see("Blue wins the campaign")

        status = self.status(lambda status: status["finished"])
        self.assertEqual((status["title"], status["winner"]),
                         ("Fulda & <Co>", "Blue"))
        self.assertEqual(
            [(stand["status"], stand["battles"])
             for stand in status["sides"][0]["units"][0]["stands"]],
            [("destroyed", 1), ("ready", 3), ("ready", 3), ("ready", 2)])
        self.assertEqual(status["sides"][1]["units"][0]["player"], "North")
        self.correct_the_last_battle()
        self.quit()

    def replace_the_loss(self):
        self.click("Between Battles…")
        self.click("Give or Take Points…")
        self.click("Points", "spin button")
        self.key("ctrl+a")
        self.type("500\r")
        self.see("the referee’s ruling")
        self.click("Replace A/1")
        self.see("No gaps to fill")
        self.close_dialog("Accounts")

    def correct_the_last_battle(self):
        self.click("Battle 3B", "push button")
        self.click("Replay")
        self.find("Point in the battle")
        self.key("End")
        self.see("The battle is over")
        self.close_dialog("Point in the battle")

        self.click("Correct…")
        self.overrule(7)
        self.see("Campaign: Blue wins the campaign → Red wins")
        self.click("Apply Correction")
        self.status(lambda status: status["winner"] == "Red")
        self.click("Undo")
        self.status(lambda status: status["winner"] == "Blue")


if __name__ == "__main__":
    unittest.main()
