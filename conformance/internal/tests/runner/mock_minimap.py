"""Only projects and picks. An argument is a field to ignore, as in map.pick:zoom, or an operation to lack."""
import json
import math
import sys

DEFAULTS = {"center": None, "zoom": 1, "heading": 0, "shape": "rect", "ui_scale": 1}


class View:
    def __init__(self, op, given):
        view = {**DEFAULTS, **{key: value for key, value in given.items() if f"{op}:{key}" not in sys.argv}}
        x, y, self.width, self.height = (side * view["ui_scale"] for side in view["frame"])
        self.bounds = west, south, east, north = view["bounds"]
        self.middle = x + self.width / 2, y + self.height / 2
        self.center = view["center"] or ((west + east) / 2, (south + north) / 2)
        self.scale = min(self.width / (east - west), self.height / (north - south)) * view["zoom"]
        self.cos, self.sin = math.cos(math.radians(view["heading"])), math.sin(math.radians(view["heading"]))
        self.round = view["shape"] == "circle"
        if self.round and f"{op}:shrinks-into-circle" in sys.argv:
            self.scale /= math.sqrt(2)


def project(given):
    view = View("map.project", given["view"])
    e, n = ((given["point"][i] - view.center[i]) * view.scale for i in (0, 1))
    return {"pixel": [view.middle[0] + e * view.cos - n * view.sin, view.middle[1] - e * view.sin - n * view.cos]}


def pick(given):
    view = View("map.pick", given["view"])
    right, up = given["pixel"][0] - view.middle[0], view.middle[1] - given["pixel"][1]
    e = view.center[0] + (right * view.cos + up * view.sin) / view.scale
    n = view.center[1] + (up * view.cos - right * view.sin) / view.scale
    west, south, east, north = view.bounds
    in_frame = (math.hypot(right, up) <= min(view.width, view.height) / 2 if view.round else
                abs(right) <= view.width / 2 and abs(up) <= view.height / 2)
    return {"world": [e, n] if in_frame and west <= e <= east and south <= n <= north else None}


OPERATIONS = {op: call for op, call in (("map.project", project), ("map.pick", pick)) if op not in sys.argv}

for line in sys.stdin.buffer:
    request = json.loads(line)
    lacking = [step["op"] for step in request["steps"] if step["op"] not in OPERATIONS]
    reply = {"unsupported": lacking[0]} if lacking else {
        "results": [OPERATIONS[step["op"]](step["in"]) for step in request["steps"]]}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
