"""Plays the app into the states that the metainfo's captions name. Run by build-aux/screenshots."""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from board import Board
from driver import App, xdotool
from playing import CELL, hear

PACKS = Path(__file__).parents[2] / "data" / "packs"
LOCALE = "en_GB.UTF-8"
ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
TILE = ("table cell", "list item")


def read_pack(name):
    return json.loads((PACKS / f"{name}.quadrille").read_text())


def use_real_locale(app):
    """The tests' own does not group digits."""
    subprocess.run(["localedef", "-i", "en_GB", "-f", "UTF-8", app.home / LOCALE], check=True)
    app.env.update(LOCPATH=str(app.home), LC_ALL=LOCALE)


def start(app, *arguments, dark=False):
    app.start(*arguments, dark=dark, settings={"window-maximized": "true", "unlock-all": "true"})


def open_level(app, pack_name, title):
    """Goes from the home page to a level, and returns its solution."""
    pack = read_pack(pack_name)
    level = next(level for level in pack["levels"] if level.get("title") == title)
    app.press(level["game"].title())
    tile = app.find(title, TILE)
    app.click(tile)
    app.find(CELL)
    return level["solution"].split()


def cells_of(move):
    return [tuple(map(int, cell.split(","))) for cell in move.split("-")]


def make_moves(app, moves):
    board = Board(app)
    for move in moves:
        if "," not in move:
            app.key(ARROWS.get(move, move))
        elif "-" in move:
            board.drag(*cells_of(move))
        else:
            board.click(*cells_of(move)[0])


def home(app):
    start(app)
    make_moves(app, open_level(app, "flood-2-mosaics", "Strawberry"))
    hear(app, "3 stars")
    app.quit()
    start(app)
    make_moves(app, open_level(app, "flood-2-mosaics", "Owl")[:1])
    app.find(re.compile("^Moves: 1"))
    app.quit()
    start(app)
    app.find("Continue Flood")


def flood(app):
    start(app)
    open_level(app, "flood-6-tapestries", "Argyle")
    app.press("Solver")
    app.press("Show the Solution")
    app.find("Proved optimal")


def match(app):
    start(app)
    make_moves(app, open_level(app, "match-6-deep-forest", "Owl")[:3])


def lights(app):
    start(app, dark=True)
    make_moves(app, open_level(app, "lights-5-three-states", "Toadstool")[-2:])


def slide(app):
    start(app)
    make_moves(app, open_level(app, "slide-2-gallery", "Cottage")[:-7])


def editor(app):
    levels = read_pack("flood-2-mosaics")["levels"]
    file = app.home / "sketches.quadrille"
    file.write_text(json.dumps({"format": "quadrille-pack", "version": 1, "title": "Sketches",
                                "levels": levels[2:8]}))
    start(app, file)
    app.press("Edit Pack")
    app.find(re.compile("^Optimal in"))
    app.wait_gone("Added to My Levels")


def save(path):
    """Saves the screen, with a compositor's corners and shadow in place of GTK's solid frame."""
    xdotool("mousemove", 300, 12)
    time.sleep(2)
    subprocess.run([
        "convert", "x:root", "-shave", "5x5", "+repage",
        "(", "+clone", "-fill", "black", "-colorize", "100", "-fill", "white",
        "-draw", "roundrectangle 0,0 999,699 15,15", ")", "-alpha", "off",
        "-compose", "CopyOpacity", "-composite", "-compose", "Over",
        "(", "+clone", "-background", "black", "-shadow", "35x8+0+3", ")", "+swap",
        "-background", "none", "-layers", "merge", "+repage", "-depth", "8", "-strip",
        "-quality", "95", path], check=True)


def main(folder, *names):
    scenes = {scene.__name__: scene for scene in (home, flood, match, lights, slide, editor)}
    if not set(names) <= set(scenes):
        sys.exit(f"The screenshots are: {' '.join(scenes)}")
    Path(folder).mkdir(exist_ok=True)
    for name in names or scenes:
        with tempfile.TemporaryDirectory() as home_folder, App(home_folder) as app:
            use_real_locale(app)
            scenes[name](app)
            save(Path(folder) / f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
