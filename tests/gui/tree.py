"""Searches an application's accessibility tree, which it reads whole in one call.

A walk takes three calls for each widget, and can miss one if the tree changes on the way.
"""

import functools
from collections import defaultdict
from dataclasses import dataclass

import pyatspi
from gi.repository import Atspi, Gio, GLib

# A hidden widget stays listed, and can pass for an unlisted one that took its place. So every
# so many readings, each parent is asked for its children.
THOROUGH_EVERY = 16


@functools.cache
def accessibility_bus():
    address, = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


def path_of(reference):
    return reference.get_child_value(1).get_string()


@dataclass
class Item:
    """What one widget was when the tree was read. It answers as its pyatspi node does."""

    tree: "Tree"
    path: str
    parent: str
    index: int
    n_children: int
    name: str
    role: int
    states: int

    def has(self, state):
        return bool(self.states >> state & 1)

    def is_sensitive(self):
        """A widget calls itself sensitive even inside one that is not."""
        parent = self.tree.items.get(self.tree.places[self.path][0])
        return self.has(pyatspi.STATE_SENSITIVE) and (
            parent is None or parent.path == self.tree.application.path or parent.is_sensitive())

    def is_parent_of(self, family):
        """Whether the items that name this one as their parent look like its children."""
        # This may be a stack, whose hidden page passes for the one on show.
        if self.role == Atspi.Role.PANEL and self.n_children == 1:
            return False
        return [child.index for child in family] == list(range(self.n_children))

    def getRoleName(self):
        if self.role < Atspi.Role.LAST_DEFINED:
            return Atspi.role_get_name(self.role)
        return self.node().getRoleName()  # The toolkit is newer than libatspi.

    def node(self):
        return self.tree.node(self.path)


class Tree:
    def __init__(self, application):
        self.application = application
        self.nodes = {application.path: application}
        self.places = {}
        self.items = {}  # By path, as last read.
        self.n_readings = 0
        self.parsed = {}  # Most items are the same as at the last reading.

    def _call(self, path, interface, method, arguments=None):
        return accessibility_bus().call_sync(
            self.application.app.bus_name, path, f"org.a11y.atspi.{interface}", method, arguments,
            None, Gio.DBusCallFlags.NO_AUTO_START, -1).get_child_value(0)

    def _parse(self, entry):
        field = entry.get_child_value
        return Item(self, path_of(field(0)), path_of(field(2)), field(3).get_int32(),
                    field(4).get_int32(), field(6).get_string(), field(7).get_uint32(),
                    field(9).get_child_value(0).get_uint32())

    def _items(self):
        listed = self._call("/org/a11y/atspi/cache", "Cache", "GetItems")
        before, self.parsed = self.parsed, {}
        for entry in map(listed.get_child_value, range(listed.n_children())):
            data = entry.get_data_as_bytes().get_data()
            self.parsed[data] = before.get(data) or self._parse(entry)
        return {item.path: item for item in self.parsed.values()}

    def _ask_children(self, path, item):
        if item is None:
            listed = self._call(path, "Accessible", "GetChildren")
            return [path_of(listed.get_child_value(i)) for i in range(listed.n_children())]
        # Slower, but GTK 4.8's GetChildren skips the pages of a stack.
        return [path_of(self._call(path, "Accessible", "GetChildAtIndex", GLib.Variant("(i)", [i])))
                for i in range(item.n_children)]

    def read(self, within=None):
        """The items of a node and of all that is below it, the newest page or dialog last."""
        top = within if within is not None else self.application
        self.nodes[top.path] = top
        self.n_readings += 1
        # GTK lists a widget only once someone has asked its parent, so new ones need another look.
        for _ in range(8):
            items = self.items = self._items()
            paths = list(self._descend(top.path, items))
            if all(path in items for path in paths[1:]):
                return [items[path] for path in paths if path in items]
        raise LookupError("the tree keeps changing")

    def _descend(self, top, items):
        families = defaultdict(list)
        for item in sorted(items.values(), key=lambda item: item.index):
            if item.has(pyatspi.STATE_VISIBLE):
                families[item.parent].append(item)

        pending = [top]
        while pending:
            yield (path := pending.pop())
            family = families[path]
            item = items.get(path) if path != self.application.path else None
            if item and self.n_readings % THOROUGH_EVERY and item.is_parent_of(family):
                children = [child.path for child in family]
            else:
                children = self._ask_children(path, item)
            self.places.update((child, (path, index)) for index, child in enumerate(children))
            pending += reversed(children)

    def node(self, path):
        """The live pyatspi node of an item."""
        if path not in self.nodes:
            parent, index = self.places[path]
            node = self.node(parent).getChildAtIndex(index)
            if node is None or node.path != path:
                raise LookupError("the widget has moved")
            self.nodes[path] = node
        return self.nodes[path]

    def is_in_newest_window(self, node):
        path = node.path
        if path not in self.places:
            self.read()
        while (parent := self.places[path][0]) != self.application.path:
            path = parent
        return path == self.newest_window().path

    def newest_window(self):
        return self.application[self.application.childCount - 1]
