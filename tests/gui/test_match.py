"""Match in the real window, with its animations running."""

import json
import re
import subprocess

from driver import BUILD
from playing import CELL, MATCH, cell, hear, play


def cli(*arguments, text=None):
    return json.loads(subprocess.run([BUILD / "src" / "cli" / "quadrille-cli", *arguments],
                                     input=text, check=True, capture_output=True, text=True).stdout)


def test_a_classic_game_played_faster_than_it_is_shown(app):
    pack = cli("generate", "match", "--seed", "5")
    level = pack["levels"][0]
    moves = level.pop("solution").split()
    score = cli("replay", "--json", "-", *moves, text=json.dumps(pack))["score"]

    play(app, level, animate=True)
    left, top = cell(app, 0, 0)
    side = cell(app, 1, 0)[0] - left
    for move in moves:
        ends = (map(int, end.split(",")) for end in move.split("-"))
        app.drag(*((left + x * side, top + y * side) for x, y in ends))
    assert f"{score} points" in hear(app, "3 stars")


def test_a_dead_board_is_shuffled_with_a_notice(app):
    play(app, MATCH, animate=True, refill=True, move_limit=5,
         board=MATCH["board"][:8] + ["r r y r . . . . ."])
    app.drag(cell(app, 2, 8), cell(app, 3, 8))
    hear(app, "shuffled")
    app.find("Moves Left: 4")


def test_a_long_cascade_is_spoken_and_the_stars_count_down(app):
    rows = [f"{gem} . . . . ." for gem in "obgrryggbboo"]
    rows[5], rows[11] = "y r . . . .", "o . r r y~ r"
    play(app, {"game": "match", "refill": False, "move_limit": 9, "star_moves": [9, 6, 4],
               "board": rows})
    app.find("3 stars for a win within 4 moves")
    app.drag(cell(app, 1, 5), cell(app, 0, 5))
    hear(app, "Cascade ×4")
    app.find("3 stars for a win within 3 moves")


def test_acorns_chains_and_moss_on_a_small_board(app):
    play(app, {"game": "match", "refill": False, "move_limit": 2,
               "board": ["@ . . . . .", "r r& y r . g", ". . . . . %", ". o o b o ."]},
         animate=True)
    app.find("Moss Left: 1")
    assert app.extents(app.find(CELL))[2] == 72
    app.drag(cell(app, 3, 1), cell(app, 2, 1))
    app.find("Moss Left: 2")
    app.find(re.compile("^Acorns: 1"))
