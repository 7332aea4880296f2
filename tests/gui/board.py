"""Finds a board's cells on the screen, from what the board tells a screen reader."""

import re


class Board:
    """The board in front, which is not zoomed.

    Outside the editor, outer rows and columns of holes are not shown, and do not count here.
    """

    def __init__(self, app):
        self.app = app
        self.node = app.find(role="table")

    @property
    def size(self):
        return tuple(map(int, re.findall(r"\d+", self.node.description)))

    @property
    def cursor(self):
        """The one child on show, which has the focus when the board does."""
        return self.node.getChildAtIndex(self.node.childCount - 1)

    def cells(self, *points):
        """The (x, y) on the screen of the middle of each cell, which may be off the board."""
        self.app.centre(self.node)
        left, top, width, height = self.app.extents(self.node)
        columns, rows = self.size
        side = self.app.extents(self.cursor)[2]
        return [(int(left + width / 2 + (x + 0.5 - columns / 2) * side),
                 int(top + height / 2 + (y + 0.5 - rows / 2) * side)) for x, y in points]

    def cell(self, x, y):
        return self.cells((x, y))[0]

    def click(self, x, y, button=1):
        self.app.click(self.cell(x, y), button=button)

    def drag(self, *points, button=1):
        self.app.drag(*self.cells(*points), button=button)

    def wait_for_cursor(self, label):
        """Waits until the cursor's label, such as "row 1, column 2, red", is this one."""
        self.app.wait(lambda: self.cursor.name == label, f"the cursor to read {label!r}")
