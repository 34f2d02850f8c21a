"""Opening and saving in the window."""
import unittest

from window import STARTER, WindowTest, cli, xdotool


class Files(WindowTest):
    def test_a_crash_in_mid_roll_loses_nothing(self):
        path = self.example()
        self.launch(path)
        self.start_battle()
        self.see("Turn 1 of 8")
        self.end_phases("Command")
        self.key("a", "1", "k", "1", "2")
        self.until(lambda: "<answer " in path.read_text(), "the autosave")
        self.kill()

        self.launch(path)
        self.see("Penetration: 10 dice")
        self.key("6")
        self.assert_stand("K/1", "Destroyed")
        self.quit()

    def test_a_newer_file_is_explained_and_left_alone(self):
        path = self.example()
        newer = path.read_text().replace('version="1">', 'version="9">')
        path.write_text(newer)
        self.launch(path)
        self.see("format version 9")
        self.click("Back", "label")
        self.until(lambda: "Back" not in self.names(), "the dialog to go")
        self.quit()
        self.assertEqual(path.read_text(), newer)

    def test_a_draft_can_be_given_a_name(self):
        path = self.folder / "named.phaseline"
        # GTK's own file chooser leaks.
        self.launch(ASAN_OPTIONS="detect_leaks=0")
        self.click(f"Start “{STARTER}”", "label")
        self.see("Saved as a draft")
        self.key("ctrl+s")
        self.until(lambda: xdotool("getactivewindow", "getwindowname")
                   .startswith("Save Campaign As"), "the file chooser")
        self.key("ctrl+a")
        xdotool("type", "--delay", 30, path.with_suffix(""))
        self.key("Return")
        self.see("Every change from now on")
        self.quit()

        self.assertEqual(cli("status", path)["title"], STARTER)
        self.assertEqual(list(self.folder.glob("phaseline/drafts/*")), [])

    def test_names_are_not_markup(self):
        path = self.example()
        path.write_text(path.read_text()
                        .replace("Alpha Company", "A &amp; B &lt;Coy&gt;")
                        .replace('"A/1"', '"&lt;b&gt;1"')
                        .replace("Task Force Sabre", "R&amp;D_1")
                        .replace("Screen at", "&lt;i&gt; at"))
        self.launch(path)
        self.click("Forces", "page tab")
        self.click("Expand A & B <Coy>")
        self.click("<b>1", "label")
        self.see("A & B <Coy> · R&D_1")
        self.click("Scenarios", "page tab")
        self.see("<i> at Hohenrode")
        self.start_battle()
        self.see("Turn 1 of 8")
        self.end_phases("Command")
        self.key("a", "k", "1", "n")
        self.see("A & B <Coy> (3) fires at K/1")
        self.quit()


if __name__ == "__main__":
    unittest.main()
