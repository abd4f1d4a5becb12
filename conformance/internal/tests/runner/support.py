"""What the runner's tests share."""
import contextlib
import io
import json
import sys
import tempfile
import unittest
from pathlib import Path
from types import SimpleNamespace

HERE = Path(__file__).resolve().parent
CONFORMANCE = HERE.parents[2]
sys.path.insert(0, str(CONFORMANCE))

from runner import cli  # noqa: E402

PYTHON = [sys.executable, "-S"]
MOCK = [*PYTHON, str(HERE / "mock_adapter.py")]


def case(case_id, got=None, wanted=None, op="ping.encode", tolerance=0, **fields):
    """A case of one step, to which the mock adapter answers `got`."""
    return {"id": case_id, "steps": [{"op": op, "in": got or {}, "out": wanted or {}, "tolerance": tolerance}],
            **fields}


def failing(case_id, **fields):
    return case(case_id, {"flags": 1}, {"flags": 2}, **fields)


def run_cli(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue(),
                           last=out.getvalue().rstrip("\n").rpartition("\n")[2])


class RunnerTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="r\u00e9sum\u00e9 it's ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def vectors(self, cases, name="vectors.json", **fields):
        path = self.folder / name
        path.write_text(json.dumps({"cases": cases, **fields}), encoding="utf-8")
        return path

    def run_cases(self, cases, *options, adapter=MOCK):
        return run_cli("--vectors", self.vectors(cases), *options, *(["--", *adapter] if adapter else []))

    def assert_verdict(self, result, passed, failed):
        self.assertEqual((result.last, result.status), (f"{passed} passed, {failed} failed", 1 if failed else 0),
                         result.out + result.err)

    def assert_misuse(self, result, cause):
        self.assertEqual(result.status, 2, result.out + result.err)
        self.assertIn(cause, result.err)
