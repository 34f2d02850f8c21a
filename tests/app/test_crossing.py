"""Artillery, carriers and close combat, in the river crossing example."""
import unittest
import xml.etree.ElementTree as ET

from window import WindowTest, xdotool


class CrossingTest(WindowTest):
    def start(self, way):
        self.file = self.example("crossing")
        self.launch(self.file)
        self.start_battle(way)
        self.see("End Command Phase")

    def answer(self, roll, key):
        self.see(roll)
        self.key(key)


class Table(CrossingTest):
    def setUp(self):
        super().setUp()
        self.start("On the table")

    def test_a_barrage_comes_back_when_it_is_due(self):
        self.key("z", "alt+b")
        self.see("4 factors over 1″ × 1″")
        self.key("f")
        self.see("2 factors over 2″ × 1″")
        self.key("Return", "alt+y")
        self.see("Barrage marker 2 is placed")
        self.end_phases("Command", "Overwatch First", "Movement",
                        "Overwatch Last", "Fire", "Command",
                        "Overwatch First", "Movement", "Overwatch Last",
                        "Fire")

        self.see("Barrage marker 2 was a decoy")
        self.key("a", "2")
        self.see("A/2 Infantry w/Light Mortars: hit on 5+")
        self.key("alt+c")
        self.see("A/2 Infantry w/Light Mortars: hit on 6+")
        self.key("Return")
        self.answer("Artillery: 1 die, 6+", "y")
        self.answer("Counterbattery fire: 1 die, 5+", "n")
        self.answer("rolls against Z/2", "n")
        self.end_phases("Artillery")
        self.answer("Artillery check: 1 die, 4+", "p")
        self.assert_stand("A/2", "Pinned")
        self.quit()

    def test_a_mission_and_a_decoy_look_alike(self):
        self.key("z", "alt+b", "Return", "alt+y")
        self.see("Barrage marker 2 is placed")
        self.assertEqual(self.find("Z/1", "push button").description(),
                         "152/155mm Towed · Average · Off the table")
        self.find("Cancel Barrage 2")
        self.click("Cancel Barrage 1")
        self.see("Barrage 1 is called off")
        self.quit()

    def test_entrenchments_are_marked_and_rockets_roll_first(self):
        self.assert_stand("A/1", "Deliberate entrenchment")
        self.key("g", "alt+b", "Return")
        while "Land Barrage" not in self.settled(self.names, "the phase"):
            self.key("ctrl+Return")
        self.see("Rockets may scatter")
        self.key("Return")
        self.answer("Rockets’ accuracy: 1 die, 5+", "5")
        self.see("Pick every stand under it.")
        self.key("a", "1")
        self.see("A/1 US Army Infantry: hit on 5+")
        self.quit()

    def test_passengers_bail_out_of_a_close_assault(self):
        self.end_phases("Command", "Overwatch First")
        self.key("v", "1", "alt+c", "a", "1")
        self.see("Close Assault: V/1 BMP-3 → A/1")
        self.key("Return")
        self.answer("A/1 fires at V/1: LAW", "d")
        self.answer("Passenger’s check: 1 die, 5+", "p")
        self.answer("V/4 fires at A/1: Small arms", "f")
        self.see("End Movement Phase")
        self.assert_stand("V/1", "Destroyed")
        self.assert_stand("A/1", "Removed")
        self.assert_stand("V/5", "Carried by V/2")
        self.quit()

    def test_firers_are_declared_before_any_roll(self):
        self.end_phases("Command", "Overwatch First", "Movement",
                        "Overwatch Last")
        self.see("End Fire Phase")
        self.key("k", "2", "b", "1", "plus")
        self.see("Pick the next stands that fire at it.")
        self.key("k", "3", "r")
        self.see("Kedr Tank Company (2) → B/1")
        self.click("B/1", "push button")
        self.key("Right", "ctrl+Return", "alt+m")
        self.assert_stand("B/1", "Out of missiles")
        self.answer("To hit: 2 dice, 4+", "0")
        self.answer("To hit: 2 dice, 5+", "0")
        self.see("B/1 is unharmed")

        self.key("Escape", "k", "1", "b", "1")
        self.see("All fire at B/1 had to be declared together")
        self.quit()


class Map(CrossingTest):
    def setUp(self):
        super().setUp()
        self.start("On the map")
        self.measure_map()

    def saved(self, element):
        self.quit()
        return ET.parse(self.file).findall(f".//{element}")

    def test_a_unit_moves_in_formation_and_drops_its_infantry(self):
        self.end_phases("Command", "Overwatch First")
        self.see("End Movement Phase")
        self.key("v")
        self.see("Volga Motor Rifles (6)")
        self.drag(self.at(56, 23.4), self.at(59, 23.4))
        self.see("Fire at")
        self.key("p")
        self.see("End Movement Phase")
        self.key("Escape", "v", "alt+i")
        self.see("V/6 gets out of V/3")

        ends = {move.get("stand"): int(move.get("x"))
                for move in self.saved("moved")}
        for carrier in "32", "33", "34":
            self.assertAlmostEqual(ends[carrier], 59000, delta=300)

    def test_space_drops_a_waypoint(self):
        self.end_phases("Command", "Overwatch First")
        self.see("End Movement Phase")
        corner, end = self.at(67.4, 31), self.at(69.4, 31)
        xdotool("mousemove", *map(round, self.at(67.4, 34.6)), "sleep", 0.1,
                "mousedown", 1, "sleep", 0.1,
                "mousemove", *map(round, corner), "sleep", 0.3,
                "key", "space", "sleep", 0.1, "mousemove", *map(round, end),
                "sleep", 0.3, "mouseup", 1)
        self.see("L/2 moves")

        waypoint, = self.saved("via")
        self.assertAlmostEqual(int(waypoint.get("x")), 67400, delta=300)
        self.assertAlmostEqual(int(waypoint.get("y")), 31000, delta=300)

    def test_a_barrage_needs_an_observer_and_is_corrected(self):
        self.key("z", "alt+b")
        self.see("Click the place on the map.")
        self.click_at(*self.at(8, 8))
        self.see("No observer is free that can see the spot")
        self.click_at(*self.at(45, 33))
        self.see("Observer")
        self.key("Return")
        self.see("Barrage marker 1 is placed")

        while "Land Barrage" not in self.settled(self.names, "the phase"):
            self.key("ctrl+Return")
        self.click_at(*self.at(45, 41))
        self.see("A barrage can be corrected by 6″ at most")
        self.click_at(*self.at(45, 36))
        self.click("Land Barrage", "push button")
        self.see("Barrage 1 is corrected by")
        self.quit()


if __name__ == "__main__":
    unittest.main()
