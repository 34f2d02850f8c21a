"""Playing against the computer, and its balance run."""
import unittest

from window import WindowTest, cli


class Computer(WindowTest):
    def test_it_takes_a_side_suggests_and_gives_way_to_undo(self):
        self.launch(self.example("crossing"))
        self.start_battle("On the map")
        self.click("Computer", "label")
        self.see("Computer Plays Soviet Forward Detachment")
        self.key("Down", "Return")
        self.see("Your move")

        self.key("ctrl+z")
        self.see("Paused")
        self.click("Resume")
        self.see("Your move")

        self.click("Computer", "label")
        self.see("Finish the Battle for Both Sides")
        self.key("f")
        self.see("Aftermath of The Bridge at Ulmbrück")
        self.quit()

    def test_a_suggestion_waits_to_be_confirmed(self):
        self.launch(self.example("heath"))
        self.start_battle("On the map")
        self.see("End Command Phase")
        self.key("ctrl+j")
        self.see("Deploy: ")
        self.key("Return")
        self.see("deploys")
        self.quit()

    def test_it_settles_a_battle(self):
        file = self.example("blocks")
        self.launch(file)
        self.click("Battle", "page tab")
        self.click("Let the Computer Fight It")
        self.click("Accept Aftermath")
        self.quit()
        self.assertEqual(cli("status", file)["battles_fought"], 1)

    def test_a_balance_run_is_stopped_run_again_and_replayed(self):
        file = self.example("crossing")
        wins = cli("simulate", file, "--games", "4", "--seed", "1")["sides"]
        self.launch(file)
        self.click("Scenarios", "page tab")
        self.open_window("Balance…", "Balance of The Bridge at Ulmbrück")
        self.see("These are computer players’ results")
        self.click("Games", "spin button")
        self.key("ctrl+a")
        self.type("4")
        self.key("alt+s")
        self.find("Run", "label")
        self.key("alt+r")
        self.see("Games: 4, with")
        self.see(f"{wins[0]['of_decided']['share']:.0%} (")

        first = next(name for name in self.names() if "victory" in name)
        self.click(first, "label")
        self.see("Replay of “The Bridge at Ulmbrück”")
        self.see("Turn 1 ·")
        self.key("Escape")
        self.kill()


if __name__ == "__main__":
    unittest.main()
