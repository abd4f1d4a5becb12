#!/usr/bin/env python3
"""A conformance adapter that answers through the Python package, and so through the C API. It has no rule of its own.

    python3 conformance/run.py --claims examples/python/claims.txt -- python3 examples/python/adapter.py
"""
from __future__ import annotations

import json
import sys

import tacmap
from operations import OPERATIONS, Json, Session, plain


def run_step(session: Session, step: Json) -> Json:
    try:
        return plain(OPERATIONS[step["op"]](session, step.get("in") or {}) or {})
    except tacmap.Error as error:
        consumed = {} if error.consumed is None else {"consumed": error.consumed}
        return {"error": plain(error.kind), "message": str(error), **consumed}


def answer(request: Json) -> Json:
    for step in request["steps"]:
        if step["op"] not in OPERATIONS:
            return {"id": request["id"], "unsupported": step["op"]}
    session = Session()
    return {"id": request["id"], "results": [run_step(session, step) for step in request["steps"]]}


def main() -> None:
    for line in sys.stdin.buffer:
        print(json.dumps(answer(json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
