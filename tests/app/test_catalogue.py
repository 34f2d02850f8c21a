"""The catalogue in the window."""
import unittest

from window import WindowTest, xdotool


class Catalogue(WindowTest):
    def type(self, text):
        xdotool("type", "--delay", 30, text)

    def test_compare_change_and_update_the_campaign(self):
        path = self.example()
        self.launch(path)
        self.key("F10")
        self.see("Catalogue")
        self.key("l")
        self.until(lambda: xdotool("getactivewindow", "getwindowname")
                   .startswith("Catalogue"), "the catalogue")

        self.type("t80u")
        self.see("44, estimated")
        self.key("alt+c")
        self.see("Comparing T-80U")
        self.type("m1a1")
        self.see("Chance to kill M1A1")
        self.see("93%")

        self.key("Escape")
        self.see("87, estimated")
        self.key("alt+e")
        self.see("Edit Type")
        self.key("Tab")
        self.type("14q")
        self.see("Move cannot be “14q”")
        self.key("BackSpace", "t", "Return")
        self.see("keeps its own figures for M1A1")
        self.assertIn('move="14t"',
                      (self.folder / "phaseline/types.xml").read_text())
        self.assertNotIn('move="14t"', path.read_text())

        self.key("alt+p")
        self.until(lambda: 'move="14t"' in path.read_text(), "the update")
        self.key("Escape")
        self.until(lambda: not xdotool("getactivewindow", "getwindowname")
                   .startswith("Catalogue"), "the main window")
        self.key("ctrl+z")
        self.quit()
        self.assertNotIn('move="14t"', path.read_text())


if __name__ == "__main__":
    unittest.main()
