"""Each command, as a script sees it."""

import json
import os
import random
import subprocess

import pytest

RING = {"game": "flood", "board": ["1 2 3", "2 . 1", "3 1 2"]}
PLUS = {"game": "lights", "board": ["0 1 0", "1 1 1", "0 1 0"]}
SHELF = {"game": "slide", "board": ["1 2 3", "4 _ 5"]}
SWAPPED = {"game": "slide", "board": ["2 1", "3 _"]}


def test_help_and_version(cli):
    usage = cli("--help")[0]
    for command in cli.commands:
        assert command in usage
        assert f"quadrille-cli {command}" in cli(command, "--help")[0]
    assert cli("--version")[0].startswith("quadrille-cli 1.")


@pytest.mark.parametrize("args, cause", [
    ("", "Usage"),
    ("dance", "no command “dance”"),
    ("solve", "Usage"),
    ("solve --frob -", "--frob"),
    ("solve --time-limit soon -", "“soon”"),
    ("solve --time-limit -1 -", "“-1”"),
    ("solve --time-limit nan -", "“nan”"),
    ("solve --threads 0 -", "--threads"),
    ("solve --pack --json -", "--pack"),
    ("solve absent.quadrille", "absent.quadrille: No such file"),
    ("solve /", "Is a directory"),
    ("solve -", "standard input: The file is empty"),
    ("solve 4x4#12", "copy the game ID"),
    ("solve 2x2:1,1,2,0", "Level 1, line 1"),
    ("check /dev/zero", "16 MiB"),
    ("greedy /dev/zero", "16 MiB"),
    ("convert a b", "Usage"),
    ("convert --to pdf -", "“pdf”"),
    ("convert --to messygrid 2x1:01,1", "Level 1 cannot be exported"),
    ("generate chess", "“chess”"),
    ("generate flood --size 65x2", "65×2"),
    ("generate flood --size big", "“big”"),
    ("generate flood --colors 11", "--colors"),
    ("generate flood --lit 3", "no option --lit"),
    ("generate flood --count 10001", "--count"),
    ("generate flood --seed x", "--seed"),
    ("generate lights --neighbourhood far", "cross"),
])
def test_trouble(cli, args, cause):
    out, err = cli(*args.split(), status=2)
    assert out == "" and cause in err


def test_full_disk_is_reported(cli):
    with open("/dev/full", "wb") as full:
        done = subprocess.run([cli.path, "convert", "2x1:01,1"], stdout=full,
                              stderr=subprocess.PIPE, check=False)
    assert done.returncode == 2 and b"could not be written" in done.stderr


def test_output_is_utf8_in_any_locale(cli):
    out = cli("check", "-", stdin=cli.pack({**PLUS, "title": "Zoë %s\x1b[2J"}),
              env={**os.environ, "LC_ALL": "C"})[0]
    assert "“Zoë %s [2J”" in out


def test_solve(cli):
    won = {"game": "flood", "board": ["1 1"]}
    pack = cli.pack({**RING, "move_limit": 2}, PLUS, SHELF, won, SWAPPED)
    assert cli("solve", "--json", "-", stdin=pack)[0].splitlines()[:4] == [
        '{"game":"flood","status":"optimal","length":4,"moves":["2","3","1","2"]}',
        '{"game":"lights","status":"optimal","length":1,"moves":["1,1"]}',
        '{"game":"slide","status":"optimal","length":1,"moves":["L"]}',
        '{"game":"flood","status":"optimal","length":0,"moves":[]}',
    ]
    [answer] = cli.json("solve", "-", stdin=cli.pack(SWAPPED))
    assert answer["status"] == "unsolvable" and answer["reason"]
    assert cli("solve", "-", stdin=cli.pack(PLUS))[0] == "Level 1: 1 move, optimal\n  1,1\n"


def test_solve_goes_on_after_a_bad_input(cli):
    answers = cli.json("solve", "2x1:01,1", "absent", "2x2:1,2,0,3", status=2)
    assert [answer["game"] for answer in answers] == ["flood", "slide"]


@pytest.mark.parametrize("target, status", [(100, "won"), (1000000, "lost")])
def test_match_answer_replays_to_its_score(cli, target, status):
    pack = cli.pack({"game": "match", "move_limit": 2, "target": target, "board": ["?" * 9] * 9})
    [answer] = cli.json("solve", "--fast", "--time-limit", 60, "-", stdin=pack)
    [outcome] = cli.json("replay", "-", *answer["moves"], stdin=pack)
    assert (outcome["status"], outcome["score"]) == (status, answer["score"])
    assert (answer["status"] in ("solved", "optimal")) == (status == "won")


