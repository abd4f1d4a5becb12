"""Features, versions, the claims file, the core profile and the stamps."""
import json
import re
import shlex
import subprocess
import sys
from dataclasses import replace

from support import CONFORMANCE, HERE, MOCK, PYTHON, RunnerTest, case, run_cli
from runner.needs import needs_of_case
from runner.releases import CURRENT_VERSION, first_release, format_release
from runner.suite_check import find_stale_stamps
from runner.vectors import Case, Step, load_suite

VIEW = {"frame": [0, 0, 9, 9], "bounds": [0, 0, 1, 1]}
EXAMPLE = CONFORMANCE / "examples" / "projection.py"
MINIMAP = [*PYTHON, HERE / "mock_minimap.py"]


def listed(*options):
    return [line.split()[0] for line in run_cli("--list", *options).out.splitlines()]


class Needs(RunnerTest):
    def test_features_follow_from_inputs_results_and_rules(self):
        for view, wanted, rules, extra in [
            ({}, {"pixel": [1, 1]}, [], ""), ({"zoom": 1.0, "center": None, "shape": "rect"}, {}, [], ""),
            ({"zoom": 2}, {}, [], "zoom"), ({"shape": "circle"}, {}, [], "round-frame"),
            ({"heading": "nan"}, {"error": "invalid"}, [], "heading non-finite refusal"),
            ({}, {"pinned": None, "inside": False}, [], "pinning inside"), ({}, {}, ["MAP-6"], "pixel-slack"),
        ]:
            step = Step("map.project", {"view": {**VIEW, **view}, "point": [0, 0]}, wanted)
            self.assertEqual(needs_of_case(Case("a", [step], rules)).features, {"projection", *extra.split()})

    def test_a_new_value_needs_a_new_adapter(self):
        cases = [case(f"a/{layer}", {"layers": [layer]}, op="panel.draw") for layer in ("pings", "shapes")]
        for option in ("--adapter-version", "--suite-version"):
            self.assertEqual(listed("--vectors", self.vectors(cases), option, "1.0.0"), ["a/pings"])
            self.assertEqual(len(listed("--vectors", self.vectors(cases), option, "1.1.0")), 2)

    def test_a_corrected_case_is_not_of_the_old_release(self):
        old = Case("a/1", [Step("a.b", {"x": 1, "y": 2}, {"z": 100.0})])
        (self.folder / "releases").mkdir()
        (self.folder / "releases" / "1.0.0.txt").write_text(format_release([old]))
        saved_again = replace(old, steps=[Step("a.b", {"y": 2.0, "x": 1}, {"z": 100})], note="Reworded.")
        corrected = replace(old, steps=[Step("a.b", {"x": 1, "y": 2}, {"z": 101.0})])
        self.assertEqual([first_release(each, self.folder) for each in (saved_again, corrected, replace(old, id="a"))],
                         ["1.0.0", CURRENT_VERSION, CURRENT_VERSION])

    def test_the_first_release_needs_only_the_first_protocol(self):
        released, readable = set(listed("--suite-version", "1.0.0")), set(listed("--adapter-version", "1.0.0"))
        self.assertGreater(len(released), 800)
        self.assertEqual(released - readable, set())
        self.assertIn("core/north-is-up", readable - released)

    def test_a_bad_version(self):
        for version, cause in (("1.0", "such as 1.0.0"), ("2.0.0", "such as"), ("1.99.0", "this suite is only")):
            self.assert_misuse(run_cli("--list", "--suite-version", version), cause)


