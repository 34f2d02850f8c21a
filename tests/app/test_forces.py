"""Building and rearranging forces."""
import unittest
import xml.etree.ElementTree as ET

from window import WindowTest, cli, xdotool

SHEET = "unit;type;count\nGuards & <Co>;Chieftan;4\nScouts;scimitar;2"


class Forces(WindowTest):
    def start_afresh(self):
        self.launch()
        self.click("Build Your Own Forces", "label")
        self.see("No Forces Yet")

    def choose(self, row, steps):
        """Moves a drop-down's choice that many places on."""
        x, y, width, height = self.bounds(row, "combo box")
        self.click_at(x + width / 2, y + height / 2)
        self.key(*["Down"] * steps, "Return")

    def accept(self):
        self.key("ctrl+Return")
        self.until(lambda: "Cancel" not in self.names(), "the dialog to go")

    def centre(self, name):
        """Of the first label with that text, which is the tree's."""
        self.find(name, "label")
        x, y, width, height = self.place(next(
            node for node in self.nodes(self.find("Order of battle"))
            if node.name == name))
        return x + width / 2, y + height / 2

    def saved(self):
        self.quit()
        path, = (self.folder / "phaseline/drafts").iterdir()
        return path, {
            unit["name"]: [stand["type"] for stand in unit["stands"]]
            for side in cli("status", path)["sides"] for unit in side["units"]}

    def test_a_1985_bmp_regiment_takes_a_tank_battalion(self):
        self.start_afresh()
        self.click("Choose from the Army Lists…", "label")
        self.choose("Army", 1)
        self.choose("Formation", 1)
        self.choose("BMP", 2)
        self.see("New: 64 stands")
        self.accept()

        self.click_at(*self.centre("2nd Rifle Battalion"))
        self.key("alt+r")
        self.see("New: 6 stands")
        self.choose("Unit", 2)
        self.see("New: 9 stands")
        self.accept()
        self.see("2nd Tank Battalion")
        self.assertFalse([name for name in self.names() if "warning" in name])

        self.key("ctrl+d")
        self.see("Soviet Army list, Cross-Attachments: BMP Motor Rifle "
                 "Regiment has taken 1 unit without giving up a combat unit")
        self.key("ctrl+z")

        path, units = self.saved()
        self.assertEqual(ET.parse(path).find("campaign").get("year"), "1985")
        self.assertEqual(cli("check", path)["warnings"], [])
        self.assertEqual(units["1st Rifle Battalion"],
                         ["bmp-1"] * 9 + ["soviet-infantry"] * 9)
        self.assertEqual(units["2nd Tank Battalion"], ["t-80b"] * 9)
        self.assertEqual(sum(map(len, units.values())), 64 - 20 + 9)

    def test_pasting_dragging_and_editing(self):
        self.start_afresh()
        self.key("alt+a", "i")
        self.click("Notes", "text")
        self.type(SHEET)
        self.key("ctrl+a", "ctrl+c")
        self.click_at(*self.centre("New Side"))
        self.key("ctrl+v")
        self.see("Row 2: There is no type “Chieftan”. Nearest matches: "
                 "Chieftain (chieftain)")
        self.key("Escape")

        self.click("Notes", "text")
        self.key("ctrl+a")
        self.type(SHEET.replace("Chieftan", "Chieftain"))
        self.key("ctrl+a", "ctrl+c")
        self.click_at(*self.centre("New Side"))
        self.key("ctrl+v")
        self.see("New: 6 stands")
        self.accept()

        self.click_at(*self.centre("Guards & <Co>"))
        self.key("Right", "Down", "shift+Down")
        self.click("Quality: Elite")
        self.drag(self.centre("G/1"), self.centre("Scouts"))
        self.see("2 × Scimitar · 2 × Chieftain")

        self.click_at(*self.centre("G/3"))
        self.key("F2")
        self.type("Bess")
        # Within one frame, so the deleted line has to pass the focus on.
        xdotool("key", "--delay", 0,
                "Return", "Down", "Delete", "ctrl+z", "ctrl+z")
        self.click_at(*self.centre("G/3"))
        self.key("Insert")
        self.see("How many")
        self.type("striker")
        self.see("Striker, 19")
        self.key("Return")
        self.see("1 × Striker")

        path, units = self.saved()
        self.assertEqual(units, {
            "Guards & <Co>": ["chieftain", "chieftain", "striker"],
            "Scouts": ["scimitar", "scimitar", "chieftain", "chieftain"]})
        self.assertEqual(
            [stand.get("name") for stand in ET.parse(path).iter("stand")
             if stand.get("quality") == "elite"], ["G/1", "G/2"])


if __name__ == "__main__":
    unittest.main()
