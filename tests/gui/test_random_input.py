"""Random keys, clicks and drags in play and in the editor. Nothing may crash, hang or warn.

$QUADRILLE_SEED picks the input, and $QUADRILLE_STEPS says how much of it each test sends.
"""

import json
import os
import random
import re
import subprocess

import pytest

from driver import BUILD, BUTTONS, GONE, xdotool

SEED = int(os.environ.get("QUADRILLE_SEED", 1))
STEPS = int(os.environ.get("QUADRILLE_STEPS", 20))
FRAME = 16
GAMES = ["flood", "lights", "slide", "match"]
DUEL = {"game": "duel", "board": ["1 3 4 2 3", "3 4 2 3 4", "4 1 3 4 1", "3 4 1 3 2"]}

BOARD_KEYS = """Left Right Up Down shift+Left shift+Right shift+Up shift+Down Home End space space
    1 2 3 4 ctrl+z ctrl+shift+z ctrl+plus ctrl+minus ctrl+0""".split()
PAGE_KEYS = "Tab shift+Tab Return Escape F1 ctrl+n ctrl+r ctrl+c ctrl+Next ctrl+Prior".split()
PLAY_KEYS = "h h F9 ctrl+e".split()
EDITOR_KEYS = """p e f l r b i s m h v t bracketright Delete F5 F7 ctrl+a ctrl+x ctrl+v ctrl+d
    ctrl+g ctrl+k ctrl+Up ctrl+Left ctrl+Delete ctrl+shift+Next""".split()

# A file chooser's places and the About dialog's links lead out of the test's own folder.
OUT_OF_BOUNDS = {"Home", "The Quadrille Project"}


class Monkey:
    """Acts on the page that enter() opens, and goes back there whenever the board is gone."""

    def __init__(self, app, name, keys, enter):
        print(f"QUADRILLE_SEED={SEED} QUADRILLE_STEPS={STEPS}")
        self.app = app
        self.random = random.Random(f"{SEED} {name}")
        self.keys = PAGE_KEYS + keys
        self.enter = enter

    def start(self):
        self.enter(size=self.random.choice([(360, 600), (1000, 700)]),
                   animate=self.random.random() < 0.5)
        self.app.find(role="table")

    def box(self, node):
        """Where a widget is, or None if it has gone or lies behind a dialog's window."""
        try:
            return self.app.extents_now(node)
        except GONE:
            return None

    def point(self, box):
        """Somewhere in a box, but never on the window's frame or beyond it."""
        x, y, width, height = box
        left, top, across, down = self.app.window_box()
        return (min(max(x + self.random.randint(0, width), left + FRAME), left + across - FRAME),
                min(max(y + self.random.randint(0, height), top + FRAME), top + down - FRAME))

    def send(self, *words):
        print(*words)
        xdotool(*words)

    def on_board(self, board):
        choose = self.random.choice
        kind = choose(["keys", "keys", "click", "click", "drag"])
        if kind == "keys":
            self.send("key", "--delay", 1, *self.random.choices(BOARD_KEYS, k=6))
            return
        for _ in range(3):
            button = choose([1, 1, 1, 1, 3])
            end = ("mousemove", *self.point(board)) if kind == "drag" else ()
            self.send("mousemove", *self.point(board), "mousedown", button, *end, "mouseup", button)

    def in_front(self):
        """The items of the newest window, which may be a dialog that is about to close itself."""
        tree = self.app.tree
        return self.app.wait(lambda: tree.read(tree.newest_window()), "the tree")

    def on_page(self, items):
        names = sorted({item.name for item in items if item.getRoleName() in BUTTONS
                        and not re.search("^$|Close|Menu", item.name)})
        if names and self.random.random() < 0.4:
            for button in self.app.find_all(self.random.choice(names), BUTTONS)[-1:]:
                if box := self.box(button):
                    self.send("mousemove", *self.point(box), "mousedown", 1, "mouseup", 1)
        else:
            self.send("key", self.random.choice(self.keys))

    def step(self, on_board):
        app = self.app
        app.settle()
        boards = app.find_all(role="table")
        items = self.in_front()
        if not boards:
            assert app.stop() == 0, app.log.read_text()
            self.start()
        elif any(item.name in OUT_OF_BOUNDS for item in items):
            self.send("key", "Escape")
        elif not on_board:
            self.on_page(items)
        elif box := self.box(boards[-1]):
            self.on_board(box)
        else:
            self.send("key", self.random.choice(["Escape", "Escape", "Return"]))

    def run(self, has_begun):
        """Keeps to the board until has_begun(), so that no seed passes without playing."""
        self.start()
        self.app.wait(lambda: has_begun() or self.step(True), "the input to take effect")
        for _ in range(STEPS):
            self.step(self.random.random() < 0.5)
        self.app.settle()


def generated_pack(app, game):
    file = app.home / "pack.quadrille"
    file.write_text(subprocess.run(
        [BUILD / "src" / "cli" / "quadrille-cli", "generate", game, "--seed", str(SEED)],
        check=True, capture_output=True, text=True).stdout)
    return file


def stored(app, pattern):
    return [json.loads(file.read_text()) for file in app.data.glob(pattern)]


@pytest.mark.parametrize("game", [*GAMES, "duel"])
def test_play(app, game):
    save = {"format": "quadrille-save", "version": 1, "moves": []}
    if game == "duel":
        save.update(level=DUEL, context={"opponent": "1"})
    else:
        save.update(level=json.loads(generated_pack(app, game).read_text())["levels"][0])
    file = app.home / "game.quadrille"
    file.write_text(json.dumps(save))
    Monkey(app, f"play {game}", PLAY_KEYS, lambda **how: app.start(file, **how)).run(
        lambda: any(save["moves"] for save in stored(app, "saves/*.quadrille")))


@pytest.mark.parametrize("game", GAMES)
def test_editor(app, game):
    file = generated_pack(app, game)
    board = json.loads(file.read_text())["levels"][0]["board"]

    def enter(**how):
        app.start(file, **how)
        app.press("Edit Pack")

    Monkey(app, f"edit {game}", EDITOR_KEYS, enter).run(
        lambda: any(level["board"] != board for pack in stored(app, "packs/*.quadrille")
                    for level in pack["levels"]))
