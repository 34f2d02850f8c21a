"""The ruler, the field of view, and the referee's dice and markers."""
import unittest
import xml.etree.ElementTree as ET

from window import WindowTest, xdotool

# Places in the first scenario of the starter campaign.
A2 = 24.75, 12.44
K1 = 63, 19
WEST_OF_TOWN = 17, 25
EAST_OF_TOWN = 37, 25
OPEN_GROUND = 54, 3


class ToolTest(WindowTest):
    def open(self, *options):
        self.file = self.example()
        levels = '<option name="levels"/>'
        self.file.write_text(self.file.read_text().replace(levels, "".join(
            f'<option name="{name}"/>' for name in options) + levels))
        self.launch(self.file)

    def show_scenario(self, *options):
        self.open(*options)
        self.click("Scenarios", "page tab")
        self.measure_map()

    def fight(self, way):
        self.open()
        self.start_battle(way)
        self.see("Turn 1 of 8")
        if way == "On the map":
            self.measure_map()

    def lose_sight_of(self, text):
        self.until(lambda: not any(text in name for name in self.names()),
                   f"{text!r} to go")

    def saved(self, path):
        return ET.parse(self.file).findall(path)


class Sight(ToolTest):
    def lay_ruler(self, start, end):
        self.key("ctrl+r")
        self.see("Drag between two stands or places")
        self.drag(self.at(*start), self.at(*end))

    def ranges(self, unit):
        return [float(name.removesuffix(unit)) for name in self.names()
                if name.endswith(unit) and " " not in name.removesuffix(unit)]

    def test_the_ruler_names_what_blocks_sight(self):
        self.show_scenario()
        self.lay_ruler(WEST_OF_TOWN, EAST_OF_TOWN)
        self.see("Blocked: Town")
        self.until(lambda: any(abs(n - 20) < 0.3 for n in self.ranges("″")),
                   "20 inches")

        self.drag(self.at(*A2), self.at(*K1))
        self.see("A/2 → K/1")
        self.see("Clear")
        self.find("37.7″")

        self.key("Escape")
        self.lose_sight_of("A/2 → K/1")
        self.quit()

    def test_the_ruler_reads_in_centimetres(self):
        self.show_scenario("centimetres")
        self.lay_ruler(WEST_OF_TOWN, EAST_OF_TOWN)
        self.until(lambda: any(abs(n - 20) < 0.3 for n in self.ranges(" cm")),
                   "20 centimetres")
        self.quit()

    def test_without_measuring_the_ruler_gives_only_sight(self):
        self.show_scenario("no-measuring")
        self.lay_ruler(WEST_OF_TOWN, EAST_OF_TOWN)
        self.see("Blocked: Town")
        self.assertEqual(self.ranges("″"), [])
        self.quit()

    def test_the_ruler_moves_nothing_and_follows_an_attack(self):
        self.fight("On the map")
        self.lay_ruler(K1, EAST_OF_TOWN)
        self.see("From K/1")
        self.assertNotIn("Mark K/1", " ".join(self.names()))

        self.end_phases("Command")
        self.key("s", "1", "r", "2")
        self.find("S/1 → R/2")

        self.click("Ruler")
        self.lose_sight_of("S/1 → R/2")
        self.see("S/1 M3A2 CFV → R/2")
        self.quit()
        self.assertEqual(self.saved(".//moved"), [])

    def test_the_field_of_view_follows_the_picked_stand(self):
        self.fight("On the map")
        self.key("ctrl+l")
        self.see("Pick a stand to look from")
        self.click_at(*self.at(*K1))
        self.see("Dark: hidden from K/1")
        self.key("Right")
        self.see("Dark: hidden from K/2")
        self.quit()

    def test_a_deployed_stand_has_a_field_of_view(self):
        self.show_scenario()
        self.key("ctrl+r", "ctrl+l")
        self.see("Pick a stand to look from")
        self.click_at(*self.at(*A2))
        self.see("Dark: hidden from A/2")
        self.click("1. Screen at Hohenrode", "label")
        self.key("Down", "Return")
        self.lose_sight_of("Dark: hidden from A/2")
        self.quit()

    def test_the_keys_are_listed(self):
        self.open()
        self.key("ctrl+question")
        self.see("Ruler and side profile")
        self.see("What the picked stand can see")


class Referee(ToolTest):
    def choose(self, mnemonic, control):
        self.click("Referee")
        self.see("End Now")
        self.key(mnemonic)
        self.see(control)

    def name_marker(self, name):
        xdotool("type", name)
        self.key("Return")

    def test_any_dice_can_be_rolled(self):
        self.fight("On the map")
        self.choose("d", "The faces and their total go in the log")
        self.key("3", "Tab", "1", "0", "Return")
        self.see("Total")
        self.quit()

        order, = self.saved(".//order[@kind='roll']")
        self.assertEqual((order.get("dice"), order.get("sides")), ("3", "10"))
        faces = order.find("answer").get("faces").split()
        self.assertEqual(int(order.find("rolled").get("outcome")),
                         sum(map(int, faces)))

    def test_a_marker_goes_where_the_map_is_clicked(self):
        self.fight("On the map")
        self.choose("m", "Name of a new marker")
        self.name_marker("Gas")
        self.see("Click where “Gas” goes")
        self.key("Escape")
        self.lose_sight_of("Click where")

        self.choose("m", "Name of a new marker")
        self.name_marker("Mines <A & B>")
        self.see("Click where “Mines <A & B>” goes")
        self.click_at(*self.at(*OPEN_GROUND))
        self.lose_sight_of("Click where")
        self.quit()

        token, = self.saved(".//token[@kind='label']")
        self.assertEqual(token.get("name"), "Mines <A & B>")
        self.assertAlmostEqual(int(token.get("x")), 54000, delta=300)
        self.assertAlmostEqual(int(token.get("y")), 3000, delta=300)

    def test_markers_on_the_table_are_listed_and_removed(self):
        self.fight("On the table")
        self.choose("m", "Name of a new marker")
        self.name_marker("Minefield")
        self.find("Remove Minefield")
        self.name_marker("Air strike")
        self.find("Remove Air strike")

        self.key("Tab", "space")
        self.lose_sight_of("Remove Minefield")
        self.find("Remove Air strike")

        self.key("Escape")
        self.lose_sight_of("Name of a new marker")
        self.key("ctrl+z")
        self.choose("m", "Remove Minefield")
        self.key("Escape")
        self.quit()


if __name__ == "__main__":
    unittest.main()
