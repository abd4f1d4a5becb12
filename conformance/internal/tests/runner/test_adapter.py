import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import unittest

from support import CONFORMANCE, MOCK, PYTHON, RunnerTest, case
from runner.stderr_log import LogFile


def around(act):
    return [case("a/before"), case("a/bad", {"do": act}), case("a/after")]


class Misbehaviour(RunnerTest):
    def assert_costs_one_case(self, cases, message, *options):
        result = self.run_cases(cases, *options)
        self.assert_verdict(result, len(cases) - 1, 1)
        self.assertRegex(result.out, f"FAIL a/bad: .*{message}")
        self.assertNotIn("\x1b", result.out)
        return result

    def test_each_fault_costs_its_own_case(self):
        for act, message in {
            "crash": "exited with status 3", "junk": "junk .*loading", "latin1": "not UTF-8", "deep": "deeper",
            "nan": "NaN is not JSON", "wrong_id": "wrong id", "no_results": "0 results for 1 step",
            "endless_line": "over 1 MiB", "endless_lines": "junk", "endless_blanks": "blank lines",
            "over_one_mib": "over 1 MiB", "twice": "after its reply", "reply_then_crash": "after its reply.*status 3",
        }.items():
            with self.subTest(act):
                self.assert_costs_one_case(around(act), message)

    def test_faults_in_the_first_and_last_cases(self):
        self.assertIn("boom", self.assert_costs_one_case(around("crash")[1:], "status 3").out)
        self.assert_costs_one_case(around("junk")[1:], "loading")
        self.assert_costs_one_case(around("twice")[:2], "more after its reply")

    def test_a_hang(self):
        self.assert_costs_one_case(around("hang"), "no reply within 2 s", "--timeout", 2)

    def test_an_endless_standard_error_is_cut_short(self):
        result = self.assert_costs_one_case(around("endless_stderr"), "no reply within", "--timeout", 2)
        self.assertIn("bytes left out", result.out)
        self.assertLess(len(result.out), 5000)

    def test_a_long_trace_keeps_both_ends_and_the_log_keeps_all(self):
        log = self.folder / "logs" / "stderr.txt"
        result = self.assert_costs_one_case(around("long_trace"), "status 3", "--stderr-log", log)
        self.assertRegex(result.out, r"(?s)the cause.*998 more lines.*the end")
        self.assertIn(f"the whole log is in {log}", result.out)
        self.assertNotIn("--stderr-log", result.out)
        self.assertNotIn("frame 500", result.out)
        self.assertIn("".join(f"   at frame {n}\n" for n in range(1000)), log.read_text())

    def test_an_excerpt_is_shown_once_and_the_log_names_each_case(self):
        log = self.folder / "stderr.txt"
        cases = [case(f"a/{n}", {"do": act}) for n, act in enumerate(["long_trace", "crash", "long_trace"])]
        out = self.run_cases(cases, "--stderr-log", log).out
        self.assertEqual((out.count("the cause"), out.count("boom")), (1, 1))
        self.assertRegex(out, r"(?s)FAIL a/2.*stderr +\(the same as for a/0\)")
        self.assertEqual(re.findall(r"(?m)^==== (.*) ====\n(\w+)", log.read_text()),
                         [("a/0", "the"), ("a/1", "boom"), ("a/2", "the")])

    def test_the_log_stops_at_its_limit(self):
        log = LogFile(self.folder / "log", limit=5)
        for block in (b"abc", b"defg", b"hi"):
            log.add(block)
        self.assertEqual((self.folder / "log").read_bytes(), b"abcde\n(the log is full)\n")

    def test_a_dead_adapter_is_noticed_while_its_child_holds_the_pipe(self):
        for act, status in (("orphan", 3), ("quiet_orphan", 0)):
            start = time.monotonic()
            self.assert_costs_one_case(around(act), f"exited with status {status}", "--timeout", 60)
            self.assertLess(time.monotonic() - start, 30)

    def test_harmless_habits(self):
        for act in ("windows", "loud", "one_mib"):
            with self.subTest(act):
                self.assert_verdict(self.run_cases(around(act)), 3, 0)

    def test_unsupported_is_never_a_pass(self):
        result = self.run_cases(around("unsupported"))
        self.assert_verdict(result, 2, 1)
        self.assertIn("lacks a.b: 1 case, such as a/bad", result.out)


class Starting(RunnerTest):
    def test_an_adapter_that_cannot_start_ends_the_run(self):
        for adapter, cause in [
            ([self.folder / "absent"], "cannot start"),
            ([*PYTHON, "-c", "raise SystemExit('no module')"], "no module"),
            ([*PYTHON, "-c", "print('build failed'); raise SystemExit(1)"], "build failed"),
            ([*PYTHON, "-c", "pass"], "status 0"),
        ]:
            with self.subTest(cause):
                result = self.run_cases(around("reply"), adapter=adapter)
                self.assert_misuse(result, cause)
                self.assertEqual(result.out, "")

    def test_a_launcher_may_exit_and_leave_a_slow_child_to_answer(self):
        child = f"import runpy, time; time.sleep(1); runpy.run_path({MOCK[-1]!r})"
        launcher = f"import subprocess; subprocess.Popen({[*PYTHON, '-c', child]!r})"
        self.assert_verdict(self.run_cases(around("slow"), adapter=[*PYTHON, "-c", launcher]), 3, 0)

    @unittest.skipIf(os.name == "nt", "needs POSIX signals")
    def test_a_signal_to_the_runner_ends_the_adapter(self):
        for number in (signal.SIGHUP, signal.SIGTERM):
            note = self.folder / number.name
            adapter = f"import os, time; input(); open({str(note)!r}, 'w').write(str(os.getpid())); time.sleep(60)"
            runner = subprocess.Popen([sys.executable, CONFORMANCE / "run.py", "--vectors", self.vectors([case("a/1")]),
                                       "--timeout", "60", "--", *PYTHON, "-c", adapter],
                                      preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
            while runner.poll() is None and not (note.exists() and note.read_text()):
                time.sleep(0.02)
            runner.send_signal(number)
            self.assertEqual(runner.wait(30), 130)
            self.assertRaises(ProcessLookupError, os.kill, int(note.read_text()), 0)

    def test_an_adapter_that_never_reads_cannot_block_the_runner(self):
        result = self.run_cases([case("a/big", {"text": "x" * 500000})], "--timeout", 0.1,
                                adapter=[*PYTHON, "-c", "import time; time.sleep(600)"])
        self.assert_misuse(result, "flushed")

    @unittest.skipIf(os.name == "nt", "needs a POSIX shell")
    def test_the_rerun_command_runs_that_case_alone(self):
        adapter = shutil.copy(MOCK[-1], self.folder / "my $(adapter).py")
        odd = "-a/[x]*,;`id`'"
        vectors = self.vectors([case("a/good"), case(odd, {"flags": 1}, {"flags": 2})])
        report = self.folder / "report.json"
        subprocess.run([sys.executable, CONFORMANCE / "run.py", "--vectors", vectors, "--json", report,
                        "--", *PYTHON, adapter, "line\nbreak"], capture_output=True)
        rerun = json.loads(report.read_text())["cases"][1]["rerun"]
        again = subprocess.run(["bash", "-c", rerun], capture_output=True, text=True)
        self.assertEqual((again.returncode, again.stdout.splitlines()[-1]), (1, "0 passed, 1 failed"))
        self.assertIn(rerun, again.stdout)