def test_solve_fills_in_a_pack(cli):
    pack = cli.pack({**RING, "par": 9, "mood": "calm"}, SWAPPED)
    out, err = cli("solve", "--pack", "-", stdin=pack)
    assert json.loads(out)["levels"] == [
        {**RING, "mood": "calm", "par": 4, "optimal": True, "solution": "2 3 1 2"}, SWAPPED]
    assert "Level 2: unsolvable" in err


def test_replay(cli):
    pack = cli.pack({**RING, "move_limit": 4}, PLUS)
    assert cli("replay", "--json", "-", "2", stdin=pack)[0] == (
        '{"status":"playing","moves":1,"score":0,"board":["2 2 3","2 . 1","3 1 2"]}\n')
    for moves, status in ("2 3 1 2", "won"), ("2 3 1 3", "lost"), ("", "playing"):
        assert cli.json("replay", "-", moves, stdin=pack)[0]["status"] == status
    for moves, cause in ("2 2", "Move 2"), ("2 U", "“U”"), ("2 3 1 3 2", "game is over"):
        assert cause in cli("replay", "-", *moves.split(), stdin=pack, status=1)[1]


def test_resume(cli):
    save = cli.fixtures / "save-1.json"
    assert cli.json("replay", save)[0]["board"] == ["_ 1 2", "4 5 3"]
    assert cli.json("solve", "--resume", save)[0]["moves"] == ["U"]
    assert cli("replay", "--resume", save, "U")[0] == "1 2 3\n4 5 _\nStatus: Won\nMoves: 10\n"


@pytest.mark.parametrize("level, fault", [
    ({**RING, "board": ["1 2", "3"]}, "Row 2"),
    ({**SHELF, "board": ["1 1", "2 _"]}, "invalid"),
    (SWAPPED, "unsolvable"),
    ({**RING, "board": ["1"]}, "already won"),
    ({**RING, "move_limit": 3}, "the limit is 3"),
    ({**RING, "par": 5}, "can be won in 4"),
    ({**RING, "par": 3}, "needs at least 4"),
    ({**RING, "par": 5, "optimal": True, "solution": "3 2 3 1 2"}, "can be won in 4"),
    ({**RING, "solution": "2 2"}, "move 2 of its solution is illegal"),
    ({**RING, "solution": "2 3"}, "does not win"),
    ({**RING, "solution": "3 2 3 1 2", "move_limit": 4}, "longer than the move limit"),
    ({**RING, "stars": [4, 5, 6]}, "out of order"),
    ({**RING, "id": "first"}, "same id"),
])
def test_check_finds(cli, level, fault):
    pack = cli.pack({**PLUS, "id": "first"}, level, SHELF)
    out = cli("check", "--time-limit", 60, "-", stdin=pack, status=1)[0].splitlines()
    assert "Level 2" in out[1] and fault in out[1]
    assert "Level 3: ok" in out[-2] and out[-1] == "3 levels checked, 1 with faults"


