import json
import unittest
from unittest import mock

from support import HERE, PYTHON, RunnerTest, run_cli
from runner.differential.dice import Dice
from runner.differential.expectation import expect
from runner.differential.generators import GENERATORS
from runner.differential.generators.maps import fill_step
from runner.differential.limits import Limits
from runner.differential.search import Search
from runner.differential.shrink import shrink
from runner.needs import needs_of_case
from runner.outcome import judge
from runner.releases import CURRENT_VERSION
from runner.replies import Reply
from runner.schemas import read_schemas
from runner.spec import read_operations
from runner.text import join_command
from runner.vectors import Case, Step, load_suite, version_key

PORT = [*PYTHON, str(HERE / "mock_port.py")]


def generate(topic, count):
    return [step for seed in range(count) for step in GENERATORS[topic](Dice(str(seed)))]


class EndToEnd(RunnerTest):
    def against(self, mistake, topic, *options):
        return run_cli("--reference", join_command(PORT), "--topic", topic, "--count", 20, *options,
                       "--", *PORT, mistake)

    def shrunk(self, mistake, topic):
        path = self.folder / "found.json"
        result = self.against(mistake, topic, "--save", path)
        self.assertEqual(result.status, 1, result.out + result.err)
        self.assertIn(path.read_text(), result.out)
        self.assert_verdict(run_cli("--vectors", path, "--", *PORT), 1, 0)
        self.assert_verdict(run_cli("--vectors", path, "--", *PORT, mistake), 0, 1)
        return json.loads(path.read_text())["cases"][0]["steps"]

    def test_agreement_within_the_tolerance(self):
        self.assert_verdict(self.against("rounding", "history,map"), 40, 0)

    def test_a_timeline_shrinks_to_the_fewest_steps(self):
        steps = self.shrunk("short", "history")
        self.assertEqual([step["op"] for step in steps], ["client.receive"] * 4 + ["client.history"])
        self.assertEqual(steps[0]["in"]["now"], 0)

    def test_an_input_shrinks_to_plain_numbers(self):
        step, = self.shrunk("shifted", "map")
        self.assertRegex(json.dumps(step["in"]).replace(".0", ""),
                         r'^{"view": {"frame": \[0, 0, \d0+, \d0+\], "bounds": \[0, 0, 0, 0\]}}$')

    def test_a_crash_shrinks(self):
        self.assertEqual([step["op"] for step in self.shrunk("crash", "history")], ["client.clear"])

    def test_the_seed_fixes_the_run(self):
        first, again, other = (self.against("short", "history", "--seed", seed).out for seed in (5, 5, 6))
        self.assertEqual(first, again)
        self.assertNotEqual(first.split('"steps"')[1], other.split('"steps"')[1])

    def test_an_unsupported_operation_fails_once(self):
        self.assertRegex(self.against("partial", "history").last, r"^[1-9]\d* passed, 1 failed$")

    def test_a_shrunk_timeline_is_shown_in_words(self):
        self.assertRegex(self.against("short", "history").out, r"after +1 client.receive .* at \(.*remember")

    def test_kept_state_is_not_shrunk(self):
        out = self.against("leak", "history").out
        self.assertIn("passes alone", out)
        self.assertNotIn("shrunk", out)

    def test_skipping_an_operation_gets_past_it(self):
        hint = self.against("partial", "history").out
        self.assertIn("--skip-op", hint)
        self.assertNotIn("--known-failures", hint)
        self.assert_verdict(self.against("partial", "history", "--skip-op", "client.setup"), 20, 0)
        self.assert_verdict(self.against("short", "history", "--skip-op", "*.history"), 20, 0)
        self.assertRegex(self.against("short", "history", "--skip-op", "client.setup").out, "rerun .*--skip-op")
        self.assert_misuse(self.against("", "history", "--skip-op", "client.*"), "leaves no step")
        self.assert_misuse(self.against("", "history", "--skip-op", "client.spaec"), "did you mean client.space")

    def test_a_topic_with_no_generator_is_named(self):
        self.assert_misuse(self.against("", "manual"), "no generator of random cases for manual")
        result = self.against("", "history,manual")
        self.assert_verdict(result, 20, 0)
        self.assertIn("Left out: topics with no generator of random cases: manual", result.out)

    def test_a_reference_that_fails_is_not_blamed_on_the_port(self):
        result = run_cli("--reference", join_command([*PORT, "crash"]), "--topic", "history", "--", *PORT)
        self.assert_misuse(result, "the reference failed")


