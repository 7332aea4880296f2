"""The clock, the races against it, and what surrounds a result."""

import json
import re

from driver import xdotool
from playing import CELL, FLOOD, cell, hear, play
from test_modes import cli, share_code


def test_a_speed_solve(app):
    app.start()
    app.press("Slide")
    app.press("Speed Solve")
    app.press("3×3")
    app.press("Start")
    app.find("Time: 0.0")
    assert not app.find_all("Hint") and not app.find_all("Undo")
    app.press("Tiles follow the pointer")

    code = share_code(app)
    tiles = " ".join(json.loads(cli("convert", code))["levels"][0]["board"]).split()
    moves = json.loads(cli("solve", "--json", code))["moves"]
    places = [cell(app, x, y) for y in range(3) for x in range(3)]
    gap = tiles.index("_")
    for number, move in enumerate(moves, 1):
        gap += {"U": 3, "D": -3, "L": 1, "R": -1}[move]
        # Only the first move takes a click.
        xdotool("mousemove", *places[gap], *(("click", 1) if number == 1 else ()))
        if number < len(moves):
            app.find(f"Moves: {number}")
    assert "Your best at this size" in hear(app, "Solved in ")
    app.quit()

    record, = json.loads(next((app.data / "records").glob("*.json")).read_text())["records"]
    assert (record["mode"], record["length"]) == ("speed", len(moves))
    assert record["milliseconds"] > 0


def test_two_minutes_run_out(app):
    app.start()
    app.press("Match")
    app.press("Two Minutes")
    app.find("Time Left: 2:00")
    app.key("F4")
    assert hear(app, "Time Left").strip() == "Time Left: 2:00\nScore: 0"
    assert not app.find_all("Hint") and not app.find_all("Undo")
    file = app.data / "saves" / "match-timed.quadrille"
    app.wait(file.exists, "the saved game")
    app.quit()

    save = json.loads(file.read_text())
    level = json.dumps({**save, "level": {**save["level"], "move_limit": 3}})
    (app.home / "short.quadrille").write_text(level)
    moves = json.loads(cli("solve", "--json", app.home / "short.quadrille"))["moves"]
    save.update(moves=moves, position=len(moves))
    save["context"]["milliseconds"] = "119000"
    file.write_text(json.dumps(save))
    app.start()
    result = hear(app, "Time’s Up!")
    assert "Your highest score" in result
    score = re.search(r"(\d+) points", result)[1]
    app.press("Play Again")
    app.find("Time Left: 2:00")
    app.find(f"Best score: {score}")
    app.quit()

    record, = json.loads(next((app.data / "records").glob("*.json")).read_text())["records"]
    assert (record["mode"], record["length"], record["score"]) == ("timed", 3, int(score))


def test_the_clock_is_hidden_unless_wanted(app):
    play(app, FLOOD, save={"context": {"milliseconds": "247000"}})
    assert not app.find_all(re.compile("^Time: "))
    app.key("ctrl+comma")
    app.click("Clock", "label")
    app.key("Escape")
    app.find(re.compile(r"^Time: 4:\d\d$"))


def test_the_board_stays_put_under_its_result(app):
    play(app, FLOOD, size=(360, 600))
    app.find("3 stars at 3 moves")
    before = app.extents(app.find(CELL))
    app.key("2", "3", "4")
    assert "Perfect: no shorter win exists" in hear(app, "3 stars")
    app.find("Review")
    assert app.extents(app.find(CELL)) == before
