"""The excerpt of standard error that a fault shows."""
import re

from support import RunnerTest
from runner.stderr_log import Excerpt

ADVICE = "(--stderr-log FILE keeps the whole log)"


def excerpt(lines):
    data, found = "".join(f"{line}\n" for line in lines).encode(), Excerpt()
    for start in range(0, len(data), 4099):
        found.add(data[start:start + 4099])
    return found.text().split("\n")


def unlike(prefix, number):
    """Lines that differ in more than their digits."""
    return [f"{prefix} {''.join(chr(ord('g') + int(digit)) for digit in str(n))} \u00e9" for n in range(number)]


class Excerpts(RunnerTest):
    def test_a_short_log_is_whole(self):
        lines = [f"x = {n}" for n in range(20)] + ["", "twice", "twice"]
        self.assertEqual(excerpt(lines), lines)

    def test_a_cause_between_a_log_and_a_deep_trace(self):
        log = [f"engine: loading asset number {n} ... ok" for n in range(160)]
        self.assertEqual(excerpt([*log, "no camera", *["  at deep (a.js:2:62)"] * 200, "  at main"]),
                         [log[0], "(158 more lines like these)", log[-1], "no camera", "  at deep (a.js:2:62)",
                          "(198 more lines like these)", "  at deep (a.js:2:62)", "  at main", ADVICE])

    def test_frames_of_several_lines_are_folded(self):
        frames = ["File a", "  b()", "File b", "  a()"]
        self.assertEqual(excerpt(frames * 100), [*frames, "(392 more lines of the same)", *frames, ADVICE])

    def test_a_cause_is_kept_when_nothing_folds(self):
        for cause in ("TypeError: no camera", "Unhandled exception. System.NullReferenceException: no camera",
                      "thread 'main' panicked at src/main.rs:2:5:"):
            self.assertIn(cause, excerpt([*unlike("loading", 400), cause, *unlike("  at Error.wrap", 400)]))

    def test_cuts_fall_at_line_ends_and_are_counted(self):
        for number in (1000, 50000):
            lines = unlike("line", number)
            *shown, advice = excerpt(lines)
            gap, = set(shown).difference(lines)
            shown.remove(gap)
            self.assertEqual((shown[0], shown[-1], advice), (lines[0], lines[-1], ADVICE))
            self.assertEqual(int(re.fullmatch(r"\((\d+) bytes left out\)", gap).group(1)),
                             len("\n".join(lines).encode()) - len("\n".join(shown).encode()))
            self.assertLessEqual(len("\n".join(shown).encode()), 4000)

    def test_one_long_line_keeps_both_ends(self):
        line, advice = excerpt(["start" + "e" * 9000 + "end"])
        self.assertRegex(line, r"^starte+ \(8008 bytes left out\) e+end$")
        self.assertEqual(advice, ADVICE)
