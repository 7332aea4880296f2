"""Opening files in every way, My Levels, and the records."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from driver import BUILD, BUTTONS
from playing import CELL, FLOOD, LIGHTS, SLIDE, cell, hear
from screen import screen

FIXTURES = Path(__file__).parent.parent / "fixtures"
TILE = ("table cell", "list item")


def write_pack(path, title, levels, **keys):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(
        {"format": "quadrille-pack", "version": 1, "title": title, "levels": levels, **keys}))
    return path


def stored_titles(app):
    return sorted(json.loads(file.read_text())["title"]
                  for file in app.data.glob("packs/*.quadrille"))


@contextmanager
def pasting(app, text, kind="UTF8_STRING"):
    earlier = screen().owner("CLIPBOARD")
    with subprocess.Popen([sys.executable, Path(__file__).with_name("clipboard_owner.py"), kind],
                          stdin=subprocess.PIPE) as owner:
        owner.stdin.write(text.encode())
        owner.stdin.close()
        app.wait(lambda: screen().owner("CLIPBOARD") not in (earlier, 0), "the clipboard")
        app.key("ctrl+v")
        try:
            yield
        finally:
            owner.kill()


def test_a_players_file_brings_its_progress_once(app):
    file = FIXTURES / "foreign" / "lights-out.json"
    app.start(file, size=(900, 700))
    app.find(re.compile("^Corrected “MinMoves” in 1 level"))
    app.press("Close")
    app.wait_gone("Opened with Changes")
    app.find("3 levels · 1 won · 2 stars")
    assert app.find("Café", TILE).description == "2 stars\nBest: 3 moves"
    assert app.find("Level 3", TILE).description == "Locked"
    app.click("Level 3", TILE)
    hear(app, "unlock")

    # A second launch, as from a file manager, hands the file to this window.
    subprocess.run([BUILD / "src" / "quadrille", file], env=app.env, check=True)
    hear(app, "already in My Levels")
    app.press("Continue")
    app.click(cell(app, 1, 0))
    app.click(cell(app, 0, 1))
    hear(app, "3 stars")
    app.press("Back")
    app.wait(lambda: app.find("Level 3", TILE).description == "Not won yet")
    app.quit()
    assert stored_titles(app) == ["lights-out"]


def test_one_bad_level_does_not_cost_the_pack(app):
    levels = [LIGHTS, {"game": "lights", "board": ["1 7"]}, {**LIGHTS, "title": "<b>&amp;%s"}]
    app.start(write_pack(app.home / "p.quadrille", "../../x", levels))
    app.find("1 Level Cannot Be Played")
    app.key("Escape")
    app.wait_gone("1 Level Cannot Be Played")
    app.find("2 levels · 1 unreadable")
    app.click("<b>&amp;%s", TILE)
    app.find(CELL)
    app.quit()
    assert stored_titles(app) == ["../../x"]


def test_pasting_dropping_and_choosing(app):
    app.start(size=(700, 600))
    with pasting(app, "nothing of use"):
        app.find("Cannot Open This Text")
    app.key("Escape")
    app.wait_gone("Cannot Open This Text")
    with pasting(app, "4x2:01231230,7"):
        app.find("Moves: 0 of 7")
    with pasting(app, (FIXTURES / "foreign" / "messygrid.txt").resolve().as_uri() + "\r\n",
                 "text/uri-list"):
        app.find("Moves: 12")

    app.key("ctrl+o")
    app.choose("Open Levels or a Saved Game", write_pack(app.home / "a.txt", "Chosen", [LIGHTS]))
    app.find("Chosen", "label")

    target = app.centre(app.find("Level 1", TILE))
    dropped = write_pack(app.home / "b.quadrille", "Dropped", [LIGHTS, LIGHTS])
    with app.dropping(target, dropped):
        app.find("Dropped", "label")


def test_a_typed_board_is_opened_and_dropped(app):
    (app.home / "board.txt").write_text("010\n111\n010\n")
    (app.home / "slip.txt").write_text("010\n111\n01\n")
    app.start(size=(900, 700))
    app.key("ctrl+o")
    app.choose("Open Levels or a Saved Game", app.home / "board.txt")
    app.find(re.compile("^Read as Lights, 3×3"), "label")
    app.find("Lit: 5")
    with app.dropping(cell(app, 1, 1), app.home / "slip.txt"):
        app.find("Line 3: Row 3 has 2 cells, but the others have 3")


def test_my_levels(app):
    app.start(size=(700, 600))
    app.press(re.compile("^My Levels"))
    app.find("Make Your Own Levels", "label")
    write_pack(app.data / "packs" / "copied.quadrille", "Copied", [LIGHTS])
    app.find("Copied", "list item")

    def choose(*keys):
        app.press("Pack Menu")
        app.find(role="menu item")
        app.key(*keys)

    choose("r")
    app.click(app.find("Title", ("text", "entry")))
    app.key("ctrl+a")
    app.type("Renamed")
    app.key("Return")
    app.wait(lambda: stored_titles(app) == ["Renamed"])
    app.wait_gone("Rename Pack")

    choose("x")
    app.find("Format")
    app.key("Escape")
    app.wait_gone("Format")

    app.click("Renamed", "list item")
    app.find("Level 1", TILE)
    choose("d")
    app.find("Make Your Own Levels", "label")
    app.press(re.compile("Undo"))
    app.find("Renamed", "list item")
    app.press("Edit Pack")
    app.find(CELL)
    app.quit()
    assert stored_titles(app) == ["Renamed"]


def test_another_version_of_a_pack(app):
    def send(*levels):
        file = write_pack(app.home / "gift.quadrille", "Gift", levels, id="gift", author="Zoë")
        subprocess.run([BUILD / "src" / "quadrille", file], env=app.env, check=True)

    app.start(size=(700, 600))
    send(LIGHTS, FLOOD)
    app.find(re.compile("^By Zoë · "), "label")
    app.press("Play")
    app.click(cell(app, 0, 0))
    app.click(cell(app, 2, 2))
    hear(app, "3 stars")

    second = (LIGHTS, {**FLOOD, "move_limit": 5}, SLIDE)
    send(*second)
    app.find(re.compile("1 level changed, 1 new"), "label")
    assert not app.find_all(re.compile("edits"), "label")
    file, = app.wait(lambda: list(app.data.glob("packs/*.quadrille")), "the pack to be saved")
    received = file.stat().st_mtime_ns
    app.press("Update")
    app.find("3 levels · 1 won · 3 stars")
    app.press(re.compile("Undo"))
    app.find("2 levels · 1 won · 3 stars")

    app.wait(lambda: file.stat().st_mtime_ns != received
             and len(json.loads(file.read_text())["levels"]) == 2, "the undo to be saved")
    file.write_text(file.read_text().replace("Zoë", "Zoë and I"))
    app.find(re.compile("^By Zoë and I"), "label")
    send(*second)
    app.find(re.compile("Updating replaces your edits"), "label")
    app.key("Return")
    app.find("Gift (2)", "label")
    app.find("3 levels · 1 won · 3 stars")
    send(*second)
    hear(app, "already in My Levels")
    app.quit()
    assert stored_titles(app) == ["Gift", "Gift (2)"]


def test_many_packs_are_recycled_and_searched(app):
    for number in range(400):
        file = write_pack(app.data / "packs" / f"{number}.quadrille", f"Pack {number}", [LIGHTS],
                          author="Zoë" if number % 200 == 7 else "Max")
        os.utime(file, (1e9 - number, 1e9 - number))
    protected = app.data / "packs" / "207.quadrille"
    protected.chmod(0o444)
    text = protected.read_text()
    app.start(size=(700, 600))
    app.press(re.compile("^My Levels"))
    assert "By Max · " in app.find("Pack 0", "list item").description
    assert len(app.find_all("Edit Pack", BUTTONS)) < 20

    app.type("zoe")
    hear(app, "2 packs found")
    app.type("x")
    app.find("No Packs Found", "label")
    app.key("Escape")
    app.find("Pack 0", "list item")
    app.key("ctrl+f")
    app.type("zoe 207")
    hear(app, "1 pack found")
    app.press("Edit Pack")
    app.find("Optimal in 2 moves")
    app.quit()
    assert protected.read_text() == text
    assert len(stored_titles(app)) == 400


def test_a_huge_pack_recycles_its_tiles(app):
    app.start(write_pack(app.home / "p.quadrille", "Huge", [LIGHTS] * 10000), size=(700, 600))
    app.find("10000 levels")
    assert len(app.find_all(role=TILE)) < 300
    app.key("Tab", "End")
    app.find("Level 10000", TILE)
    app.key("Return")
    app.find(CELL)
    app.find("Level 10000", "label")


def test_a_record_is_watched_again(app):
    shutil.copytree(FIXTURES / "store", app.data)
    app.start(size=(900, 900))
    app.press(re.compile("^Records"))
    app.find("Shelf · 3 × 3", "label")
    app.press("Match")
    app.find(re.compile("^6000 points · Without undo"), "label")
    app.click(re.compile("^9000 points"), "label")
    app.find("Cannot Show This Game")  # The fixture holds only one replay.
    app.key("Escape")
    app.wait_gone("Cannot Show This Game")
    app.press("Lights")
    app.find("Moves over Par", "label")
    app.click("3 × 3", "label")
    app.find("Moves Played")


def test_the_records_are_cleared(app):
    shutil.copytree(FIXTURES / "store", app.data)
    app.start(size=(900, 900))
    app.key("ctrl+comma")
    app.press("Clear…")
    app.press("Clear")
    app.wait(lambda: not list(app.data.glob("re*s/[!.]*")), "the records and replays to go")
    assert list(app.data.glob("progress/*.json"))
