"""Behind nginx with TLS, configured as the manual says."""

import http.client
import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from pathlib import Path

import pytest

from serving import PATIENCE, save

MANUAL = Path(__file__).parents[2] / "docs" / "server.md"


@pytest.fixture
def connect(server, tmp_path):
    """Gives a function that connects to nginx from an address of loopback."""
    server.start("--proxy", "127.0.0.1", "--rate", "1")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                    "ec_paramgen_curve:prime256v1", "-nodes", "-subj", "/CN=test", "-addext",
                    "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate],
                   check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.S)[1]
    for pattern, value in ((r"listen 443", f"listen 127.0.0.1:{port}"),
                           (":7340", f":{server.port}"),
                           (r"\S+fullchain\.pem", certificate), (r"\S+privkey\.pem", key)):
        site, count = re.subn(pattern, str(value), site)
        assert count == 1
    folders = "".join(f"{kind}_temp_path {tmp_path}/{kind};"
                      for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (tmp_path / "nginx.conf").write_text(
        ("user root;" if os.geteuid() == 0 else "") +
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        f"http {{ access_log off; {folders} {site} }}")
    program = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
    with subprocess.Popen([program, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (tmp_path / "pid").exists():
                assert nginx.poll() is None and time.monotonic() < deadline
                time.sleep(0.02)
            context = ssl.create_default_context(cafile=certificate)
            yield lambda source: http.client.HTTPSConnection(
                "127.0.0.1", port, timeout=PATIENCE, source_address=(source, 0), context=context)
        finally:
            nginx.terminate()


def test_the_rate_limit_tells_clients_apart(server, connect):
    greedy = [server.ask("GET", "/v1/health", headers={"X-Forwarded-For": f"192.0.2.{n}"},
                         connection=connect("127.0.0.2"))[0] for n in range(60)]
    assert greedy[:10] == [200] * 10 and 429 in greedy

    token = server.expect(201, "POST", "/v1/players", {"name": "Ada"},
                          connection=connect("127.0.0.3"))["token"]
    for _ in range(8):
        assert server.expect(201, "POST", "/v1/scores", {"save": save()}, token,
                             connection=connect("127.0.0.3"))["rank"] == 1
