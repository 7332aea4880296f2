"""The window on a desktop: its state, early keys, and what other programs drop on it."""

import re
import subprocess

import pytest

from driver import xdotool
from screen import screen
from test_editor import black_and_white_png, lights, new_pack, wait_for_level

RING = ["0110", "1001", "0110"]


def test_a_maximised_window_comes_back_so(app):
    def is_maximised():
        return app.window_box()[2] == screen().root.get_geometry().width

    def toggle(wanted):
        app.settle()
        screen().maximise(screen().active_window(), wanted)
        app.wait(lambda: is_maximised() == wanted, "the window to change")
        app.settle()

    app.start(size=(700, 600))
    width = app.window_box()[2]
    toggle(True)
    for leave in (app.quit, app.stop):
        leave()
        app.start()
        app.wait(is_maximised, "the window to be maximised again")
    toggle(False)
    assert app.window_box()[2] == width
    app.quit()
    app.start()
    assert app.window_box()[2] == width


def test_the_menu_key_while_a_page_opens(app):
    app.start(size=(700, 600), animate=True)
    app.press("Lights")
    tile = app.centre(app.find_all(role="table cell")[0])
    xdotool("mousemove", *tile, "click", "--delay", 0, 1, "key", "F10")
    app.find(role="menu item")


def test_drops(app):
    picture = app.home / "ring.png"
    picture.write_bytes(black_and_white_png(RING))
    target = new_pack(app, "Lights").cell(2, 2)
    # As from a browser, the picture comes with an address that we cannot load.
    with app.dropping(target, app.home / "elsewhere" / "ring.png", picture):
        app.find("Use the Picture")
    app.press("Use the Picture")
    wait_for_level(app, board=lights(*RING))
    # From a sandbox, a file outside it is not there.
    with app.dropping(target, app.home / "elsewhere" / "pack.quadrille"):
        app.find(re.compile(r"Choose it with Open \(Ctrl\+O\)"))


def test_a_webp_picture(app):
    loaders = subprocess.check_output(
        ["pkg-config", "--variable=gdk_pixbuf_cache_file", "gdk-pixbuf-2.0"], text=True).strip()
    if not loaders.startswith("/usr/"):
        pytest.skip("a toolkit from elsewhere has its own picture loaders")
    picture = app.home / "ring.webp"
    subprocess.run(["convert", "png:-", "-define", "webp:lossless=true", picture], check=True,
                   input=black_and_white_png(RING))
    new_pack(app, "Lights")
    app.key("ctrl+i")
    app.choose("Paint From a Picture", picture)
    app.press("Use the Picture")
    wait_for_level(app, board=lights(*RING))
