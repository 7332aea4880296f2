"""An installed copy, whose source and build are gone. Run by build-aux/check-install."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from installed import InstalledApp
from playing import CELL

PREFIX = Path(os.environ["QUADRILLE_PREFIX"])
SHARE = PREFIX / "share"
APP_ID = os.environ["QUADRILLE_APP_ID"]
DESKTOP = {"XDG_DATA_DIRS": f"{SHARE}:/usr/share", "PATH": f"{PREFIX}/bin:/usr/bin:/bin"}


@pytest.fixture
def app(tmp_path):
    with InstalledApp(tmp_path) as instance:
        yield instance
        assert not instance.complaints(), instance.log.read_text()


def test_the_cli_needs_no_variables(app):
    solve = (PREFIX / "bin" / "quadrille-cli", "solve", "4x2:01231230,7")
    assert "4 moves, optimal" in app.output(*solve)
    assert "4 Züge" in app.output(*solve, LANGUAGE="de")


def test_the_app_needs_no_variables(app):
    app.launch(PREFIX / "bin" / "quadrille")
    app.press("Flood")
    app.find("Mosaics")
    app.quit()
    app.launch(PREFIX / "bin" / "quadrille", LANGUAGE="de")
    app.find("Meine Level")
    app.quit()


def test_the_bus_starts_it(app):
    app.launch("gdbus", "call", "--session", "--dest", APP_ID, "--object-path",
               "/" + APP_ID.replace(".", "/"), "--method", "org.freedesktop.Application.Activate",
               "{}")
    app.find("My Levels")
    app.quit()


def test_a_file_manager_opens_a_pack(app):
    file = app.home / "a pack.quadrille"
    shutil.copy(Path(__file__).parents[2] / "data" / "packs" / "flood-3-shapes.quadrille", file)
    file.write_text(json.dumps({**json.loads(file.read_text()), "id": "mine", "title": "Mine"}))
    assert "application/x-quadrille+json" in app.output("gio", "info", file, **DESKTOP)
    app.launch("gio", "open", file, **DESKTOP)
    app.find("Mine", "label")
    app.press(re.compile("^(Play|Continue|Start)"))
    app.find(CELL)
    app.quit()


def test_everything_goes_by_the_app_id():
    desktop = (SHARE / "applications" / f"{APP_ID}.desktop").read_text()
    assert f"Icon={APP_ID}\n" in desktop and "Comment[de]=" in desktop
    assert f"<id>{APP_ID}</id>" in (SHARE / "metainfo" / f"{APP_ID}.metainfo.xml").read_text()
    assert (SHARE / "icons" / "hicolor" / "scalable" / "apps" / f"{APP_ID}.svg").exists()
    assert (SHARE / "icons" / "hicolor" / "symbolic" / "apps" / f"{APP_ID}-symbolic.svg").exists()


@pytest.mark.parametrize("page", ["man6/quadrille.6", "man1/quadrille-cli.1"])
def test_a_man_page_has_the_options(app, page):
    text = (SHARE / "man" / page).read_text().replace("\\-", "-")
    usage = app.output(PREFIX / "bin" / Path(page).stem, "--help")
    options = set(re.findall(r"--[a-z-]+", usage)) - {"--help-all", "--help-gapplication"}
    assert options and not {option for option in options if option not in text}
