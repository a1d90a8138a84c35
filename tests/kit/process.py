"""The real program, in a process of its own."""

import json
import subprocess
import sys

from tests.kit import ROOT

WHODUNIT = (sys.executable, "-m", "gm")


def run(*arguments, typed=b"", program=WHODUNIT, cwd=ROOT):
    done = subprocess.run(
        [*program, *map(str, arguments)], input=typed, capture_output=True, cwd=cwd, timeout=100
    )
    assert b"Traceback" not in done.stderr and b"went wrong" not in done.stderr
    return done


class Client:
    """The other end of `--ui json`."""

    def __init__(self, *arguments, program=WHODUNIT, cwd=ROOT):
        self.process = subprocess.Popen(
            [*program, *map(str, arguments), "--ui", "json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=cwd,
        )
        self.messages = []
        self.read()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    @property
    def last(self):
        return self.messages[-1]

    def options(self):
        return [(seat, o) for seat, offered in self.last["options"].items() for o in offered]

    def read(self):
        start = len(self.messages)
        for line in self.process.stdout:
            self.messages.append(json.loads(line))
            if self.last["type"] in ("waiting", "over"):
                return self.messages[start:]
        raise AssertionError("the program ended without a last word")

    def write(self, line):
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()

    def send(self, line):
        self.write(line)
        return self.read()

    def say(self, seat, text):
        return self.send(json.dumps({"seat": seat, "text": text}).encode())

    def next_move(self):
        """The first option that moves the game on. After a while, that is any accusation."""
        moves = [move for move in self.options() if move[1]["verb"] not in ("say", "verify")]
        late = (self.last["round"] or 0) > 8
        return next((move for move in moves if late and move[1]["verb"] == "accuse"), moves[0])

    def play_until(self, phase=None):
        while self.last["type"] == "waiting" and self.last["phase"] != phase:
            seat, option = self.next_move()
            self.say(seat, option["say"])
        return self
