#!/usr/bin/env python3
"""Runs an example and checks what it prints against NAME.txt, and the page that the skirmish writes.

Usage: check_output.py NAME PROGRAM
"""
import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

NAME, PROGRAM = sys.argv[1:3]
EXPECTED = Path(__file__).with_name(f"{NAME}.txt").read_text(encoding="utf-8")


def run(*arguments):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False)


def match_in(page):
    return json.loads(re.search(r'<script id="match" type="application/json">(.*?)</script>', page)[1])


class Minimal(unittest.TestCase):
    def test_prints_what_is_expected(self):
        done = run()
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(done.stdout, EXPECTED)


class Skirmish(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="a skirmish ")
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "skirmish.html")

    def play(self, *arguments):
        done = run(self.path, *arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout, self.path.read_text(encoding="utf-8")

    def test_prints_the_alerts_and_records_the_match(self):
        printed, page = self.play()
        self.assertEqual(printed, f"{EXPECTED}\nWatch the match: {self.path}\n")
        self.assertNotRegex(page, r"https?:|\bsrc=|@import|url\(")
        self.assertLess(len(page), 1_000_000)

        match = match_in(page)
        self.assertEqual([event["cell"] for event in match["events"]], re.findall(r"(?m)^\S+ (\S+)", EXPECTED))
        self.assertEqual(match["events"][-1]["history"], ["E6", "D8", "H3", "J5"])
        map_layers = {0, 1, 2, 3, 5, 6}  # All but entries.
        for view, layers in ("wholeMap", map_layers), ("followView", map_layers), ("radar", {0, 2, 3}):
            self.assertEqual({look["layer"] for look in match[view]["looks"]}, layers)

    def test_a_name_stays_text(self):
        for name in "<b>&", '</script><!--<script>"\\%s\n':
            with self.subTest(name):
                page = self.play(name)[1]
                self.assertEqual([page.count(tag) for tag in ("<script", "</script", "<!--", "<b>")], [2, 2, 0, 0])
                match = match_in(page)
                self.assertEqual(match["players"][1]["name"], name)
                self.assertIn(f"{name}'s town is under attack!", [event["text"] for event in match["events"]])

    def test_says_when_it_cannot_write(self):
        nowhere = self.path / "skirmish.html"
        done = run(nowhere)
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"cannot write {nowhere}: ", done.stderr)
        self.assertNotIn("Watch the match", done.stdout)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], "Skirmish" if NAME == "skirmish" else "Minimal"])
