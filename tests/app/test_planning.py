"""Planning a scenario in the window, from a bare table to its first turn."""
import unittest
from pathlib import Path
from xml.etree import ElementTree

from landscape import valley
from window import WindowTest, xdotool


class Planning(WindowTest):
    def plan(self):
        """The last scenario, as the file now has it."""
        return ElementTree.parse(self.path).findall(".//scenario")[-1]

    def features(self, terrain):
        """The points of each, in inches."""
        return [[tuple(int(part) / 1000 for part in point.split(","))
                 for point in feature.get("points").split()]
                for feature in self.plan().iterfind(
                    f".//feature[@terrain='{terrain}']")]

    def saved(self, terrain, count):
        self.until(lambda: len(self.features(terrain)) == count,
                   f"{count} of {terrain} in the file")
        return self.features(terrain)

    def new_scenario(self, **environment):
        self.path = self.example()
        tree = ElementTree.parse(self.path)
        for scenario in [*tree.findall("scenario"), tree.find("course")]:
            tree.getroot().remove(scenario)
        tree.write(self.path, "utf-8")
        self.launch(self.path, **environment)
        self.key("alt+3")
        self.see("No Scenarios")
        self.click("New Scenario", "label")
        self.measure_map()

    def stroke(self, *points):
        first, *rest = [map(round, self.at(*point)) for point in points]
        xdotool("mousemove", *first, "sleep", 0.1, "mousedown", 1)
        for point in rest:
            xdotool("sleep", 0.05, "mousemove", *point)
        xdotool("sleep", 0.1, "mouseup", 1)

    def tap(self, *points):
        for point in points:
            self.click_at(*self.at(*point))

    def fill(self, name, text, role=None, then="Tab"):
        x, y, _, height = self.bounds(name, role)
        self.click_at(x + 20, y + height * 0.7)
        self.key("ctrl+a")
        xdotool("type", text)
        self.key(then)

    def show_pane(self, tab, text):
        """A click can miss while the last pane is still being laid out."""
        self.until(lambda: any(text in name for name in self.names())
                   or self.click(tab, "page tab"), f"the {tab} pane")

    def choose_file(self, name):
        """From the home folder. GTK 4.22 garbles a name that it completes."""
        self.until(lambda: xdotool("getactivewindow", "getwindowname")
                   .startswith("Open"), "the file chooser")
        self.bounds("Other Locations", "label")
        self.key("ctrl+l")
        xdotool("type", "--delay", 300, f"~/{name}")
        self.key("Return")

    def test_draw_a_map_set_up_a_scenario_and_start_it(self):
        self.new_scenario()
        self.click("Heavy woods", "label")
        self.stroke((20, 8), (26, 6), (32, 8), (32, 16), (26, 18), (20, 16))
        wood, = self.saved("heavy-woods", 1)
        self.key("s")
        self.stroke((40, 0.5), (38, 16), (42, 32), (40, 47.5))
        self.key("r")
        self.tap((0.5, 24), (71.5, 24))
        self.key("Return")
        self.tap((30, 24.6), (30, 40))
        self.key("Return")
        main, branch = self.saved("road", 2)
        self.assertEqual((main[0][0], main[1][0]), (0, 72))
        self.assertAlmostEqual(branch[0][1], main[0][1], delta=0.002)

        self.key("v")
        self.stroke((26, 12), (28, 12), (31, 14))
        self.until(lambda: self.features("heavy-woods") != [wood], "a move")
        self.assertAlmostEqual(self.features("heavy-woods")[0][0][0],
                               wood[0][0] + 5, delta=0.3)
        self.key("ctrl+d")
        self.saved("heavy-woods", 2)
        self.key("Delete", "ctrl+z", "ctrl+z", "ctrl+z")
        self.until(lambda: self.features("heavy-woods") == [wood], "undo")

        self.key("a")
        self.tap((50, 20))
        self.find("Lettering", "combo box")
        xdotool("type", "Mill & <Ford>\r")
        self.key("o")
        self.tap((50, 24))
        self.find("Radius", "spin button")
        self.fill("Turns", "6", "spin button")

        self.show_pane("Sides", "All remaining units")
        self.show_pane("Briefing", "6 turns on a table of 72″ × 48″")
        self.see("Mill & <Ford>: 5 points for holding it at the end")
        self.see("No Problems")

        self.click("Fight This Battle")
        self.click("On the map", "label")
        self.click("Start Battle")
        self.see("Turn 1 of 6")
        self.quit()

    def test_the_box_the_generator_and_real_ground(self):
        # GTK's own file chooser leaks.
        self.new_scenario(ASAN_OPTIONS="detect_leaks=0")
        self.show_pane("Box", "Add Pieces…")
        self.open_window("Add Pieces…", "Add Pieces")
        self.key("alt+a")
        self.see("0 of 1 laid")
        self.click("Light woods", "label")
        self.tap((30, 10), (30, 30))
        self.see("2 of 1 laid")
        self.see("1 Problem")

        self.open_window("Generate…", "Generate")
        self.fill("Seed", "12", "spin button", "Escape")
        self.until(lambda: "Seed" not in self.names(), "the dialog to go")
        self.open_window("Generate…", "Generate")
        self.click("Only from the terrain box", "label")
        self.until(lambda: "Progress" not in self.names(), "a table")
        self.click("Use This Table", "label")
        self.saved("light-woods", 1)
        self.see("No Problems")

        source = Path.home() / "v"
        source.write_text(valley().text())
        self.click("Real Ground…")
        self.click("Open an Extract…", "label")
        self.choose_file(source.name)
        self.see("Drag the table over the ground")
        self.until(lambda: "Progress" not in self.names(), "a table")
        self.click("Use This Table", "label")
        self.saved("swamp", 1)
        self.show_pane("List", "Au & <Ober>")
        self.quit()


if __name__ == "__main__":
    unittest.main()
