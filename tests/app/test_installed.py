"""An installed Phaseline. build-aux/test-install runs this, not meson."""
import os
import subprocess
import unittest
from pathlib import Path

from window import STARTER, WindowTest, cli

APP_ID = "io.github.phaseline.Phaseline"
SHARE = Path(os.environ["PHASELINE"]).parents[1] / "share"


class Installed(WindowTest):
    def test_the_command_line_plays_a_battle(self):
        after = self.folder / "after.phaseline"
        cli("play", self.example(), "--seed", "1", "-o", after)
        self.assertEqual(cli("status", after)["battles_fought"], 1)

    def test_the_window_needs_nothing_from_the_environment(self):
        self.launch()
        self.click(f"Start “{STARTER}”", "label")
        self.see("Saved as a draft")
        self.start_battle()
        self.see("Turn 1 of 8")
        self.quit()

    def test_the_desktop_opens_a_campaign_with_it(self):
        # gio returns at once, but the pipe lasts as long as what it starts.
        self.program = subprocess.Popen(
            ["sh", "-c", 'gio open "$0" | cat', self.example()],
            env={**os.environ, "XDG_DATA_DIRS": f"{SHARE}:/usr/share"})
        self.start_battle()
        self.see("Turn 1 of 8")
        self.quit()

    def test_the_icons_metainfo_and_man_pages_are_in_place(self):
        for pattern in [f"icons/hicolor/scalable/apps/{APP_ID}.svg",
                        f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
                        f"metainfo/{APP_ID}.metainfo.xml",
                        "man/man1/phaseline.1*", "man/man1/phaseline-cli.1*"]:
            self.assertTrue(list(SHARE.glob(pattern)), pattern)


if __name__ == "__main__":
    unittest.main()
