"""What pages offer, and what ends with them."""

import json
import re
import shutil
import subprocess
import time
from datetime import datetime, timezone
from pathlib import Path

from driver import BUILD, BUTTONS, xdotool
from playing import CELL

FIXTURES = Path(__file__).parent.parent / "fixtures"


def test_a_game_is_removed_with_undo(app):
    shutil.copytree(FIXTURES / "modes" / "saves", app.data / "saves")
    app.start(size=(360, 700))
    app.press("Flood")
    app.find("From a Friend", BUTTONS)
    assert len(app.find_all(re.compile("^Remove “"), BUTTONS)) == 3
    app.press("Remove “From a Friend”")
    app.wait_gone("From a Friend", BUTTONS)
    toast = app.find("Game removed", "label").parent.parent
    app.click(app.find(re.compile("Undo"), BUTTONS, within=toast))
    app.press("From a Friend")
    app.find(re.compile("^Moves: 1"))


def test_a_voided_run_is_marked(app):
    shutil.copytree(FIXTURES / "modes" / "saves", app.data / "saves")
    app.start(settings={"open-game": "'flood-endless'"})
    app.find("Round 7")
    app.find("This run no longer counts for your record", "label")


def test_dialogs_end_with_their_page(app):
    app.start()
    app.press("Design a Level")
    app.press("Flood")
    app.find(CELL)
    app.key("ctrl+g")
    app.find("Width")
    subprocess.run([BUILD / "src" / "quadrille", "2x2:0123,9"], env=app.env, check=True)
    app.wait_gone("Width")
    app.find("Untitled Level")


def test_todays_puzzles_follow_midnight(app):
    midnight = int(time.time()) + 8
    behind = midnight % 86400
    app.start(env={"TZ": f"AAA{behind // 3600}:{behind // 60 % 60:02}:{behind % 60:02}"})
    app.find("Daily Lights")
    app.wait(lambda: time.time() > midnight, "midnight")
    app.press("Daily Lights")
    day = datetime.fromtimestamp(midnight, timezone.utc)
    app.find(f"Daily Puzzle · {day.day} {day:%B %Y}")


def test_each_tab_of_records_starts_at_its_top(app):
    records = [{"id": f"{game}{n}", "time": n, "mode": "free", "game": game, "width": 3 + n,
                "height": 3, "status": "won", "length": 5, "stars": 1}
               for game in ("flood", "lights") for n in range(12)]
    (app.data / "records").mkdir(parents=True)
    (app.data / "records" / "1970-01.json").write_text(
        json.dumps({"format": "quadrille-records", "version": 1, "records": records}))
    app.start(size=(700, 500))
    app.press("Records")

    def top():
        return app.centre(app.find("Played", "label"))[1]

    start = top()
    xdotool("mousemove", *app.centre(app.find("Played", "label")), "click", "--repeat", 2, 5)
    app.wait(lambda: top() < start, "the page to scroll")
    app.press("Flood")
    app.wait(lambda: top() == start, "the top of the page")


def test_a_cancelled_picture_replaces_nothing(app):
    for name, colour in (("red.png", "red"), ("blue.png", "blue")):
        subprocess.run(["convert", "-size", "40x40", f"xc:{colour}", app.home / name], check=True)
    kept = app.data / "picture.png"
    app.start(settings={"pictures": "{'slide': 'own'}"})
    app.press("Slide")

    def choose(name):
        app.click("Choose a Picture…", "label")
        app.choose("Choose a Picture", app.home / name)

    app.press("Free Play")
    choose("red.png")
    app.press("Start")
    app.find(CELL)
    red = kept.read_bytes()
    app.key("ctrl+n")
    choose("blue.png")
    app.key("Escape")
    app.wait_gone("Width")
    app.quit()
    assert kept.read_bytes() == red