class Answers:
    def __init__(self, field, answer):
        self.ask = lambda case: Reply([{field: answer(step.given["x"])} for step in case.steps])
        self.ask_afresh = lambda cases: list(map(self.ask, cases))


class OpenResults(unittest.TestCase):
    def explore(self, x, tolerance, port, reference=lambda x: x <= 3, field="inside"):
        search = Search(Answers(field, reference), Answers(field, port), seed=1)
        with mock.patch.dict(GENERATORS, t=lambda dice: [Step("a.b", {"x": x}, tolerance=tolerance)]):
            return [outcome.status for _, outcome in search.explore("t", 1)], search.left_open

    def test_a_tie_is_open_only_where_the_order_of_operations_is(self):
        self.assertEqual(self.explore(3.0, 0.01, lambda x: x < 3), ([], 1))
        self.assertEqual(self.explore(3.0, 0, lambda x: x < 3), (["failed"], 0))
        self.assertEqual(self.explore(2.99, 0.01, lambda x: x < 2.9), (["failed"], 0))

    def test_a_sliver_off_a_corner_is_open_and_a_repeated_corner_is_not(self):
        triangle = [[0.0, 0.0], [9.0, 0.0], [0.0, 9.0]]
        is_open, fails = ([], 1), (["failed"], 0)
        for extra, outcome in [([-0.001, 0.001], is_open), ([0.0, 4.0], is_open), ([0.0, 0.0], fails),
                               ([-1.0, 4.0], fails), (["nan", 4.0], fails)]:
            self.assertEqual(self.explore(0.0, 0.01, lambda x: triangle + [extra], lambda x: triangle, "polygon"),
                             outcome)

    def test_a_line_of_no_length_is_open(self):
        for length, outcome in [(0.001, ([], 1)), (1.0, (["failed"], 0))]:
            line = {"points": [[0.0, 0.0], [length, 0.0]]}
            self.assertEqual(self.explore(0.0, 0.01, lambda x: [line], lambda x: [], "commands"), outcome)

    def test_a_real_that_the_reference_wrote_whole_gets_the_tolerance(self):
        step, = expect(Case("a", [Step("grid.position", {}, tolerance=1)]), [{"corner": [1, 2], "id": 3}]).steps
        self.assertEqual(json.dumps(step.wanted), '{"corner": [1.0, 2.0], "id": 3}')

    def test_a_refusal_binds_a_port_only_to_what_the_protocol_promises(self):
        refusal = {"error": "truncated", "consumed": 3, "message": "too short"}
        steps = expect(Case("a", [Step("client.receive", {}), Step("ping.decode", {})]), [refusal] * 2).steps
        self.assertEqual([step.wanted for step in steps],
                         [{"error": "truncated"}, {"error": "truncated", "consumed": 3}])

    def test_shrinking_keeps_required_inputs(self):
        given = {"viewer": {"position": [1.5, 2.5, 3.5], "heading": 7.5, "outdoors": True, "flags": 1},
                 "positions": [[1.0, 2.0, 3.0]] * 2, "settings": {"radius": 2.0}}
        step, = shrink([Step("radar.sweep", given)], lambda steps: True)
        self.assertEqual(step.given, {"viewer": {"position": [0, 0, 0], "heading": 0, "outdoors": True},
                                      "positions": []})


