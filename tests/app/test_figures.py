"""Force on Force in the window."""
import unittest
import xml.etree.ElementTree as ET

from window import WindowTest, cli

INPUT_LIMIT = 150


class Figures(WindowTest):
    def answer(self, prompt, *keys):
        self.see(prompt)
        self.key(*keys)

    def type_pool(self, prompt, faces):
        self.see(prompt)
        self.inputs += len(faces) + 1
        self.type(faces + "\n")

    def fire_with_an_interruption(self):
        self.key("a", "g")
        self.answer("Firepower: 8d8", "3")
        self.answer("Who interrupts?", "1")
        self.answer("How far?", "1")
        self.answer("Nobody Else", "n")
        self.see("Fire Team 1a interrupts: fires at Group 1")
        self.see("Group 1 returns fire at Fire Team 1a")
        self.answer("Reaction test: 1d8", "5")
        self.answer("Firepower: 9d8", "t")
        self.type_pool("Firepower: 9d8", "8 7 5")
        self.type_pool("Defence: 7d6", "6 5")
        self.see("2 hits get through")
        self.answer("Who is hit?", "5")
        self.answer("G1 Rifleman 3 is hit", "4")
        self.answer("Morale: 3d12", "t")
        self.type_pool("Morale: 3d12", "11 3 2")
        self.answer("Firepower: 8d8", "1")
        self.answer("Who is hit?", "3")
        self.answer("Morale: 2d12", "p")
        self.answer("Firepower: 4d6", "0")
        self.assert_stand("G1 Leader", "Pinned")

    def move_under_fire(self):
        self.key("d", "space", "w", "Return")
        self.answer("Who reacts?", "4")
        self.answer("How far?", "2")
        self.answer("Who interrupts?", "n")
        self.answer("Nobody Else", "n")
        self.answer("Reaction test: 1d8", "2")
        self.answer("Reaction test: 1d6, 4+", "6")
        self.answer("Insurgents rolls against Fire Team 2a", "1")
        self.answer("Who is hit?", "2")
        self.answer("Morale: 4d10", "3")
        self.answer("US Army rolls against Group 3", "0")

    def suppress(self):
        self.key("e", "k", "a")
        self.answer("Suppression: 6d8", "n")
        self.answer("US Army rolls against Group 4", "3")
        self.answer("Morale: 5d12", "2")
        self.assert_stand("G4 Leader", "Pinned")

    def play_the_end_phase(self):
        self.key("c", "a")
        self.answer("Who reacts?", "2")
        self.answer("Nobody Else", "n")
        self.answer("Reaction test: 1d8", "i")
        self.answer("US Army rolls against Cell 1", "0")
        self.answer("Insurgents rolls against Fire Team 1b", "0")
        self.key("h", "e")
        self.answer("Cell 2 → Fire Team 2b", "n")
        self.answer("Insurgents rolls against Fire Team 2b", "t")
        self.type_pool("Firepower: 9d8", "7 4 4")
        self.type_pool("Defence: 5d8", "8 6 4")
        self.see("Fire Team 2b takes no casualties")
        for letter, group in [("i", "Group 2"), ("l", "Group 5")]:
            self.key(letter, "space", "Return")
            self.answer(f"{group} acts", "n")

    def test_a_turn_on_the_table_takes_few_inputs(self):
        self.launch(self.example("blocks"))
        self.start_battle()
        self.see("Finish Overwatch Phase")
        self.inputs = 0
        self.key("f", "space")
        self.end_phases("Overwatch", verb="Finish")
        self.see("Finish Activations Phase")
        self.fire_with_an_interruption()
        self.move_under_fire()
        self.suppress()
        self.end_phases("Activations", verb="Finish")
        self.see("Insurgents: 4 units may still act")
        self.play_the_end_phase()
        self.end_phases("End", verb="Finish")
        for man, face in [("2a Grenadier", "2"), ("G1 Rifleman 1", "1"),
                          ("G1 Rifleman 2", "3"), ("G1 Rifleman 3", "5")]:
            self.answer(f"rolls for {man}", face)
        self.see("Turn 2 of 6")
        self.see("Score 2 : 2")
        print(f"The turn took {self.inputs} inputs")
        self.assertLessEqual(self.inputs, INPUT_LIMIT)

    def test_a_vehicle_of_ones_own_comes_with_its_crew(self):
        file = self.example("blocks")
        self.launch(file)
        self.click("Forces", "page tab")
        self.click("Squad 1", "label")
        self.key("Insert")
        self.see("Figures and Vehicles")
        self.key("End")
        self.click("Heavy Hitter", "label")
        self.see("Your own figures")
        self.click("Add to the Roster")
        self.see("Heavy · Tracked · Crew 3")
        self.quit()

        units = cli("status", file)["sides"][0]["units"]
        self.assertEqual([stand["name"] for stand in units[-1]["stands"]],
                         ["N Tank", "N Commander", "N Crewman", "N Crewman 2"])
        own = ET.parse(file).find(".//type[@source='user']/profile")
        self.assertEqual(own.get("heavy-hitter"), "yes")


if __name__ == "__main__":
    unittest.main()
