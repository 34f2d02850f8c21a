"""The artillery variant, in the example that shows it off."""
import unittest
import xml.etree.ElementTree as ET

from window import WindowTest, cli, xdotool


class Gunners(WindowTest):
    def setUp(self):
        super().setUp()
        self.file = self.example("gunners")
        self.launch(self.file)

    def answer(self, roll, key):
        self.see(roll)
        self.key(key)

    def test_a_call_on_the_table_comes_down_and_continues(self):
        self.start_battle()
        self.end_phases("Overwatch First", "Movement", "Overwatch Last")
        self.see("End Calls Phase")
        self.key("k", "b", "4")
        self.see("Fire Index 16 on a radius of 1.5″")
        self.assertNotIn("The whole DAG", self.names())
        self.click("The whole RAG", "label")
        self.see("As 12 stands of 122 mm")
        self.click("Regimental 2S1s", "push button")
        self.see("As 6 stands of 122 mm")
        self.key("Return")

        self.end_phases("Calls")
        self.answer("Call for mission 1: 1 die, 5+ now, else next turn", "y")
        self.see("B/4 British Infantry w/Milan: destroyed on 6+, else a check")
        self.key("Return")
        self.answer("Fire Index 16: 1 die, 6+", "n")
        self.answer("Artillery check: 1 die, 5+", "p")
        self.assert_stand("B/4", "Neutralized")

        self.end_phases("Missions", "Fire", "Overwatch First")
        self.see("pick them, and Enter Fire")
        self.key("c", "1", "alt+b")
        self.see("C/1 FV432: a check on 4+, else neutralized")
        self.key("Return")
        self.answer("Fire Index 16: 1 die, 4+", "n")
        self.assert_stand("C/1", "Neutralized")

        self.end_phases("Movement",
                        "Overwatch Last", "Calls", "Fire", "Overwatch First",
                        "Movement", "Overwatch Last")
        self.answer("Does mission 1 go on?", "c")
        self.end_phases("Calls")
        self.answer("Call for mission 1", "l")
        self.see("Mission 1 will arrive next turn")
        self.quit()

    def test_the_tables_undo_nothing_that_was_done_elsewhere(self):
        self.key("alt+3", "ctrl+n")
        self.see("2. ")
        self.click("Guns", "page tab")
        self.open_window("Artillery Tables", "Artillery Tables", "label")
        self.see("Reset All")
        self.click("Undo", "push button")
        self.key("Escape")
        self.until(lambda: "Reset All" not in self.names(), "the tables to go")
        self.quit()
        self.assertEqual(len(cli("status", self.file)["scenarios"]), 2)

    def test_the_tables_and_the_fire_plan_can_be_changed(self):
        self.key("alt+3")
        self.click("Guns", "page tab")
        self.see("Direct and general support:\u00a00/4")
        self.open_window("Artillery Tables", "Artillery Tables", "label")
        self.see("Reset All")
        self.key("Tab", "Tab")
        xdotool("type", "1 / 6")
        self.key("Escape")
        self.until(lambda: "Reset All" not in self.names(), "the tables to go")
        self.see("Direct and general support:\u00a01/6†")
        self.click("FH-70 Regiment", "label")
        self.click("Task", "combo box")
        self.see("Counter-battery", self.find("Task", "combo box"))
        self.key("End", "Return")
        self.see("155 mm · Counter-battery")
        self.until(lambda: not any("Direct and general" in name
                                   for name in self.names()), "the call to go")
        self.quit()

        self.assertEqual(
            ET.parse(self.file).find("tables/chart/row").text,
            "-/2* | -/3* | 1/6† | 1/5* | 2/6*")


if __name__ == "__main__":
    unittest.main()