def test_check_passes_a_par_that_it_cannot_settle(cli):
    rng = random.Random(1)
    board = ["".join(rng.choices("123456789", k=40)) for _ in range(40)]
    level = {"game": "flood", "board": board}
    [answer] = cli.json("solve", "--fast", "--time-limit", 0, "-", stdin=cli.pack(level))
    pack = cli.pack({**level, "par": (answer["lower_bound"] + answer["length"]) // 2})
    assert "neither reached nor refuted" in cli("check", "-", stdin=pack)[0]
    assert "no solution stored" in cli("check", "--require-proof", "-", stdin=pack, status=1)[0]


def test_check_judges_min_moves_as_written(cli):
    sample = cli.fixtures / "foreign" / "lights-out.json"
    assert "par is 5" in cli("check", sample, status=1)[0]
    corrected, notice = cli("convert", sample)
    assert "Corrected" in notice
    cli("check", "--require-proof", "-", stdin=corrected)


@pytest.mark.parametrize("args", [
    "flood --size 7x5 --colors 4", "lights --size 4x3 --wrap --neighbourhood knight",
    "slide --size 3x2", "match --moves 3 --target 300",
])
def test_generate(cli, args):
    def generate(seed):
        return cli("generate", *args.split(), "--count", 2, "--seed", seed)[0]

    pack = generate(5)
    assert pack == generate(5) != generate(6)
    assert "2 levels checked" in cli("check", "--require-proof", "-", stdin=pack)[0]


def test_generate_obeys_its_knobs(cli):
    lit = cli("generate", "lights", "--size", "4x3", "--lit", 5, "--seed", 1)[0]
    rows = json.loads(lit)["levels"][0]["board"]
    assert (len(rows[0].split()), len(rows), "".join(rows).count("1")) == (4, 3, 5)
    par = cli("generate", "--par", 6, "flood", "--size", 5, "--colors", 4, "--seed", 1)[0]
    assert cli.json("solve", "-", stdin=par)[0]["length"] == 6


def test_generate_for_an_idea(cli):
    ring = cli.pack({"game": "flood", "board": ["1 1 1 1 1", "1 . . 1 1", *["1 1 1 1 1"] * 2]})
    pack = cli("generate", "flood", "--like", "-", "--unique", "--trap", 2, "--par", 6, "--seed", 1,
               stdin=ring)[0]
    found, = cli.json("analyse", "-", stdin=pack)
    assert (found["par"], found["solutions"], found["solutions_exact"]) == (6, 1, True)
    assert found["by_hand"] >= 8
    assert [row.count(".") for row in json.loads(pack)["levels"][0]["board"]] == [0, 2, 0, 0]

    pack = cli("generate", "match", "--win-rate", 40, "--moves", 2, "--seed", 1)[0]
    assert abs(cli.json("analyse", "-", stdin=pack)[0]["win_rate"]["rate"] - 0.4) < 0.045

    for args, cause in (("lights --like -", "needs a level of Lights"),
                        ("flood --like - --size 4", "--size cannot be used with --like"),
                        ("match --puzzle --moves 3", "--moves cannot be used for a puzzle"),
                        ("flood --win-rate 40", "no win rate"), ("match --win-rate 100", "99")):
        assert cause in cli("generate", *args.split(), stdin=ring, status=2)[1]


def test_a_code_is_an_input(cli):
    code = cli("convert", "--to", "code", "-", stdin=cli.pack(RING))[0]
    assert json.loads(cli("convert", f" {code[:20]}\n{code[20:]}")[0])["levels"] == [RING]


def greedy_answer(rows):
    """The contest problem, straight from its statement."""
    board = {(x, y): int(c) for y, row in enumerate(rows) for x, c in enumerate(row)}

    def grow(region, colour):
        region, edge = set(region), list(region)
        for x, y in edge:
            for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if board.get(cell) == colour and cell not in region:
                    region.add(cell)
                    edge.append(cell)
        return region

    owned, moves = grow({(0, 0)}, board[0, 0]), []
    while len(owned) < len(board):
        moves.append(max(range(1, 7), key=lambda colour: len(grow(owned, colour))))
        owned = grow(owned, moves[-1])
    return f"{len(moves)}\n{' '.join(str(moves.count(c)) for c in range(1, 7))}\n"


def test_greedy(cli):
    rng = random.Random(2)
    cases = [["".join(rng.choices("123456", k=n)) for _ in range(n)] for n in range(1, 26)]
    text = "25\n" + "".join(f"{len(rows)}\n" + "\n".join(rows) + "\n" for rows in cases)
    expected = "".join(map(greedy_answer, cases))
    spaced = "25\n" + "".join(f"{len(rows)}\n" + "\n".join(map(" ".join, rows)) + "\n"
                              for rows in cases)
    padded = text.replace("\n", " " * 500 + "\r\n\r\n")
    for data in text.strip(), spaced, padded, padded.encode("utf-16"), text.encode("utf-8-sig"):
        assert cli("greedy", stdin=data)[0] == expected
    assert cli("greedy", stdin="20000\n" + "1\n4\n" * 20000)[0] == "0\n0 0 0 0 0 0\n" * 20000
    assert "Line 4" in cli("greedy", stdin="1\n2\n12\n27\n", status=2)[1]
    assert "case 2 of 2" in cli("greedy", stdin="2\n1\n1\n", status=2)[1]


def test_greedy_answers_before_the_input_ends(cli):
    with subprocess.Popen([cli.path, "greedy"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as process:
        print("2\n2\n12\n21", file=process.stdin, flush=True)
        assert process.stdout.readline() == "2\n"
        process.communicate("1\n1\n")
    assert process.returncode == 0
