from support import MOCK, RunnerTest, case, failing, run_cli
from runner.text import quote_windows

CASES = [
    case("ping/a", rules=["PING-1"]),  # openrealm-code
    case("ping/b", rules=["RING-2", "RING-3"], tags=["float32"]),  # openrealm-doc and tacmap
    case("grid/a", rules=["GRID-1"]),  # wot-doc
    case("grid/bare", op="grid.label"),
]


class Filters(RunnerTest):
    def test_each_filter(self):
        for options, ids in {
            "--id */a": "ping/a grid/a",
            "--id ping/a,ping/b --id grid/bare": "ping/a ping/b grid/bare",
            "--topic grid": "grid/a grid/bare",
            "--rule ring-3": "ping/b",
            "--standing openrealm-*": "ping/a",
            "--standing openrealm-*,tacmap": "ping/a ping/b",
            "--topic ping --skip-tag float32": "ping/a",
            "--skip-op ping.*": "grid/bare",
            "--skip-rule RING-3,grid-*": "ping/a grid/bare",
            "--features grid": "grid/bare",
            "--skip-feature grid": "ping/a ping/b grid/a",
            "--skip-id grid/*": "ping/a ping/b",
        }.items():
            listed = self.run_cases(CASES, "--list", *options.split(), adapter=None)
            self.assertEqual([line.split()[0] for line in listed.out.splitlines()], ids.split(), options)

    def test_a_filter_that_matches_nothing_is_an_error(self):
        for option in ("--id", "--topic", "--rule", "--standing", "--skip-id", "--skip-tag", "--skip-op",
                       "--skip-rule", "--features", "--skip-feature", "--profile"):
            self.assert_misuse(self.run_cases(CASES, option, "*,zzz"), f"{option} 'zzz' matches nothing")
        self.assert_misuse(self.run_cases(CASES, "--topic", "pings"), "did you mean ping?")
        self.assert_misuse(self.run_cases(CASES, "--topic", "grid", "--rule", "PING-1"), "together")

    def test_an_empty_choice_names_its_cause(self):
        for options, cause in {
            "--profile core --suite-version 1.0.0": "suite 1.0.0 did not have them as they are now. Drop that filter",
            "--features zoom": "the cases of zoom also need projection, or picking",
            "--profile core --features zoom": "After --profile core, --features zoom leaves out the 16 remaining cases "
                                              "for features that were not claimed: projection, picking, content-rect",
            "--skip-id *": "no case is left to run. --skip-id * leaves out",
        }.items():
            result = run_cli("--list", *options.split())
            self.assert_misuse(result, cause)
            self.assertLess(len(result.err), 300)

    def test_fail_fast(self):
        self.assert_verdict(self.run_cases([case("a/1"), failing("a/2"), failing("a/3")], "--fail-fast"), 1, 1)


class Options(RunnerTest):
    def test_misuse(self):
        for arguments, cause in [
            ([], "name the adapter"), (["node", "adapter.js"], "follows --"), (["--timeout", "nan"], "--timeout"),
            (["--seed", "1", "--", *MOCK], "needs --differential"), (["--replies", "x", "--", *MOCK], "does not go"),
            (["--differential", "--", *MOCK], "needs --reference"), (["--html", self.folder, "--", *MOCK], "folder"),
            (["--replies", "x", "--json", "x"], "would overwrite"),
        ]:
            self.assert_misuse(run_cli(*arguments), cause)

    def test_quoting_for_windows(self):
        words = ["build\\a.exe", "a b\\", "a&b", 'say "x"', ""]
        self.assertEqual(list(map(quote_windows, words)), ["build\\a.exe", '"a b\\\\"', '"a&b"', '"say \\"x\\""', '""'])