class ClaimsFile(RunnerTest):
    CASES = [case("a/1", features=["zoom"]), case("a/2", features=["rim"], rules=["MAP-9"]),
             case("b/1", features=["zoom", "heading"], rules=["MAP-11"])]

    def options(self, text):
        path = self.folder / "claims.txt"
        path.write_bytes(text.encode())
        return "--vectors", self.vectors(self.CASES), "--claims", path

    def test_ways_to_write_it(self):
        for body in ("features zoom, rim", "features zoom # so far\r\n\r\n  Features:\trim", "--features zoom,rim,",
                     'features "zoom,rim"', "features 'zoom', \u201cr*m\u201d", '`--features "zoom, rim"`'):
            self.assertEqual(listed(*self.options(f"\ufefftacmap-claims 1\n{body}")), ["a/1", "a/2"], body)

    def test_the_command_line_replaces_a_choice_and_adds_to_a_skip(self):
        options = self.options("tacmap-claims 1\ntopic a\nskip-rule MAP-9")
        self.assertEqual(listed(*options, "--topic", "*"), ["a/1", "b/1"])
        self.assertEqual(listed(*options, "--topic", "*", "--skip-rule", "MAP-11"), ["a/1"])

    def test_slips_are_named(self):
        for text, cause in [
            ("", "must begin"), ("features zoom", "must begin"), ("tacmap-claims 2", "reads version 1"),
            ("tacmap-claims 1\nfeature zoom", "line 2: 'feature' is no claim (did you mean features?)"),
            ("tacmap-claims 1\nfeatures", "needs a value"), ("tacmap-claims 1\nfeatures zom", "did you mean zoom?"),
            ("tacmap-claims 1\njson out.json", "is no claim"), ('tacmap-claims 1\nfeatures ""', "needs a value"),
            ("tacmap-claims 1\nfeatures zoom\n\nfeatures rin", "claims.txt, line 4: features 'rin' matches nothing"),
            ("tacmap-claims 1\nskip-rule MAP-99", "claims.txt, line 2: skip-rule 'MAP-99' matches nothing"),
            ("tacmap-claims 1\nsuite-version 1.0", "claims.txt, line 2: suite-version needs one version"),
        ]:
            self.assert_misuse(run_cli("--list", *self.options(text)), cause)


class CommonClaims(RunnerTest):
    FIELDS = {"zoom": "zoom", "center": "center", "heading": "heading", "round-frame": "shape", "ui-scale": "ui_scale"}

    def test_a_port_with_just_those_features_passes_the_claims_in_the_guide(self):
        claims = re.findall(r"--features ([\w,-]+)", (CONFORMANCE / "README.md").read_text(encoding="utf-8"))
        self.assertIn("projection,picking,zoom", claims)
        for claim in [*claims, ",".join(["projection", "picking", *self.FIELDS])]:
            ignored = [f"{op}:{field}" for op in ("map.project", "map.pick")
                       for feature, field in self.FIELDS.items() if feature not in claim.split(",")]
            result = run_cli("--features", claim, "--", *MINIMAP, *ignored)
            self.assertEqual(result.status, 0, result.out)

    def test_the_claims_files_in_the_guides_pass_and_skip_something(self):
        for page in ("README.md", "RUNNER.md"):
            text = re.search(r"    tacmap-claims 1\n(.+\n)+", (CONFORMANCE / page).read_text(encoding="utf-8")).group()
            (self.folder / "claims.txt").write_text(text)
            result = run_cli("--claims", self.folder / "claims.txt", "--", *MINIMAP)
            self.assertEqual(result.status, 0, result.out)
            self.assertIn("on skipped rules", result.out)

    def test_each_feature_is_checked_by_itself_in_each_direction(self):
        for base, op in (("projection", "map.project"), ("picking", "map.pick")):
            for feature, field in self.FIELDS.items():
                slip = "shrinks-into-circle" if (op, field) == ("map.project", "shape") else field  # it moves no pixel
                with self.subTest(f"{op}:{slip}"):
                    result = run_cli("--features", f"{base},{feature}", "--", *MINIMAP, f"{op}:{slip}")
                    self.assertEqual(result.status, 1)
                    self.assertIn("FAIL map/", result.out)


