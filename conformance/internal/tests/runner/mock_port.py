"""Enough of a port to disagree with itself: it makes the mistake that its argument names."""
import json
import struct
import sys

MISTAKE = sys.argv[1] if len(sys.argv) > 1 else ""


def apply(history, op, given):
    if op == "client.receive":
        data = bytes.fromhex(given["bytes"])
        if len(data) >= 17 and data[16] & 1 and all(abs(x) < 1e9 for x in struct.unpack("<2f", data[:8])):
            history.insert(0, struct.unpack("<2f", data[:8]))
            del history[3 if MISTAKE == "short" else 8:]
    elif op == "client.history":
        return {"positions": list(history)}
    elif op == "client.clear":
        if MISTAKE == "crash":
            sys.exit("cannot clear")
        history.clear()
    elif op == "map.content_rect":
        x, y, w, h = given["view"]["frame"]
        return {"rect": [x + {"rounding": 0.001, "shifted": 0.5}.get(MISTAKE, 0), y, w, h]}
    return {}


state = []
for line in sys.stdin:
    request, state = json.loads(line), state if MISTAKE == "leak" else []
    if MISTAKE == "partial" and any(step["op"] == "client.setup" for step in request["steps"]):
        reply = {"unsupported": "client.setup"}
    else:
        reply = {"results": [apply(state, step["op"], step["in"]) for step in request["steps"]]}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
