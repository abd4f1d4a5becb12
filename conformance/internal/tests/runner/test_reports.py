import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

from support import RunnerTest, case, failing

HOSTILE = "</dd><script>x</script>]]>&\"\x00\x1b[2J\x7f\x9b\u202e\ud800\uffff\n9 passed, 0 failed"
UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e\ud800-\udfff\uffff]")


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


class Reports(RunnerTest):
    def reports(self, cases, *options):
        paths = {kind: self.folder / "new" / kind for kind in ("junit", "json", "html")}
        result = self.run_cases(cases, *options, *(word for kind in paths for word in (f"--{kind}", paths[kind])))
        return {"console": result.out, **{kind: path.read_text(encoding="utf-8") for kind, path in paths.items()}}

    def test_a_failure_tells_the_whole_story(self):
        cases = [case("grid/ok"), failing("ping/x", rules=["PING-2"], note="Catches a slip.", tags=["float32"])]
        reports = self.reports(cases)
        for text in (reports["console"], reports["junit"], Page(reports["html"]).text):
            for part in (r"step 1 of 1: ping\.encode", r"field *flags", r"wanted *2", r"got *1", "Catches a slip",
                         r"PING-2 \(openrealm-code", "Flag 0x01", "rounded to float32", "--id ping/x -- "):
                self.assertRegex(text, part)
        self.assertRegex(reports["console"], r"topic +cases +passed +failed\ngrid +1 +1 +0\nping +1 +0 +1\ntotal +2 ")

    def test_statuses_and_counts(self):
        known = self.folder / "known"
        known.write_text("tacmap-known-failures 1\nb/known\nb/fixed\n")
        reports = self.reports([case("a/ok"), failing("a/bad"), case("a/crash", {"do": "crash"}), failing("b/known"),
                                case("b/fixed"), case("b/lacking", {"do": "unsupported"})], "--known-failures", known)
        data = json.loads(reports["json"])
        self.assertEqual([item["status"] for item in data["cases"]],
                         ["passed", "failed", "failed", "known_failure", "unexpected_pass", "unsupported"])
        self.assertEqual((data["passed"], data["failed"]), (1, 4))
        self.assertEqual(data["cases"][1]["steps"][0]["differences"], [{"field": "flags", "wanted": 2, "got": 1}])
        root = ElementTree.fromstring(reports["junit"])
        self.assertEqual([root.get(name) for name in ("tests", "failures", "errors", "skipped")], ["6", "3", "1", None])
        self.assertEqual([suite.get("skipped") for suite in root], ["0", "1"])
        self.assertEqual([[child.tag for child in item] for item in root.iter("testcase")],
                         [[], ["failure"], ["error"], ["skipped"], ["failure"], ["failure"]])

    def test_junit_times_cases_and_suites(self):
        root = ElementTree.fromstring(self.reports([case("a/1"), case("b/slow", {"do": "slow"}), case("b/2")])["junit"])
        first, slow, last = (float(item.get("time")) for item in root.iter("testcase"))
        self.assertGreaterEqual(slow, 0.3)
        self.assertAlmostEqual(float(root[1].get("time")), slow + last, delta=0.002)
        self.assertAlmostEqual(float(root.get("time")), first + slow + last, delta=0.003)

    def test_every_report_says_what_was_claimed_and_left_out(self):
        reports = self.reports([case("a/1", features=["pings"]), case("a/2", features=["pings", "zoom"]), case("b/1")],
                               "--features", "pings", "--topic", "a")
        for text in (reports["console"], reports["junit"], Page(reports["html"]).text):
            for part in ("features pings; topic a", "1 case in other topics: b (1)", "not claimed: zoom (1)"):
                self.assertIn(part, text)
        data = json.loads(reports["json"])
        self.assertEqual((data["claimed"], data["not_run"]), ({"features": ["pings"], "topic": ["a"]}, 2))
        self.assertEqual(data["left_out"][1], {"reason": "features", "causes": {"zoom": 1}, "ids": ["a/2"]})

    def test_an_adapters_text_stays_text(self):
        reports = self.reports([
            case("a/value", {"text": HOSTILE}, {"text": ""}), case("a/refusal", {"error": HOSTILE, "message": HOSTILE}),
            case('<b>"/crash', {"do": "crash"}), case("a/pixel", {"pixel": [HOSTILE, 1]}, {"pixel": [1.0, 1.0]})])
        for kind, text in reports.items():
            self.assertIsNone(UNSAFE.search(text), kind)
            self.assertNotIn("\n9 passed", text, kind)
        page = Page(reports["html"])
        self.assertNotIn("script", page.tags)
        self.assertIn("boom \\u001b[2J <b>", page.text)
        self.assertIn("</dd><script>", page.text)
        self.assertIn("</dd><script>", ElementTree.fromstring(reports["junit"]).find(".//failure").text)
        self.assertEqual(json.loads(reports["json"])["cases"][0]["steps"][0]["got"]["text"], HOSTILE)

    def figure(self, got, wanted):
        page = self.reports([case("a/1", got, wanted)])["html"]
        self.assertNotRegex(page, r"src=|url\(|<link|https?:")
        return {group.get("class"): list(group) for svg in re.findall("<svg.*?</svg>", page)
                for group in ElementTree.fromstring(svg).iter("g")}

    def test_pixels_run_down_and_north_is_up(self):
        for field, wanted_is_above in (("pixel", True), ("world", False)):
            groups = self.figure({field: [0, 90]}, {field: [0.0, 10.0]})
            got_y = float(groups["got"][0].get("d").split()[1].partition("l")[0])
            self.assertEqual(float(groups["wanted"][0].get("cy")) < got_y, wanted_is_above)

    def test_only_the_commands_that_differ_stand_out(self):
        same, view = {"rect": [0.0, 0.0, 5.0, 5.0]}, {"frame": [0, 0, 100, 100], "shape": "circle"}
        groups = self.figure({"view": view, "commands": [same]}, {"commands": [same, {"points": [[1, 1], [9, 9]]}]})
        self.assertEqual({role: [shape.tag for shape in shapes] for role, shapes in groups.items()},
                         {"backdrop": ["polygon", "circle"], "agreed": ["polygon"], "wanted": ["polyline"], "got": []})

    def test_malformed_geometry_is_not_drawn(self):
        for got in (None, "x", {}, [[]], [["nan", 1]], [[1e300, 1]], [None, True]):
            groups = self.figure({"polygon": got}, {"polygon": [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]]})
            self.assertEqual((len(groups["wanted"]), len(groups["got"])), (1, 0))
        self.assertEqual(self.figure({"flags": 1}, {"flags": 2}), {})
