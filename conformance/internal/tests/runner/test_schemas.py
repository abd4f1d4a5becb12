"""The schemas, the comparisons that lean on them, and the tables of states."""
import json
import unittest

from support import CONFORMANCE, MOCK, RunnerTest, case, run_cli
from runner.errors import Misuse
from runner.fills import measured
from runner.schemas import read_schemas
from runner.spec import Rule
from runner.state_tables import find_table_problems
from runner.vectors import Case, Cell, Step, load_suite

try:
    import jsonschema
except ImportError:
    jsonschema = None

BAD_LABEL_INPUTS = [({"divisions": 1}, "in.cell is missing"), ({"divisions": 1.5, "cell": 0}, "type integer"),
                    ({"divisions": True, "cell": 0}, "type integer"),
                    ({"divisions": 1, "cell": 0, "cel": 0}, "in.cel is not in the schema")]


class Reading(RunnerTest):
    def test_each_slip_is_named(self):
        ping = {"position": [0, 0], "seconds": 1, "color": [0, 0, 0, 0], "flags": 0}
        self.assertEqual(read_schemas().read_input("ping.encode", ping).problems, [])
        for op, given, message in [
            *(("grid.label", given, message) for given, message in BAD_LABEL_INPUTS),
            ("ping.encode", {**ping, "position": [0]}, "length"), ("ping.encode", {**ping, "flags": 256}, "range"),
            ("ping.encode", {**ping, "position": [0, "NaN"]}, 'in.position[1] is "NaN", which is not one of'),
            ("ping.decode", {"bytes": "abc"}, "of the form"),
        ]:
            problem, = read_schemas().read_input(op, given).problems
            self.assertIn(message, problem)

    def test_slips_in_a_schema(self):
        for number, (definition, message) in enumerate([
            ({"oneOf": []}, "keyword oneOf"), ({"x-feature": "zom"}, "did you mean zoom"),
            ({"x-since": 1.1}, "version"),
            ({"type": "object"}, "additionalProperties"), ({"enum": ["a"], "x-values": {"b": {}}}, "not in its enum"),
            ({"$ref": "#/$defs/B"}, "does not exist"),
        ]):
            path = self.folder / str(number) / "schemas" / "a.json"
            path.parent.mkdir(parents=True)
            path.write_text(json.dumps({"x-features": {"zoom": ""}, "$defs": {"A": definition}}))
            try:
                problem, = read_schemas(path.parents[1]).problems()
            except Misuse as error:
                problem = str(error)
            self.assertIn(message, problem)

    def test_a_feature_has_one_definition(self):
        (self.folder / "schemas").mkdir()
        for name in ("a.json", "b.json"):
            (self.folder / "schemas" / name).write_text(json.dumps({"x-features": {"zoom": name, name: ""}}))
        self.assertEqual(list(read_schemas(self.folder).problems()),
                         ["feature zoom is defined more than once, in a.json and b.json"])

    def test_the_check_reads_vectors_and_replies(self):
        path = self.vectors([case("a/1", {"divisions": 1, "cell": 0}, {"lable": "A0"}, op="grid.label")])
        out = run_cli("--check-suite", "--vectors", path, "--", *MOCK).out
        self.assertIn("case a/1, step 1, grid.label: out.lable is not in the schema (did you mean label?)", out)
        self.assertIn("the reply to a/1, step 1, grid.label: out.label is missing", out)

    @unittest.skipUnless(jsonschema, "needs the jsonschema package")
    def test_a_standard_validator_agrees(self):
        files = {path.name: json.loads(path.read_text(encoding="utf-8")) for path in CONFORMANCE.glob("schemas/*.json")}
        definitions = {}
        for name, document in files.items():
            jsonschema.Draft202012Validator.check_schema(document)
            text = json.dumps(document["$defs"]).replace('"#/$defs/', f'"{name}#/$defs/')
            for other in files:
                text = text.replace(f'"{other}#/$defs/', f'"#/$defs/{other}-')
            definitions.update({f"{name}-{key}": value for key, value in json.loads(text).items()})
        validators = {key.partition(".json-")[2]: jsonschema.Draft202012Validator({**value, "$defs": definitions})
                      for key, value in definitions.items() if key.endswith(".in")}
        for each in load_suite().cases:
            validators[f"{each.steps[-1].op}.in"].validate(each.steps[-1].given)
        for given, _ in BAD_LABEL_INPUTS:
            self.assertFalse(validators["grid.label.in"].is_valid(given))


