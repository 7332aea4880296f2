"""Pictures on Slide's tiles: in play, in the chooser and in the editor."""

import subprocess

from driver import xdotool
from playing import CELL, SLIDE, cell, hear, play
from test_editor import new_pack, saved_pack, wait_for_level


def colour_at(app, point):
    x, y = (int(number) for number in point)
    app.settle()
    return tuple(subprocess.run(["import", "-silent", "-window", "root", "-crop", f"1x1+{x}+{y}",
                                 "-depth", "8", "rgb:-"], check=True, capture_output=True).stdout)


def test_peek_numbers_and_drag(app):
    play(app, SLIDE, picture="apple")
    gap, below, middle = cell(app, 0, 1), cell(app, 0, 2), cell(app, 1, 1)
    side = below[1] - gap[1]
    app.wait(lambda: colour_at(app, middle)[0] > 2 * colour_at(app, middle)[2], "the red apple")
    tray = colour_at(app, gap)

    badge = (middle[0] - side * 0.36, middle[1] - side * 0.28)
    numbered = colour_at(app, badge)
    app.key("n")
    app.wait(lambda: colour_at(app, badge) != numbered, "the numbers to go")
    app.press("Peek")
    app.wait(lambda: colour_at(app, gap) != tray, "the whole picture")
    app.key("Up")  # It ends the peek, and moves nothing.
    app.wait(lambda: colour_at(app, gap) == tray, "the board")

    # A tile follows the pointer, and one that is brought back makes no move.
    app.hold(below, "mousemove", below[0], below[1] - side * 3 // 4)
    app.wait(lambda: colour_at(app, gap) != tray, "the tile to follow")
    xdotool("mousemove", below[0], below[1] - 4)
    app.wait(lambda: colour_at(app, gap) == tray, "the tile to come back")
    xdotool("mouseup", 1)
    app.drag(below, (below[0], below[1] - side // 2))
    app.wait(lambda: colour_at(app, below) == tray, "the move")
    last = cell(app, 2, 2)
    app.drag(last, (last[0] - side * 3 // 2, last[1]))
    hear(app, "3 moves")


def test_the_chooser_offers_thumbnails(app):
    app.start()
    app.press("Slide")
    app.press("Free Play")
    app.press("Picture")
    app.key("Down", "Down", "Right", "Right", "Right", "Return")
    app.find("Penguin", "label")
    app.press("Start")
    app.find(CELL)
    app.find("Peek")
    app.quit()
    assert '"picture": "penguin"' in (app.data / "saves" / "slide-free.quadrille").read_text()


def test_a_level_holds_a_cropped_photograph(app):
    photo = app.home / "photo.jpg"
    subprocess.run(["convert", "-size", "300x300", "xc:red", "xc:blue", "+append", "-seed", "1",
                    "-attenuate", "0.5", "+noise", "Gaussian", photo], check=True)
    board = new_pack(app, "Slide")
    app.key("ctrl+i")
    app.choose("Paint From a Picture", photo)
    x, y = app.centre(app.find("Crop"))
    app.drag((x, y), (x + 20, y), (x + 110, y))
    app.press("Use the Picture")
    app.wait(lambda: "picture" in saved_pack(app)["levels"][0], "the picture to be saved")
    assert saved_pack(app)["levels"][0]["picture"].startswith("data:image/jpeg;base64,")
    app.wait(lambda: colour_at(app, board.cell(0, 0))[2] > 200, "the blue half at the left")

    app.key("ctrl+shift+c")
    app.find("Too Large for a Share Code")
    app.press("Save a File…")
    app.find("Format")
    app.key("Escape")
    app.wait_gone("Format")
    app.press("Undo")
    wait_for_level(app, picture=None)
