"""Game night: hidden forces, the clock, handouts and the guided battle."""
import subprocess
import unittest

from gi.repository import Gio, GLib

from secrets_planted import BRIEFING, MARK, RESERVE, plant
from window import WindowTest, xdotool

BLUE = "Team Anvil"
RED = "Soviet Forward Detachment"
INHIBIT_IDLE = 8
SESSION = """
<node><interface name="org.gnome.SessionManager">
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
    <arg type="u" direction="out"/>
  </method>
  <method name="RegisterClient">
    <arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface><interface name="org.freedesktop.portal.Inhibit">
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="a{sv}"/>
    <arg type="o" direction="out"/>
  </method>
  <method name="CreateMonitor">
    <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
  </method>
</interface><interface name="org.freedesktop.portal.Request">
  <method name="Close"/>
</interface></node>"""


class Night(WindowTest):
    def everything_readable(self):
        nodes = self.nodes()
        places = [node.place for node in nodes]
        return " ".join([node.name for node in nodes] + [
            text or "" for text in self.bus.read_all(places, "Description")])

    def assert_no_secrets(self):
        self.assertNotIn(MARK, self.settled(self.everything_readable, "calm"))

    def take_screen(self, side):
        self.see(f"Hand Over to {side}")
        self.assert_no_secrets()
        self.key("Return")
        self.see(f"View of {side}")

    def start_in_secret(self, way):
        path = self.example("crossing")
        plant(path)
        self.launch(path)
        self.click("Forces", "page tab")
        self.see(RESERVE)
        self.click("Battle", "page tab")
        self.click("Hidden forces", "label")
        self.start_battle(way)
        return path

    def test_one_side_finds_nothing_of_the_other_s(self):
        path = self.start_in_secret("On the map")
        self.take_screen(RED)
        self.see(RESERVE)
        self.key("ctrl+b")
        self.find(f"Secret Briefing: {RED} Only", "label").press()
        self.see(BRIEFING)
        self.key("Escape")

        self.until(lambda: "Briefing" not in self.names(), "it to close")
        self.key("ctrl+h")
        self.take_screen(BLUE)
        self.assert_no_secrets()
        self.key("alt+2", "ctrl+z")
        self.see("Only the referee’s view can undo")
        self.assert_no_secrets()

        self.key("F8")
        self.see("Turn 1 of 6 · Command")
        self.assert_no_secrets()
        self.key("ctrl+w")
        self.until(lambda: "Full Screen" not in self.names(), "it to close")
        self.quit()

        self.launch(path)
        self.see(f"Hand Over to {RED}")
        self.assert_no_secrets()
        self.quit()

    def test_the_waiting_side_gets_the_screen_to_fire_back(self):
        self.start_in_secret("On the map")
        for side, phase in [(RED, "Command"), (BLUE, "Overwatch First"),
                            (RED, "Movement"), (BLUE, "Overwatch Last"),
                            (RED, "Fire"), (BLUE, "Fire")]:
            self.see(f"Hand Over to {side}")
            self.key("Return")
            self.end_phases(phase)
        self.see(f"Turn 1 · {BLUE} · Command")
        self.see(f"View of {BLUE}")
        self.quit()

    def test_on_the_table_only_plotting_is_secret(self):
        self.start_in_secret("On the table")
        self.take_screen(RED)
        self.key("alt+y")
        self.see("Cancel Barrage 1")
        self.key("ctrl+shift+Return")
        self.see("End Movement Phase")
        self.see("What both sides see")
        self.assert_no_secrets()
        self.quit()

    def test_the_clock_stops_for_overwatch_and_calls_time(self):
        self.launch(self.example())
        self.click("Battle", "page tab")
        self.click("Turn clock", "label")
        self.start_battle()
        self.see("1:00")
        self.key("ctrl+shift+Return")
        self.see("5:00")
        self.key("ctrl+k")
        self.see("4:5")

        self.key("a", "k", "1")
        self.see("Stopped for dice")
        self.key("n")
        self.until(lambda: "Stopped for dice" not in self.names(), "the clock")

        self.click("Turn Clock")
        self.see("Seconds for movement")
        self.key("Tab", "Tab", "ctrl+a", "1", "Tab", "Escape")
        self.see("Time is up")
        self.key("ctrl+t")
        self.until(lambda: "Time is up" not in self.names(), "the time-out")
        self.quit()
        self.assertIn('moving="1" time-out="300" second-time-outs="1"',
                      (self.folder / "club.phaseline").read_text())

    def test_the_screen_stays_on_during_a_battle(self):
        """GTK 4.8 asks the session manager, and 4.22 the portal."""
        calls = []

        def answer(bus, sender, path, interface, method, arguments, call):
            calls.append((method, *arguments.unpack()))
            if method in ("Uninhibit", "Close"):
                call.return_value(None)
            elif method == "Inhibit" and "portal" not in interface:
                call.return_value(GLib.Variant("(u)", (5,)))
            else:
                call.return_value(GLib.Variant("(o)", ("/request",)))

        def heard():
            GLib.MainContext.default().iteration(False)
            return calls

        session = Gio.bus_get_sync(Gio.BusType.SESSION)
        for path, interface in zip(
                ["/org/gnome/SessionManager",
                 "/org/freedesktop/portal/desktop", "/request"],
                Gio.DBusNodeInfo.new_for_xml(SESSION).interfaces):
            session.register_object(path, interface, answer)
        for name in ["org.gnome.SessionManager",
                     "org.freedesktop.portal.Desktop"]:
            self.addCleanup(
                Gio.bus_unown_name,
                Gio.bus_own_name_on_connection(session, name, 0, None, None))

        self.launch(self.example(), GDK_DEBUG="gl-disable,portals")
        self.start_battle()
        self.until(lambda: any(call[0] == "Inhibit" and INHIBIT_IDLE in call
                               for call in heard()), "inhibiting")
        self.key("ctrl+z")
        self.until(lambda: ("Uninhibit", 5) in heard() or ("Close",) in calls,
                   "its end")
        self.quit()

    def test_handouts_are_previewed_and_exported(self):
        output = self.folder / "pack.pdf"
        # GTK's own file chooser leaks.
        self.launch(self.example(), ASAN_OPTIONS="detect_leaks=0")
        self.key("ctrl+p")
        self.see("Page 1")
        self.click("Labels, Markers and Templates", "label")
        self.see("16 pages")
        self.key("alt+e")
        self.until(lambda: "Export the" in xdotool(
            "getactivewindow", "getwindowname"), "the file chooser")
        self.key("ctrl+a")
        self.type(f"{output}\n")
        self.see("The handouts are saved")
        self.until(lambda: xdotool("getactivewindow", "getwindowname")
                   .strip() == "Handouts", "the focus")
        self.key("Escape")
        self.until(lambda: "The handouts are saved" not in self.names(),
                   "the toast to go")
        self.key("Escape")
        self.until(lambda: "Page 1" not in self.names(), "it to close")
        text = subprocess.check_output(["pdftotext", output, "-"], text=True)
        self.assertIn("What Kills What", text)
        self.assertNotIn("Base Labels", text)
        self.quit()

    def test_the_first_battle_teaches_its_four_steps(self):
        self.launch()
        self.click("Learn to Play", "label")
        self.see("Step 1 of 4: Move")
        self.assertNotIn("Picket", self.names())
        left, top, width, height = self.bounds("Map")
        self.key("a")
        self.drag((left + width * 0.14, top + height * 0.55),
                  (left + width * 0.38, top + height * 0.55))
        self.see("Step 2 of 4: Spot")
        self.see("Spotted: P/1")

        self.key("ctrl+z")
        self.see("That step showed something hidden")
        self.end_phases("Movement")
        self.see("Step 3 of 4: Fire")
        self.key("a", "p", "Return")
        self.see("Step 4 of 4: Check")
        self.end_phases("Fire")
        self.see("That Is a Turn")
        self.quit()


if __name__ == "__main__":
    unittest.main()
