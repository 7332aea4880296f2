"""Offers its standard input on the clipboard as one kind, until it is killed.

xclip answers for every kind, and GTK then takes a file's name for a key of the document portal.
usage: clipboard_owner.py KIND
"""

import sys

from Xlib import X, Xatom, display
from Xlib.protocol import event

content = sys.stdin.buffer.read()
server = display.Display()
kind, targets, clipboard = map(server.get_atom, (sys.argv[1], "TARGETS", "CLIPBOARD"))
server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent).set_selection_owner(
    clipboard, X.CurrentTime)
while request := server.next_event():
    if request.type != X.SelectionRequest:
        continue
    if request.target == targets:
        request.requestor.change_property(request.property, Xatom.ATOM, 32, [targets, kind])
    elif request.target == kind:
        request.requestor.change_property(request.property, kind, 8, content)
    request.requestor.send_event(event.SelectionNotify(
        time=request.time, requestor=request.requestor, selection=clipboard, target=request.target,
        property=request.property if request.target in (targets, kind) else X.NONE))
