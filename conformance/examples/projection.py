"""An adapter round a minimap that a game already has. It knows one operation, and gives only the pixel."""
import json
import sys


def to_pixel(frame, bounds, point):  # stands for the game's own code
    x, y, width, height = frame
    west, south, east, north = bounds
    scale = min(width / (east - west), height / (north - south))
    left = x + (width - (east - west) * scale) / 2
    top = y + (height - (north - south) * scale) / 2
    return [left + (point[0] - west) * scale, top + (north - point[1]) * scale]


def project(given):
    return {"pixel": to_pixel(given["view"]["frame"], given["view"]["bounds"], given["point"])}


for line in sys.stdin.buffer:
    request = json.loads(line)
    lacking = [step["op"] for step in request["steps"] if step["op"] != "map.project"]
    if lacking:
        reply = {"unsupported": lacking[0]}
    else:
        reply = {"results": [project(step["in"]) for step in request["steps"]]}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
