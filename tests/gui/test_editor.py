"""The level editor, used as a designer would use it."""

import json
import random
import re
import signal
import struct
import zlib

from board import Board
from driver import xdotool


def saved_pack(app):
    files = list(app.data.glob("packs/*.quadrille"))
    return json.loads(files[0].read_text()) if files else {"levels": []}


def wait_for_level(app, index=0, **expected):
    """Waits until the level on disk has these values."""
    def arrived():
        level = saved_pack(app)["levels"][index]
        return all(level.get(key) == value for key, value in expected.items())
    app.wait(arrived, f"the saved level to have {expected}")


def new_pack(app, game, size=(1100, 760)):
    app.start(size=size)
    app.click("My Levels")
    app.press("New Pack")
    app.find("Make a Level")
    app.press(game)
    return Board(app)


def lights(*rows):
    return [" ".join(row) for row in rows]


DARK = lights(*["00000"] * 5)
CROSS = lights("00000", "00100", "01110", "00100", "00000")


def test_changing_a_colour_keeps_the_rest_of_a_long_palette(app):
    palette = [f"#{20 * i:02x}4080" for i in range(12)]
    file = app.home / "pack.quadrille"
    file.write_text(json.dumps({"format": "quadrille-pack", "version": 1, "levels": [
        {"game": "flood", "board": ["1 2", "2 1"], "palette": palette}] * 2}))
    app.start(file, size=(1100, 1000))
    app.press("Edit Pack")
    app.press("Change Colour 1")
    app.click("Very Light Green")
    app.press("Select")
    wait_for_level(app, palette=["#8ff0a4", *palette[1:]])


def test_drag_and_undo(app):
    board = new_pack(app, "Lights")
    board.drag((0, 0), (6, 0))  # One jump, to a point beside the board.
    painted = lights("11111", *["00000"] * 4)
    wait_for_level(app, board=painted)

    board.drag((1, 0), (3, 0), button=3)
    wait_for_level(app, board=lights("10001", *["00000"] * 4))
    app.key("ctrl+z")
    wait_for_level(app, board=painted)
    app.press("Undo")
    wait_for_level(app, board=DARK)

    app.hold(board.cell(0, 2), "mousemove", *board.cell(4, 2))
    app.wait(lambda: board.cursor.name.startswith("row 3, column 5"), "the drag to arrive")
    xdotool("key", "Escape", "mouseup", 1)
    app.key("ctrl+shift+z")
    wait_for_level(app, board=painted)

    app.hold(board.cell(0, 3), "mousemove", *board.cell(4, 3))
    app.wait(lambda: board.cursor.name.startswith("row 4, column 5"), "the drag to arrive")
    xdotool("key", "ctrl+z", "mouseup", 1)
    app.key("v")
    wait_for_level(app, board=painted[::-1])
    app.key("v")

    app.key("ctrl+Delete")
    app.wait(lambda: not saved_pack(app)["levels"], "the level to go")
    app.key("ctrl+z")
    wait_for_level(app, board=painted)


def test_keyboard_alone_in_a_phone_sized_window(app):
    new_pack(app, "Lights", size=(360, 600))
    app.key("r", "Right", "Down")
    xdotool("keydown", "shift", "key", "Right", "Right", "Down", "Down", "keyup", "shift")
    wait_for_level(app, board=lights("00000", "01110", "01010", "01110", "00000"))
    app.key("p", "BackSpace", "ctrl+Up", "h")
    wait_for_level(app, board=lights("01110", "01010", "00110", "00000", "00000"))
    app.key("F2")
    app.type("<b>&amp;%s")
    wait_for_level(app, title="<b>&amp;%s")


