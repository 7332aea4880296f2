"""Compares the app's start-up with that of an empty libadwaita window, and checks that it idles.

usage: tests/gui/session python3 tests/bench/start-up.py BUILD_FOLDER [RUNS]
Use a release build. The session draws with Cairo unless GSK_RENDERER says otherwise.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def cpu_nanoseconds(pid):
    return sum(int(file.read_text().split()[0])
               for file in Path(f"/proc/{pid}/task").glob("*/schedstat"))


def measure(build, program, rest):
    """Milliseconds to the first frame, resident megabytes, and CPU milliseconds while at rest."""
    with tempfile.TemporaryDirectory() as home:
        env = {**os.environ, "XDG_DATA_HOME": home, "GSETTINGS_SCHEMA_DIR": str(build / "data"),
               "ADW_DISABLE_PORTAL": "1",
               "LD_PRELOAD": str(build / "tests" / "bench" / "libfirst-frame.so")}
        start = time.monotonic()
        with subprocess.Popen([build / program], env=env, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL) as process:
            first_frame = int(process.stdout.readline()) / 1e3 - start * 1e3
            time.sleep(1)
            status = Path(f"/proc/{process.pid}/status").read_text()
            before = cpu_nanoseconds(process.pid)
            time.sleep(rest)
            idle = (cpu_nanoseconds(process.pid) - before) / 1e6
            process.terminate()
    return first_frame, int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024, idle


def main():
    build = Path(sys.argv[1]).resolve()
    runs = int(sys.argv[2]) if len(sys.argv) > 2 else 11
    programs = ("tests/bench/empty-window", "src/quadrille")
    idle = [measure(build, program, 5)[2] for program in programs]  # This warms the caches too.
    empty, app = zip(*([measure(build, program, 0) for program in programs] for _ in range(runs)))
    for column, what in enumerate(("first frame, ms", "resident memory, MB")):
        base, ours = (statistics.median(run[column] for run in side) for side in (empty, app))
        print(f"{what}: empty window {base:.0f}, Quadrille {ours:.0f}, ratio {ours / base:.2f}")
    print(f"CPU in 5 s at rest, ms: empty window {idle[0]:.1f}, Quadrille {idle[1]:.1f}")


main()
