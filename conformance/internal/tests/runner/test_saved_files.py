"""The files that people save: replies, known failures and vectors."""
import json
import subprocess

from support import MOCK, RunnerTest, case, failing, run_cli

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
HEAD = "tacmap-known-failures 1\n"


def save(path, text, encoding="utf-8"):
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    return path


class FileMode(RunnerTest):
    CASES = [case("a/1", {"text": "Zo\u00eb\u2028"}, {"text": "Zo\u00eb\u2028"}), failing("a/2"), case("a/3")]

    def replies(self):
        requests = self.folder / "requests.jsonl"
        self.assertEqual(self.run_cases(self.CASES, "--write-requests", requests, adapter=None).status, 0)
        self.assertNotIn(b'"out"', requests.read_bytes())
        output = subprocess.run(MOCK, input=requests.read_bytes(), capture_output=True, check=True).stdout
        return [json.dumps(json.loads(line), ensure_ascii=False) for line in output.splitlines()]

    def check(self, lines, encoding="utf-8"):
        path = save(self.folder / "replies.jsonl", "\n\n".join(lines), encoding)
        return self.run_cases(self.CASES, "--replies", path, adapter=None)

    def test_any_encoding_and_order(self):
        lines = self.replies()[::-1]
        for encoding in ENCODINGS:
            with self.subTest(encoding):
                self.assert_verdict(self.check(lines, encoding), 2, 1)

    def test_an_engines_log_lines_are_passed_over_and_named(self):
        result = self.check(["Engine v4 \x1b[0m", *self.replies()])
        self.assert_verdict(result, 2, 1)
        self.assertIn("line 1 is junk", result.out)
        self.assertNotIn("\x1b", result.out)

    def test_a_bad_reply_costs_its_case(self):
        *sound, last = self.replies()
        for lines, message in [([], "no reply to this case"), ([last[:-3]], "this case; line 5 .*bad JSON"),
                               ([last, last], "lines 5 and 7"), ([last + " " * 2**20], "over 1 MiB")]:
            result = self.check(sound + lines)
            self.assert_verdict(result, 1, 2)
            self.assertRegex(result.out, message)

    def test_missing_replies_suggest_the_filters(self):
        self.assertIn("No reply to 2 cases. Give --replies the same filters", self.check(self.replies()[:1]).out)
        self.assertNotIn("same filters", self.check(self.replies()).out)

    def test_replies_saved_as_one_array(self):
        self.assertIn("on a line of its own", self.check([f"[{','.join(self.replies())}]"]).out)

    def test_a_missing_file(self):
        self.assert_misuse(self.run_cases(self.CASES, "--replies", self.folder / "no", adapter=None), "cannot read")


class KnownFailures(RunnerTest):
    CASES = [case("a/good"), failing("a/bad"), case("b/lacking", {"do": "unsupported"})]

    def with_file(self, text, *options, encoding="utf-8"):
        return self.run_cases(self.CASES, "--known-failures", save(self.folder / "known", text, encoding), *options)

    def test_what_it_writes_it_reads(self):
        path = self.folder / "known"
        self.assert_verdict(self.run_cases(self.CASES, "--write-known-failures", path), 1, 2)
        self.assertTrue(path.read_text().startswith(HEAD))
        self.assert_verdict(self.run_cases(self.CASES, "--known-failures", path), 1, 0)

    def test_any_encoding(self):
        for encoding in ENCODINGS:
            text = f"# ours\n{HEAD}\n a/bad # caf\u00e9\nb/lacking"
            self.assert_verdict(self.with_file(text, encoding=encoding), 1, 0)

    def test_an_unexpected_pass_fails(self):
        result = self.with_file(f"{HEAD}a/good\na/bad\nb/lacking\n")
        self.assert_verdict(result, 0, 1)
        self.assertIn("FAIL a/good: it passes", result.out)

    def test_an_update_keeps_comments_and_cases_that_did_not_run(self):
        path = self.folder / "known"
        self.with_file(f"{HEAD}# ours\na/good\nb/lacking # later\n", "--topic", "a", "--write-known-failures", path)
        self.assertEqual(path.read_text(),
                         f"{HEAD}# ours\nb/lacking # later\na/bad  # step 1, ping.encode: flags differs\n")

    def test_refusals(self):
        self.assert_misuse(self.with_file("a/bad\n"), "must begin with")
        self.assert_misuse(self.with_file("tacmap-known-failures 2\n"), "reads version 1")
        self.assert_misuse(self.with_file(f"{HEAD}a/bda\n"), "line 2: there is no case 'a/bda' (did you mean a/bad?)")

    def test_a_stored_file_may_name_a_case_that_was_withdrawn(self):
        withdrawn = "marks/at-most-512-texts"
        self.assert_misuse(run_cli("--list", "--id", withdrawn), "matches nothing")
        self.assertEqual(self.with_file(f"{HEAD}a/bad\n{withdrawn}\n").out, self.with_file(f"{HEAD}a/bad\n").out)
        claims = save(self.folder / "claims.txt", f"tacmap-claims 1\nskip-id {withdrawn}\n")
        self.assert_verdict(self.run_cases([case("a/1")], "--claims", claims), 1, 0)

    def test_another_file_is_not_overwritten(self):
        path = save(self.folder / "notes", "precious")
        self.assert_misuse(self.run_cases(self.CASES, "--write-known-failures", path), "no known-failures file")
        self.assertEqual(path.read_text(), "precious")


class Vectors(RunnerTest):
    def test_a_folder_in_any_encoding(self):
        for encoding in ENCODINGS:
            save(self.folder / f"{encoding}.json", json.dumps({"cases": [case(f"a/{encoding}")]}, indent=1), encoding)
        self.assert_verdict(run_cli("--vectors", self.folder, "--", *MOCK), len(ENCODINGS), 0)

    def test_malformed_files_are_refused_with_the_cause(self):
        step = {"op": "a.b", "in": {}, "out": {}}
        for cases, cause in [
            ([], "no case"), ([case("a/1"), case("a/1")], "repeated"), ([case("a 1")], "one word"),
            ([{"id": "a/1", "steps": []}], "no steps"), ([case("a/1", rules="PING-1")], "must be an array"),
            ([{"id": "a/1", "steps": [step, {**step, "tolerence": 1}]}], "step 2: unknown field"),
            ([{"id": "a/1", "steps": [{"op": "a.b", "in": {}}]}], '"out" is missing'),
            ([case("a/1", tolerance=-1)], "negative"), ([case("a/1", {"x": float("nan")})], "NaN"),
        ]:
            self.assert_misuse(self.run_cases(cases), cause)
        for text, cause in [('{"cases": [\n,]}', "line 2"), ('{"cases": [], "cases": []}', "repeated"),
                            ('{"suite_version": "2.0.0"}', "reads 1.x.y"), ("[]", "must be an object")]:
            self.assert_misuse(run_cli("--vectors", save(self.folder / "v.json", text), "--list"), cause)
