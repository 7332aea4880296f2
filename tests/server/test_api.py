"""The routes and the owner's commands."""

import json
import sqlite3
from datetime import datetime, timezone
from pathlib import Path

from serving import FLOOD, Server, cli, save

FIXTURES = Path(__file__).parent.parent / "fixtures"


def test_a_table_has_each_players_best(server):
    server.start()
    server.expect(200, "GET", "/v1/health")
    ada, bo, cy = map(server.join, ("Ada", "Bo", "Cy"))
    table = server.submit(ada, save("3 4 2 3 4"))["table"]
    assert server.submit(bo, save("4 2 3 4")) == {"table": table, "rank": 1, "total": 2}
    assert server.submit(ada, save())["rank"] == 1
    for again in (save(), save("3 4 2 3 4")):
        assert server.submit(ada, again) == {"table": table, "rank": 1, "total": 2}
    # What a level says of itself changes neither its table nor the result.
    boast = save("3 2 3 4", {**FLOOD, "title": "Mine", "par": 4}, length=1, score=99)
    assert server.submit(cy, boast) == {"table": table, "rank": 2, "total": 3}

    assert server.table(table) == [(1, "Ada", 3), (2, "Bo", 4), (2, "Cy", 4)]
    assert server.table(table, "?offset=2&limit=5") == [(2, "Cy", 4)]
    assert server.table("0" * 24) == []
    page = server.expect(200, "GET", f"/v1/tables/{table}?limit=1", token=cy)
    assert (len(page["entries"]), page["total"], page["own"]["rank"]) == (1, 3, 2)
    game = server.expect(200, "GET", f"/v1/tables/{table}/games/{page['own']['id']}")
    assert game["save"]["moves"] == "3 2 3 4"
    server.expect(404, "GET", f"/v1/tables/{'0' * 24}/games/{page['own']['id']}")


def test_each_games_daily_is_replayed_and_its_moves_are_hidden(server):
    token = server.start().join("Ada")
    for game in ("flood", "lights", "slide", "match"):
        pack = cli("daily", game, f"{datetime.now(timezone.utc):%Y-%m-%d}")
        level = json.loads(pack)["levels"][0]
        (server.folder / "daily").write_text(pack)
        truth = json.loads(cli("replay", "--json", server.folder / "daily",
                               *level["solution"].split()))
        table = server.submit(token, save(level["solution"], level, version=2))["table"]
        entry, = server.expect(200, "GET", f"/v1/tables/{table}")["entries"]
        assert entry["length"] == len(level["solution"].split())
        assert entry["score"] == truth.get("score", 0)
        assert "ended everywhere" in server.expect(403, "GET",
                                                   f"/v1/tables/{table}/games/{entry['id']}")


def test_what_is_refused(server):
    token = server.start().join("Ada")
    duel = {"game": "duel", "board": ["1 3 3 3", "3 3 3 4", "3 3 4 1", "2 4 1 2"]}
    large = {"game": "lights", "board": [" ".join("1" * 32)] * 32}
    for game, status, cause in [
        (save("2 2"), 422, "Move 2"), (save("2 3"), 422, "not won"),
        (save(position=2), 422, "not won"), (save(assisted=True), 422, "assisted"),
        (save(moves_before=4), 422, "first moves"), (save("3", duel), 422, "duel"),
        (save("3 2 3 4", {**FLOOD, "move_limit": 3}), 422, "Move 4"),
        (save(level={"game": "chess"}), 422, "chess"), (save(version=9), 422, "newer"),
        (save(context={"round": "1"}), 422, "seed"), ("2 3 4", 422, ""), (None, 400, "save"),
        (save("3 4 " * 10001), 413, "20000"), (save("0,0 " * 3907, large), 413, "3906"),
    ]:
        assert cause in server.submit(token, game, status)
    for stranger in (None, "0" * 48):
        server.submit(stranger, save(), 401)
    for body in ("", "{", "[]", b"\xff\x00\xfe"):
        server.expect(400, "POST", "/v1/scores", body, token)
    server.expect(404, "GET", "/v1/tables/%27%20OR%201")
    server.expect(400, "GET", f"/v1/tables/{'0' * 24}?limit=101")
    server.expect(404, "GET", "/v2/health")
    server.expect(405, "PUT", "/v1/scores")
    assert server.command("players") == "Ada\t0\n"


