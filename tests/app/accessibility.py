"""Reads a program's accessible tree over AT-SPI.

It asks for a whole level of the tree at once. One call at a time, as pyatspi
makes them, takes seconds for a window full of counters.
"""
import re

from gi.repository import Gio, GLib

ROOT = "/org/a11y/atspi/accessible/root"
NOWHERE = "/org/a11y/atspi/null"
ACCESSIBLE = "org.a11y.atspi.Accessible"
ROLES = {11: "combo box", 61: "text", 52: "spin button",
         29: "label", 37: "page tab", 43: "push button"}
# Check boxes and their menu items, combo boxes, menu items, page tabs,
# buttons of every kind, sliders, spin buttons and entries.
CONTROL_ROLES = {7, 8, 11, 35, 37, 43, 44, 45, 51, 52, 61, 62, 79}
# GTK 4.8 gives a control that has no name that of its class.
NO_NAME = re.compile(r"((Gtk|Adw|Pl)[A-Z][A-Za-z]+)?")
# These show that one of GTK's own dialogs is open, which we cannot name.
TOOLKIT_DIALOGS = {"GtkPathBar", "Other Locations", "GtkShortcutsWindow"}
STATE_PRESSED = 20
WINDOW_COORDINATES = 1


class Bus:
    def __init__(self):
        address, = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
            None, None, Gio.DBusCallFlags.NONE, -1).unpack()
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address, Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
            | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
        self.judged = set()
        self.nameless = set()

    def ask_all(self, places, interface, method, arguments=None):
        """The first value of each reply. A widget that has gone gives None."""
        replies = {}

        def receive(connection, result, index):
            try:
                replies[index] = connection.call_finish(result).unpack()[0]
            except GLib.Error:
                replies[index] = None

        for index, (owner, path) in enumerate(places):
            self.connection.call(owner, path, interface, method, arguments,
                                 None, Gio.DBusCallFlags.NONE, -1, None,
                                 receive, index)
        while len(replies) < len(places):
            GLib.MainContext.default().iteration(True)
        return [replies[index] for index in range(len(places))]

    def read_all(self, places, name):
        return self.ask_all(places, "org.freedesktop.DBus.Properties", "Get",
                            GLib.Variant("(ss)", (ACCESSIBLE, name)))

    def programs(self):
        return self.ask_all([("org.a11y.atspi.Registry", ROOT)], ACCESSIBLE,
                            "GetChildren")[0] or []

    def descendants(self, places):
        """Everything below the places, in the order of reading."""
        children = {}
        level = list(places)
        while level:
            children.update(
                zip(level, self.ask_all(level, ACCESSIBLE, "GetChildren")))
            level = [child for place in level
                     for child in children[place] or []]

        def below(place):
            for child in children[place] or []:
                yield child
                yield from below(child)

        found = [child for place in places for child in below(place)]
        names = self.read_all(found, "Name")
        self.note_nameless(found, names)
        return [Node(self, place, name)
                for place, name in zip(found, names) if name]

    def note_nameless(self, places, names):
        """Keeps each control that has no name, by those that come before."""
        doubtful = [index for index, name in enumerate(names)
                    if name is not None and NO_NAME.fullmatch(name)
                    and places[index] not in self.judged]
        roles = self.ask_all([places[index] for index in doubtful],
                             ACCESSIBLE, "GetRole")
        for index, role in zip(doubtful, roles):
            if role in CONTROL_ROLES and not self.is_in_tree(places[index]):
                continue
            self.judged.add(places[index])
            if (role in CONTROL_ROLES and TOOLKIT_DIALOGS.isdisjoint(names)
                    and not self.is_part(places[index])):
                self.nameless.add(
                    (role, *names[max(index - 3, 0):index + 2]))

    def is_in_tree(self, place):
        """In GTK 4.22 a control that has just been hidden has no name."""
        while place[1] != ROOT:
            parent, = self.read_all([place], "Parent")
            if parent is None or parent[1] == NOWHERE:
                return False
            siblings, = self.ask_all([parent], ACCESSIBLE, "GetChildren")
            if place not in (siblings or []):
                return False
            place = parent
        return True

    def is_part(self, place):
        """Whether it is one half of a named control, or the toolkit's own.

        A menu button or drop-down is a button inside another, and
        libadwaita 1.2 gives a toast's close button no name.
        """
        children = self.ask_all([place], ACCESSIBLE, "GetChildren")[0]
        parent, = self.read_all([place], "Parent")
        if children is None or parent is None:
            return True
        kin = [parent, *children[:1]]
        names = self.read_all(kin, "Name")
        roles = self.ask_all(kin, ACCESSIBLE, "GetRole")
        return names[0] in ("AdwToastWidget", None) or any(
            role in CONTROL_ROLES and not NO_NAME.fullmatch(name or "")
            for name, role in zip(names, roles))


class Node:
    def __init__(self, bus, place, name):
        self.bus = bus
        self.place = place
        self.name = name

    def ask(self, interface, method, arguments=None):
        return self.bus.ask_all([self.place], interface, method, arguments)[0]

    def role(self):
        return ROLES.get(self.ask(ACCESSIBLE, "GetRole"))

    def description(self):
        return self.bus.read_all([self.place], "Description")[0] or ""

    def is_pressed(self):
        return bool(self.ask(ACCESSIBLE, "GetState")[0] >> STATE_PRESSED & 1)

    def parent(self):
        """None for a window."""
        place, = self.bus.read_all([self.place], "Parent")
        if place is None or place[1] in (ROOT, NOWHERE):
            return None
        return Node(self.bus, place, "")

    def window(self):
        parent = self.parent()
        return parent.window() if parent else self

    def press(self):
        """Presses the button that it is in. A click can miss a thin one, since
        GTK 4.22 leaves its containers' padding out of its position."""
        if self.role() == "push button":
            self.ask("org.a11y.atspi.Action", "DoAction",
                     GLib.Variant("(i)", (0,)))
        else:
            self.parent().press()

    def extents(self):
        return self.ask("org.a11y.atspi.Component", "GetExtents", GLib.Variant(
            "(u)", (WINDOW_COORDINATES,))) or (0, 0, 0, 0)
