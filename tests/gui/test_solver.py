"""Hints, the solver panel and the review."""

import random
import re

import pytest

from playing import CELL, FLOOD, LIGHTS, MATCH, SLIDE, cell, hear, play

ASSISTED = re.compile("^Assisted: ")
HINTED = re.compile("^Hinted: ")


def open_solver(app):
    app.key("F9")
    app.find("Show the Solution")
    app.key("Return")


@pytest.mark.parametrize("level, n_moves", [(FLOOD, 3), (LIGHTS, 2), (SLIDE, 3)])
def test_hints_lead_to_a_win(app, level, n_moves):
    play(app, level)
    for move in range(1, n_moves + 1):
        app.press("Hint")
        hear(app, "Hint: ")
        app.key("space")  # The cursor is on the marked cell.
        hear(app, f"Moves: {move}" if move < n_moves else "2 stars")
    app.press("Retry")
    app.wait_gone(HINTED)


def test_a_match_hint_is_a_legal_swap(app):
    play(app, MATCH)
    app.key("h")
    assert re.search("column (3: swap right|4: swap left)", hear(app, "Hint: Row 1"))
    app.find(HINTED)


def test_a_hint_offers_the_way_back(app):
    play(app, FLOOD, save={"moves": ["2", "1", "4"]}, move_limit=3)
    hear(app, "Out of Moves")
    app.press("Hint")
    hear(app, "can no longer be won")
    app.press("Undo 2 Moves")
    app.find("Moves: 1 of 3")


@pytest.mark.parametrize("size", [(900, 700), (360, 600)])
def test_the_panel_previews_and_applies(app, size):
    play(app, FLOOD, size=size)
    app.press("Solver")
    app.find(re.compile("this attempt earns no stars"))
    assert not app.find_all(ASSISTED)
    app.press("Show the Solution")
    if size[0] < 400:
        app.find("Proved optimal")
        assert app.extents(app.find(CELL))[2] * 3 > 220
        app.press("List the Moves")
    for text in ("3 moves", "Proved optimal", "Best: 3", "Greedy: 3", "yellow: 1 time", ASSISTED):
        app.find(text)

    app.press("Step Forward")
    app.find("row 1, column 1, yellow, flooded")
    app.press("Play Moves")
    app.find("3 / 3")
    app.press("Step Back")
    app.find("row 1, column 1, green, flooded")
    app.press("Back to Game")
    app.find("row 1, column 1, red, flooded")
    app.find("Moves: 0")

    app.press("Apply One")
    app.find("Moves: 1")
    app.find("2 moves")
    app.press("Apply All")
    hear(app, "Assisted, so no stars")


def test_closing_the_panel_gives_the_board_back(app):
    play(app, LIGHTS)
    open_solver(app)
    app.click(app.find("Row 3, column 3", within=app.find("Best Moves")))
    app.find("2 / 2")
    app.find("row 1, column 1, off")
    app.key("F9")
    app.find("row 1, column 1, on")
    app.click(cell(app, 0, 0))
    app.find("Moves: 1")


def test_the_panel_explains_an_unsolvable_board(app):
    play(app, SLIDE, board=["2 1", "3 _"])
    open_solver(app)
    app.find("Unsolvable")
    assert not app.find_all(ASSISTED)


def test_the_panel_plays_match(app):
    play(app, MATCH)
    open_solver(app)
    app.find("This line wins in 1 move")
    app.press("Apply All")
    hear(app, "Level Complete!")


def test_the_panel_lists_thousands_of_moves(app):
    tiles = [str(number) for number in range(1, 400)]
    shuffler = random.Random(1)
    for _ in range(2000):  # An even number of swaps leaves the board solvable.
        first, second = shuffler.sample(range(len(tiles)), 2)
        tiles[first], tiles[second] = tiles[second], tiles[first]
    tiles.append("_")
    play(app, SLIDE, board=[" ".join(tiles[row:row + 20]) for row in range(0, 400, 20)])
    open_solver(app)
    app.find("Search Longer")  # The end of the search is announced too.
    app.press("Go to End")
    assert int(re.match(r"Move (\d+)", hear(app, "Move "))[1]) > 5000
    assert app.find(CELL).name == "row 1, column 1, tile 1, in place"


def test_review_finds_the_first_mistake(app):
    play(app, FLOOD)
    app.key("2", "4", "3", "1", "4")
    assert "Next star at 3 moves" in hear(app, "2 stars")
    app.press("Review")
    app.find("5 of 5 moves judged")
    app.find("2 mistakes")
    assert len(app.find_all("Optimal", "label")) == 3
    assert len(app.find_all("Costs 1 move", "label")) == 2
    app.press("First Mistake")
    hear(app, "The first mistake is move 2")
    app.press("Play From Here")
    app.find("Moves: 1")
    app.key("3", "4")
    hear(app, "3 stars")
