"""internal/suite/check_options.py, on a header of its own and the real schemas."""
import unittest

from support import library_of

from internal.suite.check_options import find_gaps
from internal.suite.pairing import read_table
from runner.schemas import read_schemas
from runner.spec import Rule
from runner.vectors import Case, Step


class Options(unittest.TestCase):
    def gaps(self, members="int count = 0;", table="", given=None, rule="It admits `count` signals.", more=""):
        structs = library_of(f"{more}\nstruct FloodSettings {{\n    {members}\n}};").structs
        cases = [Case("a/b", [Step("limiter.setup", given or {"count": 1})], ["A-1"])]
        return list(find_gaps(structs, read_table(f"FloodSettings in limiter.setup.in\n{table}"),
                              read_schemas(), cases, [Rule("A-1", "tacmap", rule, "spec/a.md")]))

    def test_an_option_with_a_field_a_vector_and_a_rule_passes(self):
        self.assertEqual(self.gaps(), [])
        self.assertEqual(self.gaps("int count = 0;\n int twice() const { return 2 * count; }\n private: int seen;"), [])

    def test_each_gap_is_named(self):
        self.assertEqual(self.gaps("int count = 0, burst{};"), ["FloodSettings.burst has no protocol field"])
        self.assertEqual(self.gaps(given={"window_ms": 1}), ["FloodSettings.count has no vector"])
        self.assertEqual(self.gaps(rule="It keeps an account."),
                         ["FloodSettings.count is named in no rule that its vectors cite"])
        gap, = self.gaps(more="struct GlowStyle {\n    int radius;\n};")
        self.assertIn("GlowStyle has no schema", gap)

    def test_a_struct_that_settings_hold_is_checked(self):
        gap, = self.gaps("Tally count;", more="struct Tally {\n    int most;\n};")
        self.assertIn("Tally has no schema", gap)

    def test_the_table_closes_a_gap_and_cannot_go_stale(self):
        self.assertEqual(self.gaps("int most;", "FloodSettings.most as count"), [])
        self.assertEqual(self.gaps(table="FloodSettings.count by A-1", rule="It admits N."), [])
        self.assertEqual(self.gaps("int burst;", "FloodSettings.burst exempt: a reason"), [])
        self.assertEqual(self.gaps(table="FloodSettings.gone exempt: a reason"),
                         ["options.txt names FloodSettings.gone, which the headers lack"])

    def test_a_struct_that_is_only_paired_is_no_struct_of_options(self):
        more = "struct Flood {\n    int depth;\n};"
        self.assertEqual(self.gaps(more=more, table="Flood like limiter.setup.in"), [])
        self.assertEqual(self.gaps(more=more, table="Flood in limiter.setup.in"), ["Flood.depth has no protocol field"])
