"""Drives the real window: AT-SPI finds things, and xdotool clicks them."""
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

PATIENCE = int(os.environ.get("PAT", 60))
STARTER = "The Road to Altenfeld"


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], check=True,
                          capture_output=True, text=True).stdout


def cli(*words):
    return json.loads(subprocess.check_output(
        [os.environ["PHASELINE_CLI"], *words, "--json"]))


def descendants(node):
    for child in node:
        if child is not None:
            yield child
            yield from descendants(child)


class WindowTest(unittest.TestCase):
    """Any GTK warning aborts the program, and so fails the test."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.program = None
        self.inputs = 0
        self.addCleanup(self.kill)

    def example(self):
        path = self.folder / "club.phaseline"
        cli("example", "starter", "-o", path)
        return path

    def launch(self, *arguments):
        leaks = Path(__file__).with_name("leaks.supp")
        self.program = subprocess.Popen(
            [os.environ["PHASELINE"], *arguments],
            env={**os.environ, "XDG_DATA_HOME": str(self.folder),
                 "G_DEBUG": "fatal-warnings",
                 "LSAN_OPTIONS": f"suppressions={leaks}"})
        self.find("Main Menu")
        self.until(lambda: subprocess.run(
            ["xdotool", "getactivewindow"], capture_output=True,
            check=False).returncode == 0, "the focus")

    def kill(self):
        if self.program is not None:
            self.program.kill()
            self.program.wait()

    def quit(self):
        self.key("ctrl+q")
        self.assertEqual(self.program.wait(PATIENCE), 0)

    def until(self, condition, wanted):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            self.assertIsNone(self.program.poll(), "the program has stopped")
            try:
                if result := condition():
                    return result
            except GLib.Error:
                pass  # A widget went away while it was being read.
            time.sleep(0.05)
        raise AssertionError(f"Waited for {wanted}, but saw {self.names()}")

    def nodes(self):
        while GLib.MainContext.default().iteration(False):
            pass
        for program in pyatspi.Registry.getDesktop(0):
            if program and program.get_process_id() == self.program.pid:
                program.clear_cache()
                yield from descendants(program)

    def names(self):
        return [node.name for node in self.nodes() if node.name]

    def find(self, name, role=None):
        """The last one, since a popover or a dialog comes after its owner."""
        return self.until(lambda: [
            node for node in self.nodes() if node.name == name
            and role in (None, node.getRoleName())], repr(name))[-1]

    def see(self, text):
        return self.until(
            lambda: [name for name in self.names() if text in name],
            repr(text))[0]

    def bounds(self, name, role=None):
        """Where it is on the screen, once it has stopped moving."""
        seen = []

        def settled():
            box = self.find(name, role).queryComponent().getExtents(
                pyatspi.WINDOW_COORDS)
            seen.append((box.x, box.y, box.width, box.height))
            return box.width > 0 and seen[-2:-1] == seen[-1:]

        self.until(settled, f"{name} to be laid out")
        frame = dict(line.split("=") for line in xdotool(
            "getactivewindow", "getwindowgeometry", "--shell").split())
        x, y, width, height = seen[-1]
        return x + int(frame["X"]), y + int(frame["Y"]), width, height

    def click_at(self, x, y, button=1):
        self.inputs += 1
        xdotool("mousemove", int(x), int(y), "sleep", 0.05, "click", button)

    def click(self, name, role=None):
        x, y, width, height = self.bounds(name, role)
        self.click_at(x + width / 2, y + height / 2)

    def key(self, *keys):
        self.inputs += len(keys)
        xdotool("key", "--delay", 40, *keys)

    def start_battle(self, way="On the table"):
        self.click("Battle", "page tab")
        self.click(way, "label")
        self.click("Start Battle")

    def assert_stand(self, name, state):
        self.until(
            lambda: state in self.find(name, "push button").description,
            f"{name} to be {state}")
