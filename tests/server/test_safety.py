"""Kills, a full disk, the limits, and clients that stall."""

import concurrent.futures
import contextlib
import http.client
import itertools
import queue
import random
import resource
import signal
import sqlite3
import threading
import time

from serving import PATIENCE, numbered_save, save


def test_an_accepted_score_survives_100_kills_under_load(server):
    tokens = list(map(server.start("--rate", "0").join, "ABCD"))
    numbers = itertools.count()
    answers = []
    dice = random.Random(1)

    def load(token, flowing):
        with contextlib.suppress(OSError, ValueError, http.client.HTTPException):
            while True:
                answers.append(server.ask("POST", "/v1/scores",
                                          {"save": numbered_save(next(numbers))}, token))
                flowing.put(True)

    for _ in range(100):
        flowing = queue.Queue()
        threads = [threading.Thread(target=load, args=(token, flowing)) for token in tokens]
        for thread in threads:
            thread.start()
        flowing.get(timeout=PATIENCE)
        time.sleep(dice.uniform(0, 0.02))
        server.stop(signal.SIGKILL)
        for thread in threads:
            thread.join()
        server.start("--rate", "0")
    server.stop()

    assert {status for status, _ in answers} == {201}
    database = sqlite3.connect(server.folder / "scores.sqlite")
    stored = {table for table, in database.execute("SELECT table_id FROM scores")}
    assert {answer["table"] for _, answer in answers} <= stored
    assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert database.execute("SELECT sum(n_entries) FROM tables").fetchone() == (len(stored),)


def test_a_full_disk_gives_an_error_and_loses_nothing(server):
    token = server.start("--rate", "0").join("Ada")
    _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (300000, most))
    answers = [server.ask("POST", "/v1/scores", {"save": numbered_save(n)}, token)
               for n in range(30)]
    kept = [answer["table"] for status, answer in answers if status == 201]
    assert [status for status, _ in answers] == [201] * len(kept) + [507] * (30 - len(kept))
    assert 0 < len(kept) < 30
    assert server.table(kept[-1]) == [(1, "Ada", 3)]

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
    kept.append(server.submit(token, numbered_save(29))["table"])
    server.stop(signal.SIGKILL)
    assert [line.split()[1] for line in server.command("entries", "Ada").splitlines()] == kept


def test_a_large_body_is_refused_before_it_has_arrived(server):
    token = server.start().join("Ada")
    start = b"POST /v1/scores HTTP/1.1\r\nHost: here\r\n"
    for request in (start + b"Content-Length: 9000000000\r\n\r\n",
                    start + b"Transfer-Encoding: chunked\r\n\r\nfffff\r\n" + b" " * 300000):
        with server.connect() as client:
            client.sendall(request)
            assert client.recv(12) == b"HTTP/1.1 413"
    assert "256 KiB" in server.expect(413, "POST", "/v1/scores", " " * (8 << 20), token)
    server.submit(token, save())


def test_stalled_clients_hold_up_no_one_and_are_shut_out(server):
    token = server.start("--rate", "0").join("Ada")
    openings = (b"", b"GET /v1/hea", b"POST /v1/scores HTTP/1.1\r\nHost: here\r\n"
                b"Content-Length: 100\r\n\r\n{")
    with contextlib.ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in range(300)]
        for client, opening in zip(stalled[100:], itertools.cycle(openings)):
            client.sendall(opening)
        server.submit(token, save())
        # The first has had to make room, and the rest run out of time.
        for client in stalled[:1] + stalled[-3:]:
            assert client.recv(100) == b""


def test_slow_replays_hold_up_no_one(server):
    ada, bo = map(server.start("--rate", "0").join, ("Ada", "Bo"))
    long_game = {"save": save("3 4 " * 3000 + "2 3 4")}
    # While this lock is held, a check that has begun cannot end.
    database = sqlite3.connect(server.folder / "scores.sqlite")
    database.execute("BEGIN IMMEDIATE")
    with concurrent.futures.ThreadPoolExecutor(20) as pool:
        answers = concurrent.futures.as_completed(
            [pool.submit(server.ask, "POST", "/v1/scores", long_game, ada) for _ in range(20)])
        assert [next(answers).result()[0] for _ in range(19)] == [429] * 19
        assert "not won" in server.submit(bo, save("3 4 " * 3000), 422)
        assert server.table("flood-endless") == []
        database.close()
        assert next(answers).result()[0] == 201
    server.submit(ada, long_game["save"])


def test_reading_a_game_does_not_replay_it(server):
    table = server.submit(server.start().join("Ada"), save())["table"]
    with contextlib.closing(sqlite3.connect(server.folder / "scores.sqlite")) as database, database:
        database.execute("UPDATE scores SET save = replace(save, '2 3 4', '2 2 2')")
    assert server.expect(200, "GET", f"/v1/tables/{table}/games/1")["save"]["moves"] == "2 2 2"


def test_clients_that_leave_or_talk_nonsense_do_no_harm(server):
    token = server.start("--rate", "0").join("Ada")
    for request in (b"GET / HTTP/1.1\r\nHost: here\r\n\r\n", b"\x00\xff\r\n\r\n",
                    b"GET /v1/health HTTP/9.9\r\n\r\n", b"OPTIONS * HTTP/1.1\r\nHost: here\r\n\r\n",
                    b"CONNECT here:1 HTTP/1.1\r\nHost: here\r\n\r\n",
                    b"GET /%ff%00?a=%zz HTTP/1.0\r\n\r\n",
                    b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 30000):
        with server.connect() as client, contextlib.suppress(ConnectionError):
            client.sendall(request)
    server.expect(200, "GET", "/v1/health", headers={"Range": "bytes=0-1,0-1"})
    server.submit(token, save())


def test_a_forged_header_does_not_escape_the_rate_limit(server):
    server.start("--rate", "1")
    statuses = [server.ask("GET", "/v1/health", headers={"X-Forwarded-For": f"192.0.2.{n}"})[0]
                for n in range(100)]
    assert statuses[:10] == [200] * 10 and 429 in statuses


def test_sign_ups_are_limited(server):
    server.start("--rate", "1000")
    statuses = [server.ask("POST", "/v1/players", {"name": f"P{n}"})[0] for n in range(70)]
    assert statuses[:60] == [201] * 60 and 429 in statuses
    server.expect(200, "GET", "/v1/health")
