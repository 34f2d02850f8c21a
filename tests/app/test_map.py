"""Playing on the map, with the pointer."""
import unittest
import xml.etree.ElementTree as ET

from window import WindowTest


class Map(WindowTest):
    def setUp(self):
        super().setUp()
        self.file = self.example()
        self.launch(self.file)
        self.start_battle("On the map")
        self.see("Turn 1 of 8")
        self.end_phases("Command", "Overwatch First")
        self.see("End Movement Phase")
        self.measure_map()

    def test_a_move_is_priced_interrupted_and_turned(self):
        self.drag(self.at(63, 25.4), self.at(36, 24))
        self.see("K/3 has too little movement left (§6.1)")
        self.click("Go as Far as Possible")
        self.see("K/3 is moving in sight of stands on overwatch")
        self.click("Not This Phase")
        self.assert_stand("K/3", "Moved over half")

        self.drag(self.at(69.4, 25.4), self.at(69.4, 28))
        self.see("K/9 moves")
        x, y = self.at(69.4, 28)
        self.drag((x, y + 20), (x - 90, y))
        self.see("K/9 turns")
        self.quit()

        turned = ET.parse(self.file).findall(".//moved")[-1]
        self.assertAlmostEqual(int(turned.get("y")), 28000, delta=700)
        self.assertAlmostEqual(int(turned.get("facing")), 2700, delta=60)

    def test_clicking_a_target_fires(self):
        self.click_at(*self.at(41.5, 7.5))
        self.see("Mark S/1")
        self.click_at(*self.at(63, 19))
        self.see("S/1 M3A2 CFV → K/1 T-80U")
        self.see("To hit: 1 die, 3+")
        self.click("Fire", "push button")
        self.see("Missile, S/1 (1 die, 3+)")
        self.quit()

    def test_the_whole_table_stays_put_under_a_drag(self):
        self.drag(self.at(50, 40), self.at(30, 40))
        self.click_at(*self.at(63, 19))
        self.see("Mark K/1")
        self.quit()

    def test_zoom_holds_the_pointer_and_dragging_pans(self):
        x, y = self.at(63, 19)
        for _ in range(5):
            self.click_at(x, y, button=4)
        self.drag((x - 200, y + 120), (x - 400, y + 120))
        self.click_at(x - 200, y)
        self.see("Mark K/1")

        # Five steps of a quarter each put K/2 this far below.
        self.click_at(x - 200, y + 3.2 * self.scale * 1.25 ** 5)
        self.see("Mark K/2")
        self.quit()


if __name__ == "__main__":
    unittest.main()
