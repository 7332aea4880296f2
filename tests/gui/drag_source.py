"""A small window from which the file named on the command line can be dragged."""

import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uri = Gio.File.new_for_path(sys.argv[1]).get_uri() + "\r\n"
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes.new(uri.encode()))
label = Gtk.Label(label="File")
label.add_controller(Gtk.DragSource(content=content, actions=Gdk.DragAction.COPY))
Gtk.Window(title="Drag source", child=label, decorated=False, default_width=100,
           default_height=100).present()
GLib.MainLoop().run()
