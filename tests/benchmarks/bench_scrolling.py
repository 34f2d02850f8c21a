"""The processor time that scrolling takes with 5,000 stands and with 500."""
import os
import time
import unittest
from pathlib import Path

from window import WindowTest, cli, xdotool

TYPES = ["m1a1", "m2a2", "us-infantry", "t-80u", "bmp-2"]
STEPS = 150
MOST_GROWTH = 1.5


class Scrolling(WindowTest):
    def processor_seconds(self):
        stat = Path(f"/proc/{self.program.pid}/stat").read_text().split()
        return (int(stat[13]) + int(stat[14])) / os.sysconf("SC_CLK_TCK")

    def rest(self):
        before = None
        while before != (before := self.processor_seconds()):
            time.sleep(0.5)
        return before

    def time_a_step(self, n_stands):
        sheet = self.folder / "roster.csv"
        path = self.folder / "roster.phaseline"
        sheet.write_text("formation,unit,type\n" + "".join(
            f"Battalion {i // 25},Company {i // 5},{TYPES[i % 5]}\n"
            for i in range(n_stands)))
        cli("roster", "import", sheet, "--year", "1991", "-o", path)

        # Walking the accessible tree would be most of the work.
        self.launch(path, wait=False, GTK_A11Y="none")
        self.rest()
        self.key("alt+2")
        self.click_at(400, 300)
        self.key("ctrl+a", "Right", "Escape")
        start = self.rest()
        xdotool("click", "--repeat", STEPS, "--delay", 60, 5)
        seconds = self.rest() - start
        self.quit()
        return 1000 * seconds / STEPS

    def test_ten_times_the_stands_scroll_as_easily(self):
        small, large = self.time_a_step(500), self.time_a_step(5000)
        print(f"A wheel step: {small:.1f} ms with 500 stands, and "
              f"{large:.1f} ms with 5,000, or {large / small:.2f} times")
        self.assertLessEqual(large / small, MOST_GROWTH)


if __name__ == "__main__":
    unittest.main()