class CoreProfile(RunnerTest):
    def run_example(self, old, new):
        self.assertIn(old, EXAMPLE.read_text())
        (self.folder / "adapter.py").write_text(EXAMPLE.read_text().replace(old, new))
        return run_cli("--profile", "core", "--", *PYTHON, self.folder / "adapter.py")

    def test_the_guide_shows_the_example_and_its_verdict(self):
        guide = (CONFORMANCE / "README.md").read_text(encoding="utf-8")
        self.assertIn(EXAMPLE.read_text(), guide)
        options = re.search(r"run\.py (.*) -- python3 conformance/examples/projection\.py", guide).group(1)
        result = run_cli(*shlex.split(options), "--", *PYTHON, EXAMPLE)
        self.assert_verdict(result, 12, 0)
        for line in (re.search("Left out: .* lacks: .*", result.out).group(), result.last):
            self.assertIn(line, guide)

    def test_the_example_passes_every_case_of_the_one_feature_that_it_has(self):
        self.assertEqual(run_cli("--features", "projection", "--", *PYTHON, EXAMPLE).status, 0)

    def test_whole_pixels_are_good_enough(self):
        self.assert_verdict(self.run_example("return [left + (point[0] - west) * scale,",
                                             "return [int(left + (point[0] - west) * scale),"), 12, 0)

    def test_real_mistakes_fail(self):
        for old, new, caught_by in [
            ("(north - point[1])", "(point[1] - south)", "north-is-up"),
            ("y + (height - (north - south) * scale) / 2", "y", "wide-map-has-margins"),
            ("x + (width - (east - west) * scale) / 2", "x", "tall-map-has-margins"),
            ("min(", "max(", "frame-need-not-be-square"), ("left = x + ", "left = ", "frame-may-stand-anywhere"),
            ("(point[0] - west)", "point[0]", "bounds-may-start-anywhere"),
        ]:
            result = self.run_example(old, new)
            self.assertEqual(result.status, 1)
            self.assertIn(f"FAIL core/{caught_by}:", result.out)

    def test_projection_is_required(self):
        result = run_cli("--profile", "core", "--", *MINIMAP, "map.project")
        self.assert_verdict(result, 3, 12)
        self.assertIn("The core profile cannot be passed without map.project.", result.out)

    def test_a_claimed_feature_that_no_case_exercised_is_named(self):
        options = "--profile", "core", "--json", self.folder / "report.json", "--features"
        for claim, lacking, untested in [("projection,picking,zoom", [], ["zoom"]), ("projection,picking", [], []),
                                         ("projection,pick*,zoom", ["map.pick"], ["picking", "zoom"])]:
            out = run_cli(*options, claim, "--", *MINIMAP, *lacking).out
            self.assertEqual(re.findall("Untested: .*: (.*)", out), [", ".join(untested)] if untested else [])
            self.assertEqual(json.loads((self.folder / "report.json").read_text())["untested_features"], untested)

    def test_answering_nothing_is_no_pass(self):
        self.assert_verdict(self.run_example('!= "map.project"', '!= ""'), 0, 12)
        self.assert_misuse(run_cli("--profile", "core", "--id", "core/click*", "--", *PYTHON, EXAMPLE),
                           "answers no case of the profile")
        self.assertEqual(run_cli("--profile", "core", "--", *MOCK).status, 1)


class Stamps(RunnerTest):
    def stamp(self, path):
        subprocess.run([sys.executable, CONFORMANCE / "internal/suite/stamp.py", path], check=True, capture_output=True)
        return path.read_text()

    def test_stamping_mends_what_the_check_finds(self):
        path = self.vectors([case("a/1", {"flags": 1}), case("a/2", wanted={"error": "invalid"})],
                            suite_version="1.0.0")
        self.assertEqual(list(find_stale_stamps(load_suite([path]))), [])
        stamped = self.stamp(path)
        self.assertEqual([(item["features"], item["since"]) for item in json.loads(stamped)["cases"]],
                         [(["pings"], CURRENT_VERSION), (["pings", "refusal"], CURRENT_VERSION)])
        self.assertEqual(list(find_stale_stamps(load_suite([path]))), [])
        for old, new in ((', "refusal"', ""), (f'"since": "{CURRENT_VERSION}"', '"since": "1.0.0"')):
            path.write_text(stamped.replace(old, new, 1))
            self.assertEqual(len(list(find_stale_stamps(load_suite([path])))), 1)
            self.assertEqual(self.stamp(path), stamped)
