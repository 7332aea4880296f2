"""The ways to play from the home page, and coming back to them."""

import json
import re
import subprocess

from driver import BUILD, BUTTONS, xdotool
from playing import CELL, cell, hear


def cli(*arguments):
    return subprocess.run([BUILD / "src" / "cli" / "quadrille-cli", *arguments], check=True,
                          capture_output=True, text=True).stdout


def clipboard():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True,
                          text=True).stdout


def copied(app, copy):
    """The text that copy() puts on the clipboard, which must differ from what is there."""
    old = clipboard()
    copy()
    return app.wait(lambda: (new := clipboard()) != old and new, "the clipboard")


def share_code(app):
    app.find(CELL)
    return copied(app, lambda: app.key("ctrl+c"))


def win_flood(app):
    moves = json.loads(cli("solve", "--json", share_code(app)))["moves"]
    for move in moves:
        place, _, colour = move.rpartition(":")
        app.key(colour)
        if place:  # Wednesday's daily puzzle is flooded anywhere.
            app.click(cell(app, *map(int, place.split(","))))
    hear(app, "3 stars")
    return moves


def test_free_play_resumes_with_its_history(app):
    app.start()
    app.press("Slide")
    app.press("Free Play")
    app.press("3×3")
    app.press("Start")
    app.find("Free Play · 3×3")
    app.find(CELL)
    app.key("Down", "Right", "ctrl+z")
    app.find("Moves: 1")
    app.quit()

    app.start()
    app.find("Moves: 1")
    app.key("ctrl+shift+z")
    app.find("Moves: 2")

    app.key("ctrl+n")
    app.press("Start")
    app.find("Moves: 0")
    toast = app.find("New game started", "label").parent.parent
    app.click(app.find(re.compile("Undo"), BUTTONS, within=toast))
    app.find("Moves: 2")

    app.press("Back")
    app.quit()
    app.start()
    app.press("Continue Slide")
    app.find("Moves: 2")


def test_a_displaced_game_returns_after_its_page_has_closed(app):
    app.start()
    app.press("Slide")
    app.press("Free Play")
    app.press("Start")
    app.find(CELL)
    app.key("Down")
    app.find("Moves: 1")
    app.key("ctrl+n")
    app.press("Start")
    toast = app.find("New game started", "label").parent.parent
    undo = app.find(re.compile("Undo"), BUTTONS, within=toast)
    xdotool("mousemove", *app.centre(undo))  # A toast does not time out under the pointer.
    app.key("alt+Left")
    app.wait_gone(CELL)
    undo.queryAction().doAction(0)
    app.find("Moves: 1")


def test_a_win_unlocks_the_next_level(app):
    app.start()
    app.press("Flood")
    app.click("First Drop", "label")
    app.find(re.compile(r"^First Steps · 1 of"))
    win_flood(app)
    app.key("Return")
    app.find(re.compile(r"^First Steps · 2 of"))
    app.key("ctrl+Next", "ctrl+Prior")  # The third is locked.
    app.find(re.compile(r"^First Steps · 1 of"))
    app.key("ctrl+Next")
    app.find(re.compile(r"^First Steps · 2 of"))
    app.quit()

    app.start()
    app.find(re.compile(r"^First Steps · 2 of"))
    app.press("Back")
    app.find(re.compile(r"^3 / \d+$"))
    app.key("ctrl+comma")
    app.press("Reset…")
    app.press("Reset")
    app.wait_gone(re.compile(r"^3 / \d+$"))


def test_endless_rounds_grow_and_resume(app):
    app.start()
    app.press("Flood")
    app.press("Endless")
    for number in (1, 2):
        app.find(f"Round {number}")
        level = json.loads(cli("convert", code := share_code(app)))["levels"][0]
        assert len(level["board"]) == number + 1
        app.key(*json.loads(cli("solve", "--json", code))["moves"])
        hear(app, "3 stars")
        app.key("Return")
    app.find("Round 3")
    app.stop()

    app.start()
    app.find("Round 3")
    app.press("Back")
    app.press("Flood")
    app.find("Best: round 2")


def test_the_computer_answers_in_a_duel(app):
    app.start()
    app.press("Flood")
    app.press("Duel")
    app.press("Start")
    app.find("Computer: Easy")
    app.find(CELL)
    save = app.data / "saves" / "duel-free.quadrille"
    app.wait(save.exists, "the saved game")
    cells = " ".join(json.loads(save.read_text())["level"]["board"]).split()
    app.key(min(set("123") - {cells[0], cells[-1]}))
    hear(app, "To move: You")
    area = app.find(re.compile(r"^Computer: \d+$")).name
    app.quit()

    app.start()
    app.find("Computer: Easy")
    app.find(area)


def test_daily_puzzle(app):
    app.start()
    app.press("Daily Flood")
    moves = win_flood(app)
    app.wait_gone("Share code copied", "label")
    result = copied(app, lambda: app.press("Copy Result"))
    assert f"★★★\n{len(moves)} moves, par {len(moves)}" in result

    app.press("Done")
    app.find("1 day in a row")
    app.press("Calendar")
    app.find("Streak: 1 · Longest: 1")
    app.find(f"Solved in {len(moves)} moves")
    app.press("Previous Month")
    app.wait_gone(f"Solved in {len(moves)} moves")
    app.press("Daily Lights")
    app.find(CELL)


def test_a_share_code_on_the_command_line(app):
    pack = app.home / "level.quadrille"
    pack.write_text(cli("generate", "lights", "--size", "3x3", "--seed", "1"))
    app.start(cli("convert", "--to", "code", pack).strip())
    app.find("Lights", "label")
    app.find("Moves: 0")


def test_the_dialogs_open_and_close(app):
    app.start()
    for keys, text in (("ctrl+question", "Fit the Board"), ("ctrl+comma", "Unlock All Levels")):
        app.key(keys)
        app.find(text)
        app.key("Escape")
        app.wait_gone(text)
    app.press("Main Menu")
    app.key("a")
    app.find("The Quadrille Project")
