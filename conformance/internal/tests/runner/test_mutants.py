"""The mechanical mutation of internal/mutants, on a header of its own."""
import shutil
import subprocess
import sys
import unittest

from support import CONFORMANCE, RunnerTest

sys.path.insert(0, str(CONFORMANCE / "internal" / "mutants"))

from sites import Sites  # noqa: E402
from survivors import find_stale, read_reasons  # noqa: E402
from switches import write_headers  # noqa: E402
from syntax import COMPILE, Headers, compile_in  # noqa: E402

HEADER = """namespace tacmap {
inline constexpr int most = 7;
inline constexpr float steps[] = {2.5F};
template <class T>
constexpr T capped(T value) {
    if (value < 0) return -1;
    value *= 2;
    return value == 20 ? most : value;
}
static_assert(capped(10) == most);
}
"""
PROGRAM = """#include "switches.hpp"
#include "copy/tacmap.hpp"
extern "C" int printf(const char*, ...);
extern "C" int getchar();
bool mutants::is_on(int number) {
    static const int chosen = getchar() - 'a';
    return number == chosen;
}
int main() {
    using namespace tacmap;
    printf("%d %d %d %d %g", capped(-3), capped(0), capped(4), capped(10), steps[0]);
}
"""


@unittest.skipUnless(shutil.which(COMPILE[0]), "needs Clang")
class Mutation(RunnerTest):
    def sites(self, header):
        (self.folder / "tacmap.hpp").write_text(header, encoding="utf-8")
        return Sites(Headers(self.folder))

    def test_each_switch_makes_its_own_change(self):
        sites = self.sites(HEADER)
        write_headers(sites, sites.mutants, self.folder / "copy")
        (self.folder / "main.cpp").write_text(PROGRAM, encoding="utf-8")
        compile_in(self.folder, "-I", str(CONFORMANCE / "internal" / "mutants"), "main.cpp", "-o", "program")

        def output(number):
            return subprocess.check_output([self.folder / "program"], input=chr(ord("a") + number), text=True)

        self.assertEqual(output(-1), "-1 0 8 7 2.5")
        self.assertEqual({mutant.change.partition(": ")[2]: output(i) for i, mutant in enumerate(sites.mutants)}, {
            "{[2.5F to 2.5F + 1]}": "-1 0 8 7 3.5",
            "drop if (value < 0) return -1": "-6 0 8 7 2.5",
            "drop value *= 2": "-1 0 4 10 2.5",
            "value [< to <=] 0": "-1 -1 8 7 2.5",
            "value < [0 to 0 + 1]": "-1 -1 8 7 2.5",
            "-[1 to 1 + 1]": "-2 0 8 7 2.5",
            "value *= [2 to 2 + 1]": "-1 0 12 30 2.5",
            "value [== to !=] 20": "-1 7 7 20 2.5",
            "value == [20 to 20 + 1]": "-1 0 8 20 2.5",
            "value == 20 ? [most to most + 1] : value": "-1 0 8 8 2.5"})

    def test_new_code_changes_no_other_id(self):
        before = {mutant.id for mutant in self.sites(HEADER).mutants}
        grown = self.sites("namespace tacmap {\ninline bool negative(int value) { return value < 0; }\n}\n" + HEADER)
        self.assertEqual(len({mutant.id for mutant in grown.mutants} - before), 2)
        self.assertLess(before, {mutant.id for mutant in grown.mutants})


class Survivors(unittest.TestCase):
    def test_each_needs_a_reason(self):
        self.assertEqual(read_reasons("# Note\n\nOne\ntwo.\n  a x\n  b y\n"), {"a": "One two.", "b": "One two."})
        for text in ("  a x\n", "A reason.\n"):
            self.assertRaises(ValueError, read_reasons, text)

    def test_an_entry_is_stale_once_its_mutant_is_gone_or_killed(self):
        gone, killed = find_stale(["gone", "killed", "alive", "not-run"], ["killed", "alive", "not-run"],
                                  {"killed": "a/b", "alive": None})
        self.assertIn("gone, which the headers no longer have", gone)
        self.assertIn("killed, which a/b kills", killed)
