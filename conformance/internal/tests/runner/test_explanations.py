"""What a failure tells its reader, beyond wanted and got."""
import json
import re
import struct
from xml.etree import ElementTree

from support import RunnerTest, case, failing, run_cli
from runner.reports.payloads import in_words


def ping(x, flags=1):
    return struct.pack("<3f5B", x, 0, 1, 0, 0, 0, 0, flags).hex()


def timeline(case_id, *last_steps):
    steps = [{"op": "client.receive", "in": {"now": 0, "bytes": ping(x)}, "out": {}} for x in range(9)]
    return {"id": case_id, "steps": steps + [{"op": op, "in": given, "out": out} for op, given, out in last_steps]}


ENDED, ENDED_IN_WORDS = "01050400ac0205", "ended: match 0, serial 300, slot 5"
WRONG_HISTORY = timeline("a/history", ("client.history", {"positions": []}, {"positions": [[8.0, 0.0]]}))


class Explanations(RunnerTest):
    def page(self, cases):
        self.run_cases(cases, "--html", self.folder / "page")
        return (self.folder / "page").read_text(encoding="utf-8")

    def test_earlier_steps_are_abridged_only_on_the_console_of_a_longer_run(self):
        first, last = "at (0, 0), 1 s, remember", '9 client.receive {"now": 0} at (8, 0), 1 s, remember'
        among_others = self.run_cases([WRONG_HISTORY, case("a/ok")]).out
        self.assertIn("3 earlier steps", among_others)
        self.assertIn(last, among_others)
        self.assertNotIn(first, among_others)
        self.assertIn(first, self.run_cases([WRONG_HISTORY]).out)
        self.assertIn(first, self.page([WRONG_HISTORY, case("a/ok")]))

    def test_every_report_shows_the_earlier_steps_of_any_topic(self):
        steps = [{"op": "unheard.of", "in": {"depth": 7}, "out": {}},
                 {"op": "callout_client.receive", "in": {"bytes": ENDED}, "out": {}},
                 {"op": "unheard.state", "in": {"depth": 1}, "out": {"depth": 2}}]
        paths = {kind: self.folder / kind for kind in ("html", "junit", "json")}
        out = self.run_cases([{"id": "a/1", "steps": steps}],
                             *(word for kind in paths for word in (f"--{kind}", paths[kind]))).out
        for report in (out, *(path.read_text(encoding="utf-8") for path in paths.values())):
            self.assertIn("unheard.of", report)
            self.assertIn(ENDED_IN_WORDS, report)
        failed, = json.loads(paths["json"].read_text(encoding="utf-8"))["cases"][0]["steps"]
        self.assertEqual(failed["after"], [
            {"step": 1, "op": "unheard.of", "in": {"depth": 7}},
            {"step": 2, "op": "callout_client.receive", "in": {"bytes": ENDED}, "in_words": [ENDED_IN_WORDS]}])

    def test_callout_messages_in_words(self):
        place = "0112000701" "02" + struct.pack("<3f", 1.5, -2, 0).hex()
        for packet, words in [
            (place + "0109", ["place: match 7, request 1, kind 2, at (1.5, -2, 0), target 9"]),
            ("011d" + place[4:] + "00" + struct.pack("<3f", 0.25, 0, 0).hex(),
             ["place: match 7, request 1, kind 2, at (1.5, -2, 0), target none, remainder (0.25, 0, 0)"]),
            ("0107" + ENDED[4:] + "0908", [f"{ENDED_IN_WORDS}, time 9, lineage 8"]),
            ("0108" + ENDED[4:] + "090800", [f"{ENDED_IN_WORDS}, time 9, lineage 8, then 1 more byte"]),
            (ENDED + ENDED + "01", [ENDED_IN_WORDS, ENDED_IN_WORDS, "only 1 byte of a message"]),
            ("0103040080", ["ended: match 0, and the body ends too soon"]),
            ("7f0104" "01017f", ["a message of the unknown version 127", "a message of the unknown type 127"]),
            ("", ["no message"]), ("0", []),
        ]:
            self.assertEqual(in_words("callout.write", "bytes", packet), words)
        self.assertRegex(self.run_cases([case("a/1", {"bytes": ""}, {"bytes": ENDED}, op="callout.write")]).out,
                         rf'wanted +"{ENDED}"\n +{ENDED_IN_WORDS}\n +got +""\n +no message')

    def test_payloads_in_words(self):
        for payload, words in [(ping(3, 0), "at (3, 0), 1 s"), ("00ff", "only 2 bytes"), ("xyz", ""), (None, ""),
                               (ping(0.1, 0x82), "at (0.1, 0), 1 s, extra effects, flags 0x82"),
                               (ping(3) + "00", "at (3, 0), 1 s, remember, then 1 more byte")]:
            self.assertEqual("".join(in_words("ping.encode", "payload", payload)), words)
        self.assertRegex(self.run_cases([case("a/1", {"payload": ping(2)}, {"payload": ping(3)})]).out,
                         r"wanted .*\n +at \(3, 0\).*\n +got .*\n +at \(2, 0\)")

    def test_kept_state_is_named_and_the_rerun_keeps_the_earlier_cases(self):
        counting = [case(f"a/{i}", {"do": "count"}, {"requests": 1}) for i in range(3)]
        result = self.run_cases([*counting, failing("a/true")], "--topic", "a")
        self.assert_verdict(result, 1, 3)
        self.assertEqual(re.findall("FAIL (.*): passes alone: state is kept", result.out), ["a/1", "a/2"])
        self.assertEqual(re.findall(r"rerun .*(--\w+ \S+) -- ", result.out), ["--topic a", "--topic a", "--id a/true"])

    def test_kept_state_does_not_cost_a_process_for_every_case(self):
        result = self.run_cases([case(f"a/{i}", {"do": "count"}, {"requests": 1}) for i in range(13)])
        self.assert_verdict(result, 1, 12)
        self.assertEqual(result.out.count("passes alone"), 10)

    def test_a_crash_or_a_hang_names_its_step(self):
        for act in ("crash", "hang"):
            bad = timeline("a/bad", ("client.space", {"do": act}, {}), ("client.clear", {}, {}))
            out = self.run_cases([case("a/ok"), bad], "--timeout", 2).out
            self.assertIn("FAIL a/bad: step 10, client.space: ", out)
            self.assertIn(f'10 client.space {{"do": "{act}"}}', out)
            self.assertNotIn("client.clear", out)

    def test_a_crash_after_the_reply_blames_no_step(self):
        out = self.run_cases([timeline("a/bad", ("a.b", {"do": "reply_then_crash"}, {})), case("a/next")]).out
        self.assertIn("FAIL a/bad: after its reply", out)

    def test_explanations_are_spread_over_topics(self):
        out = self.run_cases([failing(f"{topic}/{i}") for topic in "ab" for i in range(4)], "--explain", 4).out
        self.assertEqual(re.findall(r"--id (\S+) --", out), ["a/0", "b/0", "a/1", "b/1"])
        self.assertEqual(out.count("FAIL "), 8)
        self.assertIn("Not explained: 4 failures", out)

    def test_topics_run_in_porting_order(self):
        listed = run_cli("--list", "--topic", "attack,history,ping,time").out
        self.assertEqual(list(dict.fromkeys(re.findall(r"^\w+", listed, re.M))), ["time", "ping", "history", "attack"])

    def test_wording(self):
        for one, words in [
            (case("a/1", {"cell": 3}, {"error": "invalid"}), r'wanted a refusal \(invalid\), got {"cell": 3}'),
            (case("a/1", {"error": "full"}, {"cell": 3}), r"wanted a result, got a refusal \(full\)"),
            (case("a/1", {"ids": [7, 9]}, {"ids": [7, 8, 9]}), r"missing \[1\] 8\n  rerun"),
            (case("a/1", {"ids": [6, 7]}, {"ids": [7]}), r"\[6, 7\]\n +extra +\[0\] 6\n"),
            (case("a/1", {"do": "junk"}), "log to standard error"),
            (failing("a/1", rules=["PING-1"], note="Catches x."), "purpose +Catches x. .*may be another"),
            (failing("a/1", rules=["PING-1"]), r"Offset  Size  Field\n +0       4     x: float32"),
        ]:
            self.assertRegex(self.run_cases([one]).out, words)

    def test_the_page_sets_rules_as_prose_ahead_of_the_pictures(self):
        page = self.page([case("a/1", {"pixel": [0, 0]}, {"pixel": [1.0, 1.0]}, rules=["PING-1", "PING-2"])])
        self.assertIn("<em>remember</em>", page)
        self.assertLess(page.index("<td>Offset</td>"), page.index("<svg"))

    def test_a_cell_has_a_labelled_grid_and_a_legend_of_outlines(self):
        page = self.page([case("a/1", {"divisions": 3, "cell": 1}, {"cell": 2})])
        self.assertEqual(sorted(re.findall(r">(\w)</text>", page)), list("012ABC"))
        self.assertNotIn("&#215;", page)
        self.assertIn("&#215; got", self.page([case("a/1", {"pixel": [0, 0]}, {"pixel": [1.0, 1.0]})]))

    def test_labels_do_not_overlap(self):
        row = [[float(x), 0.0] for x in range(16)]
        svg = re.search("<svg.*</svg>", self.page([case("a/1", {"positions": row[::-1]}, {"positions": row})]))
        labels = list(ElementTree.fromstring(svg.group()).find("g[@class='wanted']").iter("text"))
        self.assertGreater(len(labels), 4)
        for left, right in zip(labels, labels[1:]):
            self.assertGreaterEqual(float(right.get("x")) - float(left.get("x")), 3 * len(left.text + right.text))
