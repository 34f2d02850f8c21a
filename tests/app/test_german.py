"""The window under a German locale."""
import unittest

from german import make_locale
from window import WindowTest, xdotool

SCREEN = 1366, 768


class German(WindowTest):
    def launch_in_german(self, file):
        self.launch(file, wait=False, **make_locale(self.folder))
        self.find("Hauptmenü")

    def assert_fits(self):
        frame = dict(line.split("=") for line in xdotool(
            "getactivewindow", "getwindowgeometry", "--shell").split())
        self.assertLessEqual(int(frame["WIDTH"]), SCREEN[0])
        self.assertLessEqual(int(frame["HEIGHT"]), SCREEN[1])

    def visit(self, page, text):
        self.click(page, "page tab")
        self.see(text)
        self.assert_fits()

    def attack(self, *phases):
        for phase in phases:
            self.see(phase)
            self.key("ctrl+Return")
        self.key("k", "1", "a", "1", "2", "6")

    def test_the_pages_fit_and_a_battle_reopens_in_english(self):
        file = self.example()
        self.launch_in_german(file)
        self.visit("Kampagne", "Rangliste")
        self.visit("Truppen", "64 Basen")
        self.visit("Szenarien", "3 Punkte fürs Halten am Ende")
        self.visit("Gefecht", "Wie wollen Sie spielen?")

        self.click("Gefecht beginnen")
        self.attack("Führungsphase beenden", "Overwatch I beenden",
                    "Bewegungsphase beenden", "Overwatch II beenden")
        self.see("K/1 feuert auf A/1: Kanone")
        self.see("Trefferwurf, A/1 (2 Würfel, 5+): Treffer 2")
        self.see("A/1 wird vernichtet")
        self.assert_fits()
        self.quit()

        # What was saved holds no German: in English it tells the same story.
        self.launch(file)
        self.see("To hit, A/1 (2 dice, 5+): Hits 2")
        self.quit()

    def test_force_on_force_has_german_dice(self):
        self.launch_in_german(self.example("blocks"))
        self.click("Gefecht", "page tab")
        self.click("Gefecht beginnen")
        self.see("Overwatch-Phase beenden")
        self.key("ctrl+Return")
        self.see("Aktivierungen beenden")
        self.key("a", "g")
        self.see("Feuerkraft: 8W8")
        self.assert_fits()
        self.quit()


if __name__ == "__main__":
    unittest.main()
