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

    def test_a_file_that_changes_outside_is_not_overwritten(self):
        path = self.example()
        self.launch(path)
        cli("example", "heath", "-o", path)
        theirs = path.read_bytes()
        self.see("Something else has changed this campaign’s file")
        self.start_battle()
        self.see("Turn 1 of 8")
        self.until(lambda: list(self.folder.glob("**/*_unsaved_*")), "a copy")
        self.assertEqual(path.read_bytes(), theirs)

        self.click("Load That Version")
        self.see("Two Bridges on the Heath")
        self.quit()

    def test_backups_are_restored_and_offered_for_a_damaged_file(self):
        path = self.example()
        self.launch(path)
        self.start_battle()
        self.see("Turn 1 of 8")
        self.quit()

        path.write_bytes(path.read_bytes()[:5000])
        self.launch(path)
        self.see("Its newest good backup is from")
        self.find("Restore Backup", "label").press()
        self.see("Turn 1 of 8")

        self.click("Main Menu")
        self.see("Backups")
        self.key("u")
        self.click("Restore: Before battle 1")
        self.see("How Will You Play?")
        self.quit()
        self.assertNotIn("<battle ", path.read_text())

    def test_a_folder_that_cannot_be_written_to_gives_a_warning(self):
        path = self.folder / "stick" / "club.phaseline"
        path.parent.mkdir()
        self.example().rename(path)
        self.launch(path)
        path.parent.rename(self.folder / "gone")
        self.start_battle()
        self.see("Your changes are not being saved")
        self.find("Save As…", "push button")

        path.parent.mkdir()
        self.end_phases("Command")
        self.until(path.exists, "the next save")
        self.quit()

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
