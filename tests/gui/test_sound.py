"""What the app plays, recorded from the null sink of a private PulseAudio."""

import array
import os
import subprocess
import threading
from pathlib import Path

import pytest

from driver import wait_for
from playing import LIGHTS, hear, play

RATE = 8000
BLOCK = 80  # Samples.
AUDIBLE = 30
PAUSE = RATE // 2 // BLOCK  # Silent blocks that end a sound.


class Recorder:
    def __init__(self, env):
        self.process = subprocess.Popen(
            ["/usr/bin/parec", "--device=null.monitor", "--format=s16ne", "--channels=1",
             f"--rate={RATE}", "--latency-msec=20"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=env)
        self.peaks = []
        threading.Thread(target=self._record, daemon=True).start()
        wait_for(lambda: self.peaks, "the recording to begin")

    def _record(self):
        while len(data := self.process.stdout.read(2 * BLOCK)) == 2 * BLOCK:
            self.peaks.append(max(map(abs, array.array("h", data))))

    def take(self):
        """Waits for a sound and its end. Returns its seconds, and its peak from 0 to 1."""
        wait_for(lambda: max(self.peaks) > AUDIBLE >= max(self.peaks[-PAUSE:]), "a sound")
        loud = [peak for peak in self.peaks if peak > AUDIBLE]
        del self.peaks[:-1]
        return len(loud) * BLOCK / RATE, max(loud) / 32768


@pytest.fixture
def speakers(app):
    """The server, which the app will use, and a recording of it."""
    socket = Path(os.environ["PULSE_SERVER"].removeprefix("unix:"))
    socket.unlink(missing_ok=True)
    with subprocess.Popen(
            ["/usr/bin/pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
             "--disable-shm", "-L", "module-null-sink",
             "-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"],
            env=app.env, stderr=subprocess.DEVNULL) as server:
        try:
            wait_for(socket.exists, "the sound server")
            yield server, Recorder(app.env)
        finally:
            server.terminate()


def test_a_move_and_a_win_are_heard(app, speakers):
    server, recorder = speakers
    play(app, LIGHTS)
    app.key("space")
    move_seconds, move_peak = recorder.take()
    app.key("End", "Page_Down", "space")
    hear(app, "3 stars")
    win_seconds, win_peak = recorder.take()
    print(f"move {move_seconds} s, peak {move_peak:.2f}; win {win_seconds} s, peak {win_peak:.2f}")
    assert 0 < move_seconds < 0.4 < win_seconds < 3
    assert 0.02 < move_peak < win_peak < 0.9

    # Play goes on without the server.
    server.terminate()
    server.wait()
    app.key("ctrl+z")
    hear(app, "1 move back")
    app.key("space")
    hear(app, "3 stars")


def test_the_switch_silences_it(app, speakers):
    _, recorder = speakers
    play(app, LIGHTS)
    app.key("ctrl+comma")
    app.click("Sounds", "label")
    app.key("Escape")
    app.wait_gone("Sounds")
    app.key("space")
    hear(app, "Moves: 1")
    recorded = len(recorder.peaks)
    wait_for(lambda: len(recorder.peaks) > recorded + 2 * PAUSE, "a second to be recorded")
    assert max(recorder.peaks) <= AUDIBLE
