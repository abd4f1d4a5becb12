"""The check of the suite, and the real suite under it."""
import json
import re
import shlex
import unittest

from support import CONFORMANCE, PYTHON, RunnerTest, case, run_cli
from runner.spec import Rule, Topic, read_operations, read_rules
from runner.suite_check import find_order_problems, find_problems
from runner.vectors import read_suite

try:
    import jsonschema
except ImportError:
    jsonschema = None

RULE = Rule("A-1", "tacmap", "Text.", "spec/a.md")


def sound(case_id="a/1", **changes):
    return case(case_id, **{"op": "a.b", "rules": ["A-1"], "note": "Catches a slip.", **changes})


class SuiteCheck(RunnerTest):
    def problems(self, cases, rules=(RULE,), operations=("a.b",), version="1.0.0"):
        paths = [self.vectors([sound("a/0")], "first.json", suite_version="1.0.0"),
                 self.vectors(cases, **({"suite_version": version} if version else {}))]
        return list(find_problems(read_suite(paths), rules, operations))

    def test_a_sound_suite(self):
        self.assertEqual(self.problems([sound()]), [])

    def test_each_problem(self):
        for problems, message in [
            (self.problems([], rules=[RULE, Rule("A-2", "guess", "", "")]), "rule A-2 has no case"),
            (self.problems([], rules=[RULE, RULE]), "rule A-1 is repeated"),
            (self.problems([], rules=[Rule("A-1", "rumour", "", "")]), "unknown standing"),
            (self.problems([], operations=["a.b", "a.c"]), "operation a.c has no case"),
            (self.problems([], version="1.1.0"), "disagree"),
            (self.problems([], version=None), "no suite_version"),
            (self.problems([sound(rules=["A-9"])]), "unknown rule A-9"),
            (self.problems([sound(rules=[])]), "no rule"),
            (self.problems([sound(note=" ")]), "no note"),
            (self.problems([sound("a/0")]), "id is repeated"),
            (self.problems([sound("plain")]), "no topic"),
            (self.problems([sound(tags=["float"])]), "unknown tag"),
            (self.problems([sound(op="a.z")]), "PROTOCOL.md lacks"),
            (self.problems([7]), "must be an object"),
        ]:
            self.assertEqual(len(problems), 1, problems)
            self.assertIn(message, problems[0])

    def test_the_porting_order_must_match_the_cases(self):
        cases = read_suite([self.vectors([sound(), sound("b/1"), sound("b/2", op="b.c")])]).cases
        pages = [RULE.page]
        a, b = Topic("a", pages, ["a.*"], []), Topic("b", pages, ["b.c"], ["a"])
        self.assertEqual(list(find_order_problems(cases, [RULE], [a, b])), [])
        for topics, message in [
            ([a], "topic b needs both"), ([a, Topic("b", [], ["b.c"], ["a"])], "spec/a.md in the pages"),
            ([a, Topic("b", pages, ["b.c", "b.z"], ["a"])], "b.z in the operations"),
            ([a, Topic("b", pages, [], ["a"])], "b.c in the operations"),
            ([a, Topic("b", pages, ["b.c"], [])], "a in the needs"),
            ([Topic("a", pages, ["a.b"], ["b"]), b], "b in the needs"),
        ]:
            problem, = find_order_problems(cases, [RULE], topics)
            self.assertIn(message, problem)

    def test_problems_fail_the_command(self):
        self.assertEqual(self.run_cases([sound()], "--check-suite", adapter=None).status, 1)

    def test_reading_the_pages(self):
        (self.folder / "spec").mkdir()
        (self.folder / "spec" / "a.md").write_bytes(
            b"# A\r\n\r\n**A-1** `guess` One, as **A-2**:\r\n\r\n| x |\r\n\r\n**A-2** `tacmap` Two.\r\n## B\r\nNone.")
        (self.folder / "operations").mkdir()
        (self.folder / "operations" / "a.md").write_text("| `a.b` | `c.d` |\n| `terrain` | |\n")
        self.assertEqual([(rule.id, rule.standing, rule.text) for rule in read_rules(self.folder)],
                         [("A-1", "guess", "One, as **A-2**:\n\n| x |"), ("A-2", "tacmap", "Two.")])
        self.assertEqual(read_operations(self.folder), ["a.b"])


class RealSuite(RunnerTest):
    def test_it_is_sound(self):
        result = run_cli("--check-suite")
        self.assertEqual(result.status, 0, result.out)

    @unittest.skipUnless(jsonschema, "needs the jsonschema package")
    def test_it_follows_the_schema(self):
        schema = json.loads((CONFORMANCE / "vectors.schema.json").read_text(encoding="utf-8"))
        jsonschema.Draft202012Validator.check_schema(schema)
        validator = jsonschema.Draft202012Validator(schema)
        paths = sorted((CONFORMANCE / "vectors").glob("*.json"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                validator.validate(json.loads(path.read_text(encoding="utf-8")))
        for bad in (sound(tolerance=-1), sound(rules=["a"]), sound(wanted={"error": "oops"}), sound(notes="")):
            self.assertFalse(validator.is_valid({"cases": [bad]}), bad)

    def test_the_guides_adapter_passes_what_the_guide_says(self):
        guide = (CONFORMANCE / "README.md").read_text(encoding="utf-8").partition("## A first pass")[2]
        adapter = self.folder / "adapter.py"
        adapter.write_text(re.search(r"```python\n(.*?)```", guide, re.S).group(1))
        options = shlex.split(re.search(r"run\.py (.*) -- python3 adapter\.py", guide).group(1))
        passed = re.search(r"`(\d+) passed, 0 failed`", guide).group(1)
        self.assert_verdict(run_cli(*options, "--", *PYTHON, adapter), passed, 0)
