"""“analyse” and “daily”, as a script sees them."""

import datetime
import json
import os

import pytest

GAMES = ["flood", "lights", "slide", "match"]

# Only 2 3 4 wins in three moves, and the greedy method finds it.
FLOOD = {"game": "flood", "board": ["1 2 3", "2 2 3", "3 3 4"]}
# Two corners win. A chase takes 8 moves, with its fix of the top row.
LIGHTS = {"game": "lights", "board": ["1 1 0", "1 0 1", "0 1 1"]}
# Half way round the cycle of twelve positions, so either direction wins.
SLIDE = {"game": "slide", "board": ["_ 3", "2 1"]}
MATCH = {"game": "match", "refill": False, "move_limit": 1, "target": 90,
         "board": [". . . . . . . . ."] * 8 + ["r r y r b g . . ."]}


def analyse(cli, *levels, options=()):
    return cli.json("analyse", *options, "-", stdin=cli.pack(*levels))


@pytest.mark.parametrize("level, figures", [
    (FLOOD, {"par": 3, "solutions": 1, "first_moves": 3, "best_first_moves": 1, "by_hand": 3}),
    (LIGHTS, {"par": 2, "solutions": 1, "first_moves": 9, "best_first_moves": 2, "by_hand": 8}),
    (SLIDE, {"par": 6, "solutions": 2, "first_moves": 2, "best_first_moves": 2, "by_hand": 6}),
    (MATCH, {"par": 1, "solutions": 1, "first_moves": 1, "best_first_moves": 1, "by_hand": 1}),
], ids=GAMES)
def test_figures(cli, level, figures):
    [answer] = analyse(cli, level)
    assert answer["game"] == level["game"] and answer["status"] == "optimal"
    assert {key: answer[key] for key in figures} == figures
    assert answer["solutions_exact"] is True
    assert 0 <= answer["difficulty"] <= 100
    assert ("win_rate" in answer) == ("move_limit" in level)

    [end] = cli.json("replay", "-", *answer["moves"], stdin=cli.pack(level))
    assert (end["status"], end["moves"]) == ("won", figures["par"])


def test_the_win_rate_follows_the_limit(cli):
    level = json.loads(cli("generate", "flood", "--size", 10, "--seed", 1)[0])["levels"][0]
    limits = [level["par"] + spare for spare in (0, 4, 30)]
    answers = analyse(cli, *({**level, "move_limit": limit} for limit in limits))
    tight, fair, loose = rates = [answer["win_rate"] for answer in answers]
    assert tight["rate"] < fair["rate"] < loose["rate"] == 1
    for rate in rates:
        assert 0 <= rate["low"] <= rate["rate"] <= rate["high"] <= 1
        assert rate["low"] < rate["high"] and rate["games"] > 0
    assert answers[0]["difficulty"] > answers[2]["difficulty"]
    assert analyse(cli, {**level, "move_limit": limits[1]}) == [answers[1]]


def test_an_unsolvable_level_is_an_answer(cli):
    [answer] = analyse(cli, {"game": "lights", "board": ["1 0"]})
    assert answer["status"] == "unsolvable" and answer["reason"]
    assert not {"par", "moves", "solutions", "by_hand", "difficulty"} & set(answer)


def test_what_is_unknown_is_said_to_be(cli):
    pack = cli("generate", "slide", "--size", 9, "--seed", 1)[0]
    [answer] = cli.json("analyse", "--time-limit", "0.001", "-", stdin=pack)
    assert answer["status"] == "solved"
    assert not answer.get("solutions_exact") and "difficulty" not in answer
    out = cli("analyse", "--time-limit", "0.001", "-", stdin=pack)[0]
    assert "best known" in out and "Difficulty: unknown" in out


def test_a_bad_input_does_not_stop_the_rest(cli):
    out, err = cli("analyse", "absent.quadrille", "4x2:01231230,7", status=2)
    assert "absent.quadrille" in err
    assert "Par: 4, proved" in out and "not measured on people" in out
    assert "“soon”" in cli("analyse", "--time-limit", "soon", "-", status=2)[1]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("date", ["2026-12-25", "2026-12-28"])
def test_a_daily_comes_with_its_proof(cli, game, date):
    text = cli("daily", game, date)[0]
    pack = json.loads(text)
    [level] = pack["levels"]
    assert (pack["title"], level["game"]) == (date, game)
    assert cli.json("replay", "-", level["solution"], stdin=text)[0]["status"] == "won"


def test_a_daily_depends_on_its_date_alone(cli):
    def daily(*date, zone="UTC"):
        return cli("daily", "lights", *date, env={**os.environ, "TZ": zone})[0]

    assert daily("2027-01-02") == daily("2027-01-02", zone="EAST-13")
    assert json.loads(daily("2027-01-02"))["levels"] != json.loads(daily("2027-01-09"))["levels"]

    # Without a date it is the local one; midnight may pass meanwhile.
    for zone, hours in ("EAST-13", 13), ("WEST+12", -12):
        offset = datetime.timezone(datetime.timedelta(hours=hours))
        before = datetime.datetime.now(offset)
        text = daily(zone=zone)
        dates = {f"{time:%Y-%m-%d}" for time in (before, datetime.datetime.now(offset))}
        assert text in map(daily, dates)


@pytest.mark.parametrize("args, cause", [
    ("", "Usage"),
    ("chess", "“chess”"),
    ("duel", "“duel”"),
    ("flood 2026-02-30", "“2026-02-30”"),
    ("flood 20261225", "“20261225”"),
    ("flood 2026-12-25 more", "Usage"),
])
def test_a_bad_daily_names_its_cause(cli, args, cause):
    out, err = cli("daily", *args.split(), status=2)
    assert out == "" and cause in err
