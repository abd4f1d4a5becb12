"""An adapter that echoes each step's input, or misbehaves as the input's "do" says."""
import json
import os
import subprocess
import sys
import time

OUT = sys.stdout.buffer


def write(data):
    OUT.write(data)
    OUT.flush()


def forever(stream, data):
    while True:
        stream.write(data)
        stream.flush()


def crash(reply):
    sys.stderr.write("boom \x1b[2J <b>\n")
    sys.stderr.flush()
    os._exit(3)


def long_trace(reply):
    sys.stderr.write("the cause\n" + "".join(f"   at frame {n}\n" for n in range(1000)) + "the end\n")
    sys.stderr.flush()
    os._exit(3)


def leave_a_child(status):
    subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
    os._exit(status)


def padded(reply, size):
    return reply[:-1] + b" " * (size - len(reply)) + b"}"


ACTS = {
    "reply": lambda reply: write(reply + b"\n"),
    "crash": crash,
    "long_trace": long_trace,
    "orphan": lambda reply: leave_a_child(3),
    "quiet_orphan": lambda reply: leave_a_child(0),
    "slow": lambda reply: (time.sleep(0.3), write(reply + b"\n")),
    "hang": lambda reply: time.sleep(600),
    "junk": lambda reply: write(b"loading \x1b[31m...\n" + reply + b"\n"),
    "latin1": lambda reply: write(reply[:-1] + b', "x": "\xe9"}\n'),
    "deep": lambda reply: write(b"[" * 100000 + b"\n"),
    "nan": lambda reply: write(reply[:-1] + b', "x": NaN}\n'),
    "wrong_id": lambda reply: write(b'{"id": "other", "results": [{}]}\n'),
    "no_results": lambda reply: write(json.dumps({**json.loads(reply), "results": []}).encode() + b"\n"),
    "unsupported": lambda reply: write(json.dumps({**json.loads(reply), "unsupported": "a.b"}).encode() + b"\n"),
    "endless_line": lambda reply: forever(OUT, b"x" * 65536),
    "endless_lines": lambda reply: forever(OUT, b"x\n" * 32768),
    "endless_blanks": lambda reply: forever(OUT, (b" " * 255 + b"\n") * 256),
    "endless_stderr": lambda reply: forever(sys.stderr.buffer, b"e" * 65536),
    "loud": lambda reply: (sys.stderr.write("e" * 5000000), sys.stderr.flush(), write(reply + b"\n")),
    "twice": lambda reply: write((reply + b"\n") * 2),
    "reply_then_crash": lambda reply: (write(reply + b"\n"), crash(reply)),
    "windows": lambda reply: write(b"\xef\xbb\xbf\r\n\r\n\xef\xbb\xbf" + reply + b"\r\n\r\n"),
    "one_mib": lambda reply: write(padded(reply, 2**20) + b"\r\n"),
    "over_one_mib": lambda reply: write(padded(reply, 2**20 + 1) + b"\n"),
}

for requests, line in enumerate(sys.stdin.buffer, 1):
    request = json.loads(line)
    inputs = [step["in"] for step in request["steps"]]
    act = next((given["do"] for given in inputs if "do" in given), "reply")
    if act == "count":
        act, inputs = "reply", [{"requests": requests}]
    ACTS[act](json.dumps({"id": request["id"], "results": inputs}).encode())