class WholeOrReal(RunnerTest):
    def test_the_schema_decides(self):
        self.assert_verdict(self.run_cases([
            case(f"a/{wanted}", {"seconds": 100.4}, {"seconds": wanted}, "ping.decode", 0.5) for wanted in (100, 100.0)
        ]), 2, 0)
        self.assert_verdict(self.run_cases([
            case("a/far", {"seconds": 100.6}, {"seconds": 100}, "ping.decode", 0.5),
            case("a/whole", {"flags": 101}, {"flags": 100}, "ping.decode", 2),
            case("a/wide", {"lifetime_ms": 2**24 + 1}, {"lifetime_ms": 2**24}, "ping.decode")]), 0, 3)

    def test_a_stored_vector_that_passed_still_passes(self):
        self.assert_verdict(self.run_cases([case("a/point", {"flags": 101}, {"flags": 100.0}, "ping.decode", 2),
                                            case("a/own", {"x": 1.1}, {"x": 1.0}, "my.operation", 0.5)]), 2, 0)


def piece(*corners, **fields):
    return {"kind": "polygon", "polygon": list(corners), "id": 1, **fields}


class Fills(RunnerTest):
    SQUARE = [{"kind": "rect", "rect": [0, 0, 10, 10], "id": 1}]
    FAN = [piece([5, 5], a, b) for a, b in (([0, 0], [10, 0]), ([10, 10], [10, 0]), ([10, 10], [0, 10]),
                                            ([0, 10], [0, 0]))]

    def verdict(self, commands, wanted, **more):
        return self.run_cases([case("a/1", {"commands": commands, **more}, wanted, "client.draw", 0.01)]).status

    def test_the_pieces_do_not_matter(self):
        wanted = {"area": 100, "coverage": [{"pixel": pixel, "times": times} for pixel, times in (
            ([5, 5], 1), ([2, 2], 1), ([8, 2], 1), ([5, 9], 1), ([11, 5], 0), ([-1, 5], 0))]}
        line = {"kind": "polyline", "closed": True, "polygon": [[0, 0], [10, 0], [10, 10]]}
        self.assertEqual([self.verdict(commands, wanted) for commands in (
            self.SQUARE, self.FAN + [line], self.FAN[1:], self.FAN + self.SQUARE)], [0, 0, 1, 1])

    def test_a_probe_may_count_only_some_commands(self):
        commands = [*self.SQUARE, piece([0, 0, 0, 0], [9, 0, 1, 0], [0, 9, 0, 1], id=2, color=[1, 2, 3, 4])]
        probes = [{"pixel": [1, 1], **only} for only in ({}, {"id": 2}, {"id": None}, {"color": [1, 2, 3, 4]})]
        coverage = measured({"coverage": probes}, {"commands": commands})["coverage"]
        self.assertEqual([probe["times"] for probe in coverage],
                         [2, 1, 0, 1])

    def test_a_dented_or_crossed_piece_is_not_convex(self):
        pieces = (piece([0, 0], [5, 0.001], [9, 0], [9, 9]), piece([0, 0], [5, 1], [9, 0], [9, 9]),
                  piece([0, 0], [9, 9], [9, 0], [0, 9]))
        self.assertEqual([self.verdict([*self.FAN, one], {"convex": True}) for one in pieces], [0, 1, 1])

    def test_an_adapter_cannot_supply_the_measure_or_break_it(self):
        for commands in ([], None, [7], [{"kind": "rect"}], [piece(["nan", 0], [1, 1], [0, 1])], [piece([1e300, 0])]):
            self.assertEqual(self.verdict(commands, {"area": 100}, area=100), 1)


class StateTables(unittest.TestCase):
    TEXT = ("The state is observed\nwith `entry.count` and `client.history`. See `a.b`.\n\n"
            "| Event | `empty` |\n|---|---|\n| `add-one` (`entry.add`) | adds it |")
    STEPS = [Step("entry.add", {}), Step("entry.count", {}, {"count": 1}),
             Step("client.history", {}, {"positions": []})]

    def problems(self, text=TEXT, steps=STEPS, rules=("A-1",), cell=("A-1", "empty", "add-one", 1)):
        return " ".join(find_table_problems([Case("a/1", steps, rules, cell=cell and Cell(*cell))],
                                            [Rule("A-1", "tacmap", text, "")], read_schemas()))

    def test_a_filled_table(self):
        self.assertEqual(self.problems(), "")

    def test_each_problem(self):
        add, count, history = self.STEPS
        for problems, message in [
            (self.problems(cell=None), "no case for add-one in empty"), (self.problems(rules=()), "does not cite"),
            (self.problems(cell=("A-1", "full", "add-one", 1)), "no cell of A-1"),
            (self.problems(cell=("A-2", "empty", "add-one", 1)), "has no table"),
            (self.problems(steps=[count, count, history]), "has no entry.add at step 1"),
            (self.problems(steps=[count, add, history], cell=("A-1", "empty", "add-one", 2)),
             "entry.count after step 2"),
            (self.problems(steps=[add, count, Step("client.history", {})]), "that wants positions"),
            (self.problems(self.TEXT.replace("observed", "seen")), "lacks the sentence"),
            (self.problems(self.TEXT.replace("adds it", "")), "does not say what add-one does"),
            (self.problems(self.TEXT.replace("`add-one`", "add one")), "has the row"),
        ]:
            self.assertIn(message, problems)
