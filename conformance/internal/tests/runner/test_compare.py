import unittest

import support  # noqa: F401
from runner.compare import differences

SQUARE = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]


def fields(wanted, got, tolerance=0):
    return [difference.field for difference in differences(wanted, got, tolerance)]


class Compare(unittest.TestCase):
    def test_values_that_match(self):
        for wanted, got in [(1, 1.0), (1.0, 1), (0.1, 0.10000000149011612), (0.0, -0.0), (None, None), ("nan", "nan"),
                            (2**53 - 1, float(2**53 - 1)), ({"a": 1}, {"a": 1, "b": 2}), ([], [])]:
            self.assertEqual(fields({"v": wanted}, {"v": got}), [], (wanted, got))

    def test_values_that_differ(self):
        for wanted, got in [(1, True), (False, 0), (1.0, True), (1, "1"), (None, 0), (0, None), (1.0, 1.0000001),
                            (16777217, 16777216), (1.0, "nan"), (3.4e38, 1e39), ("A1", "a1"), ([1], [1, 1]), ([], {})]:
            self.assertEqual(fields({"v": wanted}, {"v": got}), ["v"], (wanted, got))

    def test_a_missing_field_is_not_null(self):
        self.assertEqual(fields({"camera": None}, {}), ["camera"])

    def test_tolerance_is_inclusive_and_only_for_reals(self):
        self.assertEqual(fields({"a": 1.0, "b": 1.0, "c": 1}, {"a": 1.5, "b": 1.51, "c": 1.25}, 0.5), ["b", "c"])

    def test_hex_matches_in_either_case_at_any_depth(self):
        self.assertEqual(fields({"sent": [{"payload": "ab01"}]}, {"sent": [{"payload": "AB01"}]}), [])
        found = differences({"sent": [{"payload": "ab01"}]}, {"sent": [{"payload": "AB02"}]})
        self.assertEqual([(d.field, d.remark) for d in found], [("sent[0].payload", "first at offset 1")])

    def test_refusals(self):
        self.assertEqual(fields({}, {"error": "invalid"}), ["error"])
        self.assertEqual(fields({"error": "full"}, {}), ["error"])
        self.assertEqual(fields({"error": "full"}, {"error": "stale"}), ["error"])
        self.assertEqual(fields({"error": "full", "message": "a"}, {"error": "full", "message": "b"}), [])
        self.assertEqual(fields({}, {"error": None}), [])

    def test_a_polygon_may_start_anywhere_and_run_either_way(self):
        for ring in (SQUARE, SQUARE[::-1]):
            for start in range(4):
                self.assertEqual(fields({"polygon": SQUARE}, {"polygon": ring[start:] + ring[:start]}), [])
        for wrong in ([SQUARE[i] for i in (0, 2, 1, 3)], SQUARE[:3], SQUARE + SQUARE[:1], None):
            self.assertEqual(fields({"polygon": SQUARE}, {"polygon": wrong}), ["polygon"])
        self.assertEqual(fields({"points": SQUARE[:2]}, {"points": SQUARE[1::-1]}), ["points[0]", "points[1]"])
