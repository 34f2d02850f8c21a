"""Drives the real window: AT-SPI finds things, and xdotool clicks them."""
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from accessibility import Bus

PATIENCE = 60
BORDER = 5  # of the window, which AT-SPI leaves out of its positions
SCREEN = 1366, 768
STARTER = "The Road to Altenfeld"

# GLib drops its first table of quarks, on purpose, when it makes the 2049th.
# No suppression can name that without unwinding every stack the slow way.
QUARK_LEAK = ("SUMMARY: AddressSanitizer: 16384 byte(s) leaked "
              "in 1 allocation(s).")


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], check=False,
                          capture_output=True, text=True).stdout


def cli(*words):
    return json.loads(subprocess.check_output(
        [os.environ["PHASELINE_CLI"], *words, "--json"]))


class Timeout(AssertionError):
    """What was waited for did not come, though the program is running."""


def with_second_try(test):
    """On a busy machine a click can land while its control is moving.

    A crash, a warning or a wrong value gets no second try.
    """
    def run(self):
        try:
            test(self)
        except Timeout as timeout:
            print(f"Trying {self.id()} again. {str(timeout)[:200]}")
            self.doCleanups()
            self.setUp()
            test(self)

    return run


class WindowTest(unittest.TestCase):
    """Any GTK warning aborts the program, and so fails the test."""

    def __init_subclass__(cls):
        super().__init_subclass__()
        for name, test in list(vars(cls).items()):
            if name.startswith("test_"):
                setattr(cls, name, with_second_try(test))

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.bus = Bus()
        self.program = None
        self.inputs = 0
        self.addCleanup(self.kill)

    def tearDown(self):
        """Whatever a test has seen, a screen reader could name."""
        self.assertEqual(self.bus.nameless, set())

    def example(self, name="starter"):
        path = self.folder / "club.phaseline"
        cli("example", name, "-o", path)
        return path

    def launch(self, *arguments, wait=True, **environment):
        self.program = subprocess.Popen(
            [os.environ["PHASELINE"], *arguments],
            env={**os.environ, "XDG_DATA_HOME": str(self.folder),
                 "LSAN_OPTIONS": os.environ.get("LSAN_OPTIONS", "")
                 + f":log_path={self.folder}/sanitizer",
                 "G_DEBUG": "fatal-warnings", **environment})
        if wait:
            self.find("Main Menu")
        self.until(lambda: xdotool("getactivewindow"), "the focus")

    def kill(self):
        if self.program is not None:
            self.program.kill()
            self.program.wait()
        print(self.take_sanitizer_report(), end="")

    def take_sanitizer_report(self):
        logs = list(self.folder.glob("sanitizer.*"))
        report = "".join(log.read_text() for log in logs)
        for log in logs:
            log.unlink()
        return report

    def quit(self):
        self.key("ctrl+q")
        status = self.program.wait(PATIENCE)
        report = self.take_sanitizer_report()
        self.assertEqual(status, int(QUARK_LEAK in report), report)

    def until(self, condition, wanted):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            self.assertIsNone(self.program.poll(), "the program has stopped")
            if result := condition():
                return result
            time.sleep(0.05)
        raise Timeout(f"Waited for {wanted}, but saw {self.names()}")

    def settled(self, look, wanted):
        """What look() gives, once it gives the same twice running."""
        seen = []

        def repeats():
            seen.append(look())
            return seen[-2:-1] == seen[-1:] and seen[-1]

        return self.until(repeats, wanted)

    def nodes(self, within=None):
        return self.bus.descendants(
            [within.place] if within else self.bus.programs())

    def names(self, within=None):
        return [node.name for node in self.nodes(within)]

    def find(self, name, role=None, within=None):
        """The last one that has been laid out."""
        return self.until(lambda: [
            node for node in self.nodes(within) if node.name == name
            and role in (None, node.role()) and node.extents()[2] > 0],
            repr(name))[-1]

    def see(self, text, within=None):
        self.until(lambda: any(text in name for name in self.names(within)),
                   repr(text))

    def bounds(self, name, role=None):
        return self.place(self.find(name, role))

    def place(self, node):
        x, y, width, height = self.settled(
            node.extents, f"{node.name} to stop moving")
        frame = dict(line.split("=") for line in self.until(
            lambda: xdotool("getactivewindow", "getwindowgeometry", "--shell"),
            "the focus").split())
        self.assertLessEqual(int(frame["WIDTH"]), SCREEN[0], node.name)
        self.assertLessEqual(int(frame["HEIGHT"]), SCREEN[1], node.name)
        # GTK 4.8 puts the window at 0. Later ones put it at minus its border,
        # and measure from there while still leaving the border out.
        left, top, _, _ = node.window().extents()
        return (x - 2 * left + int(frame["X"]), y - 2 * top + int(frame["Y"]),
                width, height)

    def click_at(self, x, y, button=1):
        self.inputs += 1
        xdotool("mousemove", int(x), int(y), "sleep", 0.05, "click", button)

    def click(self, name, role=None):
        x, y, width, height = self.bounds(name, role)
        self.click_at(x + width / 2, y + height / 2)

    def open_window(self, button, title, role=None):
        """A click is lost if the button moves as it lands, so it repeats."""
        self.click(button, role)
        retry = time.monotonic() + PATIENCE / 4

        def is_open():
            nonlocal retry
            name = xdotool("getactivewindow", "getwindowname")
            if title not in name and time.monotonic() > retry:
                retry = time.monotonic() + PATIENCE / 4
                self.click(button, role)
            return title in name

        self.until(is_open, repr(title))

    def key(self, *keys):
        self.inputs += len(keys)
        xdotool("key", "--delay", 40, *keys)

    def type(self, text):
        xdotool("type", "--delay", 20, text.replace("\n", "\r"))

    def start_battle(self, way="On the table"):
        self.click("Battle", "page tab")
        self.click(way, "label")
        self.click("Start Battle")

    def end_phases(self, *phases, verb="End"):
        for phase in phases:
            self.see(f"{verb} {phase} Phase")
            self.key("ctrl+Return")

    def measure_map(self):
        """Finds where the whole of a 72 by 48 inch table is drawn."""
        left, top, width, height = self.bounds("Map")
        self.scale = min((width - 44) / 72, (height - 52) / 48)
        border = BORDER + self.find("Map").window().extents()[0]
        self.centre = left + border + width / 2, top + border + height / 2 - 4

    def at(self, x, y):
        """The screen position of a point on the table, in inches."""
        return (self.centre[0] + (x - 36) * self.scale,
                self.centre[1] + (y - 24) * self.scale)

    def drag(self, start, end):
        xdotool("mousemove", *map(round, start), "sleep", 0.1, "mousedown", 1)
        for step in range(1, 5):
            xdotool("sleep", 0.05, "mousemove", *(
                round(a + (b - a) * step / 4) for a, b in zip(start, end)))
        xdotool("sleep", 0.1, "mouseup", 1)

    def assert_stand(self, name, state):
        stand = self.find(name, "push button")
        self.until(lambda: state in stand.description(), f"{name}: {state}")
