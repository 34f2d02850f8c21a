"""Playing on the table, and by result only."""
import random
import re
import unittest
import xml.etree.ElementTree as ET

from window import WindowTest

INPUT_LIMIT = 150

# Two companies that bring the starter's last battle up to 72 stands.
SPARE_TANKS = [*range(43, 52), *range(33, 42)]

# What the players can see on the table: where each unit stands, and then
# each attack as firer, target and range.
COVER = {"a": "Open", "d": "Open", "b": "Open", "g": "Ridge", "m": "Ridge",
         "k": "Open", "t": "Light woods", "r": "Open"}
OVERWATCH = ["g4 a3 Long", "g5 a2 Long", "r1 b1 Effective"]
FIRE = ["a1 g1 Effective", "a2 g2 Effective", "a3 g6 Effective",
        "b1 t1 Effective", "b2 t2 Effective", "b3 r1 Short",
        "b4 t4 Effective", "b5 t5 Effective", "b6 t6 Effective",
        "c1 t3 Long", "c2 r2 Long", "d1 m1 Effective", "d2 m2 Effective",
        "d3 m3 Effective", "e1 k1 Effective", "e2 k2 Effective",
        "e3 k3 Effective"]
ASSAULT = [("What became of V/1?", "d"), ("What became of V/2?", "f"),
           ("What became of C/1?", "n"), ("What became of C/2?", "n"),
           ("What became of C/3?", "d"), ("Passenger’s check", "f")]


class Table(WindowTest):
    def open_largest_battle(self):
        path = self.example()
        tree = ET.parse(path)
        for scenario in [*tree.findall("scenario")[:2], tree.find("course")]:
            tree.getroot().remove(scenario)
        soviets = tree.findall("scenario/force")[1]
        after = list(soviets).index(soviets.find("place[@stand='58']")) + 1
        soviets[after:after] = [
            ET.Element("place", stand=str(stand), x=str(9000 + 3100 * i),
                       y="5600", facing="1800")
            for i, stand in enumerate(SPARE_TANKS)]
        self.assertGreaterEqual(len(tree.findall(".//place")), 70)
        tree.write(path, encoding="utf-8")
        self.launch(path)
        self.start_battle()
        self.see("Turn 1 of 10")
        self.assistant = self.find("Assistant")

    def snapshot(self):
        return self.settled(lambda: self.names(self.assistant), "the form")

    def roll_dice(self, dice):
        """Rolls whatever is asked, and gives each roll's outcome."""
        while True:
            names = self.snapshot()
            prompts = [index for index, name in enumerate(names)
                       if re.search(" rolls (for|against) ", name)]
            if not prompts:
                return
            asked = names[prompts[-1] + 1:]
            count, needs = re.search(r"(\d+) di\w+, (\d)?", asked[0]).groups()
            faces = [dice.randint(1, 6) for _ in range(int(count))]
            made = sum(face >= int(needs or 7) for face in faces)
            if "Passed" in asked:
                self.key("p" if made else "f")
            elif "Missed" in asked:
                self.key("y" if made else "n")
            elif "Best die" in asked or "Face" in asked:
                self.key(str(max(faces)))
            else:
                self.key(str(made))

    def is_down(self, name):
        return self.find(name, within=self.assistant).is_pressed()

    def attack(self, line, dice):
        firer, target, band = line.split()
        if not any(name.startswith(f"Mark {firer[0].upper()}/{firer[1]} ")
                   for name in self.snapshot()):
            self.key(*firer)
        self.key(*target)
        self.see(f"→ {target[0].upper()}/{target[1]}", self.assistant)

        if "Range" in self.snapshot():
            if not self.is_down(f"Range: {band}"):
                self.key("r" if band == "Long" else "shift+r")
                self.snapshot()
            if not self.is_down(f"Range: {band}"):
                self.click(f"Range: {band}")
        while COVER[target[0]] not in self.snapshot():
            self.key("c")
        self.roll_dice(dice)

    def land_barrage(self, dice):
        """It comes in the enemy's turn, the rest of which is not counted."""
        inputs = self.inputs
        while "Land Barrage" not in self.snapshot():
            self.key("ctrl+Return")
        self.inputs = inputs

        self.key(*"g789", "Return")
        self.roll_dice(dice)
        self.end_phases("Artillery")
        self.roll_dice(dice)
        self.see("Turn 2 of 10")

    def assault(self):
        """Three carriers beat two, and one is lost with its passengers."""
        self.key("c", "alt+c", *"v12", "alt+e", "Return")
        for question, key in ASSAULT:
            self.see(question, self.assistant)
            self.key(key)

    def test_a_turn_is_quicker_than_paper(self):
        """Outside the assault every roll is entered, although one key could
        give each attack's result."""
        dice = random.Random(1)
        self.open_largest_battle()
        self.inputs = 0

        self.key("w", "alt+b", "Return", "alt+y")
        self.see("End Command Phase")
        self.key("ctrl+shift+Return")
        self.see("End Movement Phase")
        self.key("a", "space", "shift+space", "b", "alt+i")
        self.assault()
        self.key("Escape")
        for line in OVERWATCH:
            self.attack(line, dice)
        self.key("ctrl+Return")
        self.roll_dice(dice)
        self.key("ctrl+Return")
        for line in FIRE:
            self.attack(line, dice)
        self.key("ctrl+Return")
        self.roll_dice(dice)

        self.see("Turn 1 of 10 · Soviet Tank Regiment")
        self.land_barrage(dice)
        print(f"{self.inputs} inputs for {len(OVERWATCH + FIRE)} attacks")
        self.assertLessEqual(self.inputs, INPUT_LIMIT)
        self.quit()
        fired = ET.parse(self.folder / "club.phaseline").findall(".//attacked")
        self.assertEqual(len(fired), 20)

    def test_marks_undo_and_the_referee(self):
        self.launch(self.example())
        self.start_battle()
        self.see("Turn 1 of 8")

        self.end_phases("Command")
        self.key("b", "4", "alt+p", "Left", "alt+m")
        self.assert_stand("B/4", "Pinned")
        self.assert_stand("B/3", "Out of missiles")

        self.key("a", "k", "1")
        self.see("To hit: 9 dice, 4+")
        self.key("t", *"445", "Return")
        self.see("This roll has 9 dice, and you typed 3")
        self.key("Escape", "d")
        self.assert_stand("K/1", "Destroyed")
        self.key("ctrl+z")
        self.assert_stand("K/1", "Green")
        self.key("ctrl+shift+z")
        self.assert_stand("K/1", "Destroyed")

        self.key("Escape", "k", "2", "a", "1")
        self.see("K/2 must wait for its own Fire Phase (§3.2)")
        self.key("o", "n")
        self.see("The referee overrules §3.2")

        self.click("Alpha Company (3) fires at K/1: Gun", "label")
        self.assert_stand("K/1", "Green")
        self.click("Back to Now")
        self.assert_stand("K/1", "Destroyed")
        self.quit()

    def test_dropping_to_result_only(self):
        self.launch(self.example())
        self.start_battle()
        self.see("Turn 1 of 8")
        self.key("k", "1", "alt+d", "alt+r")
        self.see("Drop to Result Only")
        self.key("r")

        self.see("Task Force Sabre wins, 13 to 0")
        self.click("A/1: Destroyed")
        self.click("A/2: Removed")
        self.click("Hohenrode: Soviet Tank Regiment")
        self.click("Finish Battle")
        self.see("Aftermath of Screen at Hohenrode")
        self.see("Soviet Tank Regiment wins, 18 to 7")
        self.quit()


if __name__ == "__main__":
    unittest.main()
