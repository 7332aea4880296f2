"""A small window from which an address can be dragged, and with it the picture in a file.

usage: drag_source.py FILE|URL [PNG]
"""

import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uri = Gio.File.new_for_commandline_arg(sys.argv[1]).get_uri()
offers = {"text/uri-list": f"{uri}\r\n".encode()}
if sys.argv[2:]:  # In a browser's order.
    offers["text/plain;charset=utf-8"] = uri.encode()
    offers["image/png"] = Path(sys.argv[2]).read_bytes()
content = Gdk.ContentProvider.new_union([
    Gdk.ContentProvider.new_for_bytes(kind, GLib.Bytes.new(data)) for kind, data in offers.items()])
label = Gtk.Label(label="File")
label.add_controller(Gtk.DragSource(content=content, actions=Gdk.DragAction.COPY))
Gtk.Window(title="Drag source", child=label, decorated=False, default_width=100,
           default_height=100).present()
GLib.MainLoop().run()
