"""The generators must object to a field that nothing pairs, and to a change that breaks a release."""
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from field_pairs import Types, pair_fields  # noqa: E402
from internal import cpp_model as cpp  # noqa: E402
from model import Api, Struct, Variable, groups_of, type_of  # noqa: E402
from pins import broken_promises  # noqa: E402

FLOAT = cpp.Type("float", "float")
LOOK = cpp.Type("Look", "Look")


def types_of(c_fields, **cpp_fields):
    """tacmap_thing, with fields such as "float size", and its twin Thing. A Look has a `width`."""
    api = Api()
    fields = [Variable(name, type_of(spelling)) for spelling, _, name in (one.rpartition(" ") for one in c_fields)]
    api.structs["tacmap_thing"] = Struct("tacmap_thing", "", fields, groups_of(fields, api, in_struct=True))
    structs = {struct: cpp.Struct(struct, "", "", {name: cpp.Field(name, of, None, "") for name, of in its.items()},
                                  False) for struct, its in (("Thing", cpp_fields), ("Look", {"width": FLOAT}))}
    return Types(api, structs, {}, {"tacmap_thing": "Thing"})


def paired(c_fields, by_hand="", **cpp_fields):
    types = types_of(c_fields, **cpp_fields)
    pairing = pair_fields(types.api.structs["tacmap_thing"], by_hand, types)
    return pairing.faults or pairing.statements


class Pairing(unittest.TestCase):
    def test_a_field_that_one_side_lacks(self):
        self.assertEqual(paired(["float size", "float turn"], size=FLOAT), ["c.turn has no C++ field of that name"])
        self.assertEqual(paired(["float size"], size=FLOAT, turn=FLOAT), ["cpp.turn has no C field of that name"])
        self.assertEqual(paired(["float size"], size=FLOAT, line=LOOK), ["cpp.line has no C field of that name"])

    def test_a_copy_that_would_lose_something(self):
        optional = cpp.Type("optional", "optional<float>", FLOAT)
        self.assertEqual(paired(["int32_t size"], size=FLOAT), ["c.size does not have the type of cpp.size, float"])
        self.assertIn("does not have the type", paired(["float size"], size=optional)[0])
        self.assertEqual(paired(["tacmap_flag has_size", "float size"], size=optional),
                         ["copy(c.has_size, c.size, cpp.size);"])

    def test_text_that_lies_in_a_struct_is_only_for_results(self):
        types = types_of(["char[8] name", "uint32_t name_length"], name=cpp.Type("string_view", "string_view"))
        thing = types.api.structs["tacmap_thing"]
        self.assertFalse(pair_fields(thing, "", types).faults)
        types.api.structs["tacmap_scene"] = Struct("", "", [Variable("thing", type_of("const tacmap_thing*"))], [])
        self.assertTrue(pair_fields(thing, "", types).faults)

    def test_a_body_by_hand_keeps_the_fields_that_it_names(self):
        self.assertEqual(paired(["float size", "float a"], "copy(c.a, cpp.b);", size=FLOAT, b=FLOAT),
                         ["copy(c.size, cpp.size);"])
        self.assertEqual(len(paired(["float a"], "// copy(c.a, cpp.b);", b=FLOAT)), 2)

    def test_a_struct_that_is_spread_out(self):
        self.assertEqual(paired(["float width", "float line_width"], width=FLOAT, line=LOOK),
                         ["copy(c.width, cpp.width);", "copy(c.line_width, cpp.line.width);"])
        self.assertEqual(paired(["float width"], line=LOOK, edge=LOOK),
                         ["c.width could be cpp.line.width or cpp.edge.width"])

    def test_each_struct_that_is_spread_out_needs_its_own_fields(self):
        self.assertEqual(paired(["float line_width"], line=LOOK, edge=LOOK), ["cpp.edge has no C field of that name"])
        self.assertEqual(paired(["float a"], "copy(c.a, cpp.line.width); leave_out(cpp.edge);", line=LOOK, edge=LOOK),
                         [])

    def test_the_same_bytes_need_the_same_order(self):
        self.assertTrue(types_of(["float a", "float b"], a=FLOAT, b=FLOAT).has_same_bytes("tacmap_thing", "Thing"))
        self.assertFalse(types_of(["float b", "float a"], a=FLOAT, b=FLOAT).has_same_bytes("tacmap_thing", "Thing"))


class Pins(unittest.TestCase):
    released = ["TACMAP_ABI_VERSION = 2", "TACMAP_A = 1", "s takes 8", "s at 0: float x", "s at 4: uint8_t y",
                "tacmap_status f(const s* one)"]

    def broken(self, version, without="", added=()):
        lines = [line for line in self.released[1:] if line != without]
        return " ".join(broken_promises(self.released, [f"TACMAP_ABI_VERSION = {version}", *lines, *added]))

    def test_new_names_need_no_new_version(self):
        self.assertEqual(self.broken(2, added=["TACMAP_B = 2", "t takes 4", "t at 0: float x"]), "")

    def test_a_field_in_the_padding_needs_a_new_version(self):
        self.assertIn("Raise TACMAP_ABI_VERSION", self.broken(2, added=["s at 5: uint8_t z"]))
        self.assertEqual(self.broken(3, added=["s at 5: uint8_t z"]), "")

    def test_no_version_frees_a_name_or_a_place(self):
        self.assertIn("TACMAP_A = 1", self.broken(3, "TACMAP_A = 1", ["TACMAP_A = 2"]))
        self.assertIn("f(const s* one)", self.broken(3, "tacmap_status f(const s* one)"))
        self.assertIn("only gain fields at its end", self.broken(3, "s at 0: float x", ["s at 8: float x"]))
        self.assertIn("below 2", self.broken(1))


if __name__ == "__main__":
    unittest.main()