class FreeCuts(unittest.TestCase):
    RED = [255, 0, 0, 255]
    SQUARE = [[0.0, 0.0], [8.0, 0.0], [8.0, 8.0], [0.0, 8.0]]

    def conforms(self, step, reference, port):
        return judge(expect(Case("a", [step]), [reference]), Reply([port])).conforms

    def fill(self, *rings, color=RED):
        return {"commands": [{"kind": "polygon", "polygon": ring, "color": color} for ring in rings]}

    def mesh(self, indices, corners=SQUARE):
        batch = {"image": None, "first_vertex": 0, "vertex_count": 4, "first_index": 0, "index_count": len(indices),
                 "records": []}
        return {"vertices": [[*corner, 0, 0, *self.RED] for corner in corners], "indices": indices, "batches": [batch]}

    def test_a_fill_may_be_cut_another_way_but_must_cover_the_same(self):
        step, (a, b, c, d) = fill_step("client.draw", {}), self.SQUARE
        whole = self.fill(self.SQUARE)
        self.assertTrue(self.conforms(step, whole, self.fill([a, b, c], [a, c, d])))
        for wrong in (self.fill([a, b, c]), self.fill(self.SQUARE, [a, b, c]), self.fill(self.SQUARE, color=[0] * 4),
                      self.fill([[x + 0.5, y] for x, y in self.SQUARE])):
            self.assertFalse(self.conforms(step, whole, wrong), wrong)

    def test_so_may_a_mesh(self):
        step, reference = Step("output.mesh", {}, tolerance=0.02), self.mesh([0, 1, 2, 0, 2, 3])
        self.assertTrue(self.conforms(step, reference, self.mesh([1, 2, 3, 1, 3, 0])))
        self.assertFalse(self.conforms(step, reference, self.mesh([0, 1, 2])))
        self.assertFalse(self.conforms(step, reference, self.mesh([0, 1, 2, 1, 2, 3])))


class WithinLimits(unittest.TestCase):
    VIEW = {"frame": [0, 0, 9, 9], "bounds": [0, 0, 1, 1]}

    def test_an_old_adapter_is_sent_nothing_new(self):
        steps = [step for topic in GENERATORS for step in generate(topic, 10)]
        self.assertEqual(needs_of_case(Case("a", steps)).adapter_version, CURRENT_VERSION)
        since = {step.op: read_schemas().inputs[step.op].get("x-since", "1.0.0") for step in steps}
        for version in ("1.1.0", "1.0.0"):
            old = list(Limits(adapter_version=version).inputs(steps))
            self.assertEqual(needs_of_case(Case("a", old)).adapter_version, version)
            self.assertEqual({step.op for step in old},
                             {op for op in since if version_key(since[op]) <= version_key(version)})

    def test_unclaimed_inputs_go_and_then_unclaimed_steps(self):
        steps = [Step("map.project", {"view": {**self.VIEW, "zoom": 2, "heading": 3}, "point": [0, 0]}),
                 Step("map.project", {"view": self.VIEW, "point": ["nan", 0]}),
                 Step("map.pick", {"view": self.VIEW, "pixel": [0, 0]})]
        kept, = Limits(lacking_features={"zoom", "picking", "non-finite"}).inputs(steps)
        self.assertEqual(kept.given["view"], {**self.VIEW, "heading": 3})
        self.assertIn("zoom", steps[0].given["view"])

    def test_unclaimed_results_are_not_wanted(self):
        steps = [Step("map.project", {}, {"pixel": [1, 2], "inside": True, "pinned": None}),
                 Step("map.project", {}, {"error": "invalid"})]
        kept, = Limits(lacking_features={"pinning", "refusal"}).results(steps)
        self.assertEqual(kept.wanted, {"pixel": [1, 2], "inside": True})


class Generators(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.steps = {topic: generate(topic, 60) for topic in GENERATORS}

    def test_every_operation_is_generated_as_its_schema_says(self):
        steps = [step for steps in self.steps.values() for step in steps]
        self.assertEqual({step.op for step in steps}, set(read_operations()))
        json.dumps([step.given for step in steps], allow_nan=False)
        for step in steps:
            self.assertEqual(read_schemas().read_input(step.op, step.given).problems, [], step)

    def test_received_pings_use_every_flag_bit(self):
        for topic in ("ping", "history"):
            flags = [int(step.given["bytes"][32:34] or "0", 16) for step in self.steps[topic]
                     if step.op == "client.receive"]
            self.assertEqual({bit for bit in range(8) for byte in flags if byte >> bit & 1}, set(range(8)), topic)

    def test_a_port_of_one_topic_has_every_operation_that_its_generator_uses(self):
        cases = load_suite().cases
        self.assertEqual(set(GENERATORS), {case.topic for case in cases} - {"core", "manual"})
        for topic, steps in self.steps.items():
            in_suite = {step.op for case in cases if case.topic == topic for step in case.steps}
            self.assertEqual({step.op for step in steps} - in_suite, set(), topic)
