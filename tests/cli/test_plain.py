"""Boards and moves as people type them."""

import pytest

EIGHT = "1 2 3/4 0 6/7 5 8"
KORF = "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15"


@pytest.mark.parametrize("command", ["solve", "replay", "check", "convert", "analyse"])
def test_every_command_says_what_it_read(cli, command):
    err = cli(command, "--game", "flood", "--start", "centre", "-", stdin="010\n101\n010")[1]
    assert err == ("quadrille-cli: standard input: Read as Flood, 3×3, "
                   "with 0 as colour 1 and so on, starting in the centre (1,1).\n")


@pytest.mark.parametrize("text, option, value, length", [
    ("011\n210\n001", "--game", "flood", 4),
    ("OXO\nXXX\nOXO", "--on", "X", 1),
    ("010111010\n010111010", "--lines", "boards", 1),
])
def test_a_doubt_names_its_option(cli, text, option, value, length):
    assert option in cli("solve", "-", stdin=text, status=2)[1]
    assert cli.json("solve", option, value, "-", stdin=text)[0]["length"] == length


@pytest.mark.parametrize("option, value", [
    ("--game", "chess"), ("--start", "left"), ("--goal", "up"), ("--on", "XO"), ("--lines", "all"),
])
def test_bad_options(cli, option, value):
    assert f"“{value}”" in cli("solve", option, value, EIGHT, status=2)[1]


def test_options_are_not_ignored_in_silence(cli):
    assert "are ignored" in cli("solve", "--goal", "gap-first", "2x2:1,2,0,3")[1]


def test_the_other_goal(cli):
    out, err = cli("solve", KORF)
    assert "unsolvable" in out and "--goal gap-first" in err
    assert cli.json("solve", "--goal", "gap-first", KORF)[0]["moves"] == ["R"]
    line = cli("convert", "--to", "line", "--goal", "gap-first", KORF)[0]
    assert cli.json("solve", "-", stdin=line)[0]["moves"] == ["R"]


def test_gap_moves(cli):
    assert cli.json("solve", EIGHT)[0]["moves"] == ["U", "L"]
    assert cli.json("solve", "--gap-moves", EIGHT)[0]["moves"] == ["D", "R"]
    assert "where the gap goes" in cli("solve", "--gap-moves", EIGHT)[0]
    assert cli.json("replay", "--gap-moves", EIGHT, "DR")[0]["status"] == "won"
    assert "use --gap-moves" in cli("replay", EIGHT, "DR")[1]
    assert "leave out --gap-moves" in cli("replay", "--gap-moves", EIGHT, "UL")[1]
    assert "use --gap-moves" in cli("replay", "123/456/078", "R2", status=1)[1]
    assert "--gap-moves" not in cli("replay", EIGHT, "UL")[1]
    cli("solve", "--pack", "--gap-moves", EIGHT, status=2)


def test_stars(cli):
    level = {"game": "slide", "board": ["1 2 3", "_ 4 5"]}
    pack = cli.pack({**level, "stars": [6, 4, 2]})
    for moves, stars in ("L2", 3), ("LRLL", 2), ("LRLRLRLL", 1), ("L", None):
        assert cli.json("replay", "-", moves, stdin=pack)[0].get("stars") == stars
    # With no par stated, one is found.
    assert cli.json("replay", "-", "LL", stdin=cli.pack(level))[0]["stars"] == 3
    assert cli.json("replay", "--resume", cli.fixtures / "save-1.json", "U")[0]["stars"] == 0
