"""What takes a pointer can be done without one, and any name can be shown."""
import unittest
from xml.etree import ElementTree

from window import WindowTest

NAMES = ["A & B <Coy>", "%s %n {stand}", "Рота «Жук»", "第一中隊", "W" * 300]


class Keyboard(WindowTest):
    def test_a_stand_is_dragged_with_the_arrow_keys(self):
        path = self.example("crossing")
        self.launch(path)
        self.start_battle("On the map")
        self.see("End Command Phase")
        self.key("Right")
        self.see("Mark A/1")
        self.key("F7")
        self.see("Arrows move, Space clicks")
        self.key("shift+space", "Left", "Left", "space")
        self.see("Overrule")
        self.key("o")
        self.see("A/1 moves")
        self.quit()

        tree = ElementTree.parse(path)
        start = tree.find("battle/opening")
        end = tree.findall("battle/order/moved")[-1]
        self.assertAlmostEqual(int(start.get("x")) - int(end.get("x")), 2000,
                               delta=20)

    def test_a_wood_is_drawn_with_the_arrow_keys(self):
        self.launch()
        self.click("Plan a Scenario", "label")
        self.find("Map")
        self.key("F7", "w", "space", "ctrl+Right", "space", "ctrl+Down",
                 "space", "Return")
        self.find("From left")
        self.quit()

        draft, = self.folder.glob("phaseline/drafts/*.phaseline")
        wood, = ElementTree.parse(draft).iterfind(".//feature")
        self.assertEqual(wood.get("terrain"), "heavy-woods")
        self.assertEqual(
            {tuple(round(int(part) / 1000) for part in point.split(","))
             for point in wood.get("points").split()},
            {(36, 24), (42, 24), (42, 30)})

    def test_odd_names_show_as_typed_on_every_page(self):
        path = self.example()
        tree = ElementTree.parse(path)
        for unit, name in zip(tree.findall("roster/side/unit"), NAMES):
            unit.set("name", name)
            unit.find("stand").set("name", f"{name}/1")
        tree.find("campaign").set("title", NAMES[4])
        tree.find("scenario").set("title", " ".join(NAMES))
        for side, name in zip(tree.findall("roster/side"), NAMES[::4]):
            side.set("name", f"{name} side")
        tree.write(path, encoding="UTF-8")

        self.launch(path)
        self.see(" ".join(NAMES))
        self.click("Forces", "page tab")
        for name in NAMES[:2]:
            self.find(name)
        self.click("Scenarios", "page tab")
        self.see(f"{NAMES[0]} side")
        self.click("Battle", "page tab")
        self.click("Start Battle")
        for name in NAMES[:2]:
            self.click(f"{name}/1", "push button")
            self.click("Mark Destroyed")
            self.see(f"The referee marks {name}/1: Destroyed")

        self.key("F8")
        self.see(f"{NAMES[4]} side: ")
        self.bounds("Full Screen")
        self.key("ctrl+w")
        self.until(lambda: "Full Screen" not in self.names(), "it to close")
        self.quit()


if __name__ == "__main__":
    unittest.main()