def test_keys_return_to_the_board(app):
    board = new_pack(app, "Lights")
    app.key("F2")
    app.type("Ring")
    app.key("Return", "space", "F2", "End")
    app.type("s")
    app.press("Light On")
    app.key("b", "F2", "Escape", "s")
    wait_for_level(app, title="Rings", board=lights("10000", *["00000"] * 4))

    board.click(0, 0)
    app.key("ctrl+c")
    xdotool("mousemove", *board.cell(3, 1))
    app.key("ctrl+v")
    pasted = lights("10000", "00010", *["00000"] * 3)
    wait_for_level(app, board=pasted)

    x, y, width, height = app.extents(app.find("Width", "spin button"))
    app.click((x + width // 4, y + height // 2))
    app.key("ctrl+a", "3", "Return")
    wait_for_level(app, board=lights("100", *["000"] * 4))
    app.key("ctrl+z")
    wait_for_level(app, board=pasted)

    app.click("Note for the Player", "text")
    app.key("a", "Return", "b")
    app.click("Teaching Level", "label")
    wait_for_level(app, note="a\nb", teaching=True)


def test_several_levels_at_once(app):
    def titles():
        return [level["title"] for level in saved_pack(app)["levels"]]

    def row(title):
        return app.find(title, "list item", app.find("Levels of the Pack"))

    new_pack(app, "Lights")
    app.key("F2", "A", "Return", *["ctrl+d"] * 4)
    app.click(row("A 2"))
    xdotool("keydown", "shift")
    app.click(row("A 3"))
    xdotool("keyup", "shift")
    app.click(row("A 2"), button=3)
    app.key("Up", "Return")
    app.find("2 levels deleted")
    app.key("ctrl+Delete")
    app.find("3 levels deleted")
    app.wait(lambda: titles() == ["A", "A 5"], "three levels to go")
    app.press("Undo")
    app.wait(lambda: titles() == ["A", "A 2", "A 3", "A 4", "A 5"], "them to come back")
    app.wait_gone(re.compile("levels deleted"), "label")

    app.click(row("A 4"))
    app.quit()
    app.start()
    app.key("ctrl+Delete")
    app.find("“A 4” deleted")


def test_verdict_and_repair(app):
    board = new_pack(app, "Lights")
    app.find("Already solved")
    board.click(0, 0)
    app.find("Impossible")
    app.click(re.compile("^Toggle (One|a Few)"))
    app.find(re.compile("^Optimal in"))
    app.wait(lambda: saved_pack(app)["levels"][0]["par"] > 0, "par to be saved")


def test_playtest_returns_to_the_draft(app):
    board = new_pack(app, "Lights")
    app.press("Press")
    board.click(2, 2)
    wait_for_level(app, board=CROSS, par=1)

    app.key("F5")
    app.find("Playtest", "label")
    Board(app).click(0, 0)
    app.key("F5")
    app.find("Optimal in 1 move")

    app.press("Playtest")
    app.find("Playtest", "label")
    Board(app).click(2, 2)
    app.press(re.compile("Back to the Editor"))
    app.find("Optimal in 1 move")
    wait_for_level(app, board=CROSS)


def test_paint_kill_reopen_and_play(app):
    board = new_pack(app, "Lights")
    app.key("4")
    board.click(2, 2)
    app.key("shift+F2")
    app.find("Author")
    app.type("Crosses")
    app.key("Return")
    app.wait_gone("Author")
    app.wait(lambda: saved_pack(app).get("title") == "Crosses", "the title to be saved")
    wait_for_level(app, board=CROSS)
    app.stop(signal.SIGKILL)

    app.start()
    app.find("Optimal in 1 move")
    app.key("alt+Left")
    app.find("My Levels")
    app.quit()

    app.start()
    app.click("My Levels")
    app.click("Crosses", "label")
    app.click("Level 1", "label")
    app.find(re.compile("Hint"))
    Board(app).click(2, 2)
    app.find("Right on Par!")


def test_generate_reorder_and_share(app):
    board = new_pack(app, "Lights")
    app.key("4")
    board.click(2, 2)
    app.find("Optimal in 1 move")
    app.key("ctrl+shift+c", "ctrl+g")
    app.find("Generate Levels")
    app.key("Return")
    app.find("Choose the levels to keep", "label")
    app.press("Add")
    app.wait(lambda: len(saved_pack(app)["levels"]) == 2, "a second level")
    app.wait_gone("Generate Levels")

    app.key("ctrl+v")
    wait_for_level(app, 2, board=CROSS)

    levels = app.find("Levels of the Pack")
    first, second = (app.centre(app.find(f"Level {n}", "list item", levels)) for n in (1, 2))
    app.drag_and_drop(first, (second[0], second[1] + 15))
    wait_for_level(app, 1, board=CROSS)

    app.key("ctrl+k")
    app.find("1 level is a duplicate.")
    app.wait_gone("Levels Checked")
    app.press("Sort by Difficulty")
    wait_for_level(app, 0, board=CROSS)


def test_a_dialog_works_as_a_bottom_sheet(app):
    new_pack(app, "Flood", size=(360, 600))
    app.key("2", "space", "ctrl+d", "ctrl+k")
    app.find("1 level is a duplicate.")


def test_generate_by_exact_par(app):
    def generate(par):
        app.find("Par", "spin button").queryValue().currentValue = par
        app.press("Generate")

    new_pack(app, "Lights")
    app.key("ctrl+g")
    generate(16)
    app.find(re.compile("^No 5×5 board has a par of 16"), "label")
    app.press("Change What to Generate")
    generate(15)
    app.find("Candidate 1")
    app.key("Return")
    wait_for_level(app, par=15)


def test_three_levels_for_three_ideas(app):
    """A unique solution, a trap, and a level that is won four times in ten."""
    def take_first_candidate():
        app.press("Generate")
        app.find("Candidate 1")
        app.key("Return")
        app.wait_gone("Generate Levels")

    new_pack(app, "Flood")
    # The seed is random, and on a full board a sanitized build can run out of time.
    for side in ("Width", "Height"):
        app.find(side, "spin button").queryValue().currentValue = 8
    app.wait(lambda: len(saved_pack(app)["levels"][0]["board"]) == 8, "the smaller board")
    app.press("Hole")
    Board(app).click(3, 3)
    app.key("ctrl+g")
    app.click("One Solution", "label")
    take_first_candidate()
    app.find(re.compile(r"^1 solution · 1 of \d first moves wins"), "label")
    app.wait(lambda: saved_pack(app)["levels"][0]["par"] > 0, "the level to be saved")
    assert saved_pack(app)["levels"][0]["board"][3].split()[3] == "."

    app.key("ctrl+n", "ctrl+g")
    app.click("One Solution", "label")
    app.find("Trap", "spin button").queryValue().currentValue = 6
    take_first_candidate()
    app.key("F7")
    assert int(app.find(re.compile(r"^Greedy: par \+ \d+$"), "label").name.split()[-1]) >= 6
    slip = int(re.search(r"\d+", app.find(re.compile("^It goes wrong at"), "label").name)[0])
    app.press("Show the Method’s Moves")
    app.find(re.compile(f"^{slip - 1} / "), "label")

    app.key("ctrl+Delete", "ctrl+Delete")
    app.press("Match")
    board = Board(app)
    app.press("Jelly")
    board.drag((0, 8), (4, 8))
    app.find(re.compile("of 1,?100 games$"), "label", timeout=90)
    limit, rate = map(int, re.findall(r"\d+", app.find(re.compile(r"^With \d+ moves")).name))
    app.press("Set the Limit for 40%")
    app.wait(lambda: limit in saved_pack(app)["levels"][0].values(), "the limit to be saved")
    assert abs(rate - 40) <= 8


def test_export_warns(app, tmp_path):
    board = new_pack(app, "Lights")
    board.click(0, 0)
    app.key("ctrl+e")
    app.find("1 level cannot be played to a win.")
    app.press("Save As…")
    app.choose("Export", tmp_path / "out.quadrille")
    app.wait(lambda: (tmp_path / "out.quadrille").exists(), "the exported file")
    app.wait_gone("Format")
    assert json.loads((tmp_path / "out.quadrille").read_text())["levels"][0]["board"][0][0] == "1"


def test_export_takes_its_title_while_levels_are_checked(app, tmp_path):
    """No such board is proved optimal, so each keeps the check busy for as long as it may."""
    dice = random.Random(1)
    levels = [{"game": "flood",
               "board": [" ".join(dice.choices("123456", k=40)) for _ in range(40)]}
              for _ in range(30)]
    (app.data / "packs").mkdir(parents=True)
    (app.data / "packs" / "hard.quadrille").write_text(
        json.dumps({"format": "quadrille-pack", "version": 1, "levels": levels}))
    app.start()
    app.click("My Levels")
    app.press("Pack Menu")
    app.find(role="menu item")
    app.key("x")
    app.click("Title", "label")
    app.type("Hard")
    app.press("Save As…")
    app.choose("Export", tmp_path / "out.quadrille")
    app.wait((tmp_path / "out.quadrille").exists, "the exported file")
    assert json.loads((tmp_path / "out.quadrille").read_text()).get("title") == "Hard"


def black_and_white_png(rows):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 0, 0, 0, 0)
    pixels = b"".join(b"\0" + bytes(255 * int(bit) for bit in row) for row in rows)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header)
            + chunk(b"IDAT" + zlib.compress(pixels)) + chunk(b"IEND"))


def test_paint_from_a_picture(app, tmp_path):
    rows = ["0110", "1001", "0110"]
    (tmp_path / "ring.png").write_bytes(black_and_white_png(rows))
    new_pack(app, "Lights")
    app.key("ctrl+i")
    app.choose("Paint From a Picture", tmp_path / "ring.png")
    app.press("Use the Picture")
    wait_for_level(app, board=lights(*rows))
