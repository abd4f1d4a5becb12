"""The generators of the operations pages and of the adapter's values, on a header and a schema of their own."""
import json
import tempfile
import unittest
from pathlib import Path

from support import library_of

from internal.suite import operation_pages
from internal.suite.adapter_values import Generator
from internal.suite.pairing import read_table
from runner.schemas import read_schemas

LIBRARY = library_of("""
enum class Tint { warm = 1, cold };
enum class Season { warm, cold, wet };
struct GlowStyle { float radius; Tint tint; int unpaired; };
struct Glow { bool lit; };
""")
SCHEMA = {"title": "Glows", "$defs": {
    "GlowStyle": {"type": "object", "required": ["radius"], "properties": {
        "radius": {"type": "number", "description": "a | b"},
        "tint": {"type": "string", "enum": ["warm", "cold"], "default": "warm"}}},
    "glow.light.in": {"type": "object", "properties": {"style": {"$ref": "#/$defs/GlowStyle"}}},
    "glow.light.out": {"type": "object", "required": ["on"], "properties": {"on": {"type": "boolean"}}}}}


class Generators(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        for name in ("schemas", "operations"):
            (self.home / name).mkdir()
        (self.home / "schemas" / "glows.json").write_text(json.dumps(SCHEMA), encoding="utf-8")

    def header(self, table=""):
        files = Generator(LIBRARY, read_table(table), read_schemas(self.home)).files()
        return files["conformance/reference/generated/glows.hpp"]

    def page(self):
        return operation_pages.files(self.home)["conformance/operations/glows.md"]

    def test_equal_names_are_paired_with_no_line_in_the_table(self):
        header = self.header()
        self.assertIn('{\n    read(in["radius"], value.radius);\n    read_if(in["tint"], value.tint);\n}', header)
        self.assertIn('listed(nullptr, "warm", "cold")', header)
        self.assertNotIn("Season", header)
        self.assertNotIn("members_of", header)

    def test_the_table_pairs_other_names_and_keeps_a_member_out(self):
        header = self.header("Glow like glow.light.out\nGlow.lit as on\nGlowStyle.tint by hand: a reason")
        self.assertIn('{"on", value.lit}', header)
        self.assertIn("inline void read_paired(const In& in, GlowStyle& value)", header)
        self.assertNotIn("value.tint", header)

    def test_a_new_schema_gets_a_page(self):
        page = self.page()
        self.assertTrue(page.startswith("# Operations: glows\n"))
        self.assertIn("| `glow.light` | `style?` ([GlowStyle](#glowstyle)) | `on` |\n", page)
        self.assertIn('| `radius` | real | a \\| b |\n| `tint? = "warm"` | `"warm"` or `"cold"` | |\n', page)

    def test_prose_is_kept_and_never_taken_for_a_table(self):
        path, wanted = self.home / "operations" / "glows.md", f"Before.\n{self.page()}After.\n"
        path.write_text(wanted.replace("radius", "stale"), encoding="utf-8")
        self.assertEqual(self.page(), wanted)
        path.write_text("Prose with no marks.\n", encoding="utf-8")
        self.assertRaisesRegex(ValueError, "needs these two lines", self.page)
