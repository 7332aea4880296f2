"""The web page, as Chromium builds it."""

import json
import os
import subprocess
from datetime import date
from html.parser import HTMLParser

from serving import FLOOD, PATIENCE, cli, save

NAME = '"><img src=x onerror=f(1)>&lt;'
TITLE = "</bdi><script>document.title='%s'</script>"


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_todays_tables_are_shown_and_names_stay_text(server, tmp_path):
    server.start()
    level = json.loads(cli("daily", "lights", date.today().isoformat()))["levels"][0]
    server.submit(server.join("Zoë"), save(level["solution"], level, version=2))
    server.submit(server.join(NAME), save(level={**FLOOD, "title": TITLE}))

    page = Document(subprocess.run(
        ["chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
         f"--user-data-dir={tmp_path}/profile", *(["--no-sandbox"] if os.geteuid() == 0 else []),
         "--dump-dom", f"http://127.0.0.1:{server.port}/"],
        env={"PATH": "/usr/bin:/bin", "HOME": str(tmp_path)}, check=True, capture_output=True,
        text=True, timeout=4 * PATIENCE).stdout)

    assert "table" in page.tags and not page.tags & {"img", "script"}
    shown = "|".join(page.texts)
    assert f"Lights|1 player|1|Zoë|{level['par']} moves" in shown
    assert f"Flood · {TITLE}|1 player|1|{NAME}|3 moves" in shown