def test_names(server):
    server.start()
    names = ["Zoë", "x'); DROP TABLE players;--", "%s%n", "نیم\u200cفاصله", "é" * 32]
    for name in names:
        table = server.submit(server.join(f" {name} "), save())["table"]
    assert [name for _, name, _ in server.table(table)] == names
    for twin in ("ZOË", "Zoe\u0308", "Z\u200doë", "\u202eZoë"):
        server.join(twin, 409)
    for name, cause in (("", "empty"), ("\u200d", "empty"), ("a\nb", "control"), ("a" * 33, "32")):
        assert cause in server.join(name, 422)
    server.join(None, 400)


def test_a_player_renames_and_then_deletes_all_that_is_theirs(server):
    server.start()
    ada, bo = server.join("Adalheidis"), server.join("Bo")
    table = server.submit(ada, save(level={**FLOOD, "title": "Marmalade"}))["table"]
    server.submit(bo, save("3 2 3 4"))
    server.expect(409, "PATCH", "/v1/players/me", {"name": "bo"}, ada)
    server.expect(200, "PATCH", "/v1/players/me", {"name": "ADALHEIDIS"}, ada)
    assert server.table(table)[0] == (1, "ADALHEIDIS", 3)
    server.expect(200, "DELETE", "/v1/players/me", token=ada)
    assert server.table(table) == [(1, "Bo", 4)]
    server.submit(ada, save(), 401)

    server.stop()
    stored = b"".join(file.read_bytes() for file in server.folder.iterdir()).lower()
    assert b"3 2 3 4" in stored
    for secret in ("adalheidis", "marmalade", bo):
        assert secret.encode() not in stored


def test_the_owners_commands_work_while_it_runs(server, tmp_path):
    assert "unable to open" in server.command("players", status=1)
    code = server.command("invite").strip()
    server.start()
    server.join("Ada", 403)
    server.join("Ada", 403, invitation="guess")
    ada = server.join("Ada", invitation=code)
    server.command("open")
    bo = server.join("Bo")
    table = server.submit(ada, save())["table"]
    server.submit(bo, save())

    with Server(tmp_path / "copy") as copy:
        copy.folder.mkdir(parents=True)
        server.command("backup", copy.folder / "scores.sqlite")
        assert "exists" in server.command("backup", copy.folder / "scores.sqlite", status=1)
        entry, listed, length, _ = server.command("entries", "ada").split()
        assert (listed, length) == (table, "3")
        server.command("remove-entry", entry)
        assert "no such entry" in server.command("remove-entry", entry, status=1)
        assert server.table(table) == [(1, "Bo", 3)]
        server.command("remove-player", "Bo")
        assert (server.table(table), server.command("players")) == ([], "Ada\t0\n")
        assert copy.start().submit(bo, save()) == {"table": table, "rank": 1, "total": 2}

    server.command("remove-player", status=2)
    assert "IP address" in server.command("--address", "everywhere", status=2)
    assert "in use" in server.command("--port", str(server.port), status=1)


def test_version_1_of_the_database_opens_and_a_newer_one_is_left_alone(server):
    server.folder.mkdir()
    file = server.folder / "scores.sqlite"
    database = sqlite3.connect(file)
    database.executescript((FIXTURES / "scores-1.sql").read_text())
    database.close()
    place = server.start().submit("1" * 48, save())
    assert server.table(place["table"]) == [(1, "Ada", 3), (1, "Zoë", 3)]
    assert server.expect(200, "GET", "/v1/tables/flood-endless")["entries"][0]["round"] == 1
    server.join("Cy", 403)
    server.stop()

    database = sqlite3.connect(file)
    database.execute("PRAGMA user_version = 99")
    database.close()
    before = file.read_bytes()
    assert "newer version" in server.command("--port", "0", status=1)
    assert file.read_bytes() == before
