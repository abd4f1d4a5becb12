"""Runs the tool as a user would, on files as spreadsheets save them. check.sh starts it."""
import contextlib
import io
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import wot_grid

HERE = Path(__file__).resolve().parent
CLEAN = "name,team,x,y,z\nLöwe,allies,-312.5,21,-268.25\nMaus,enemies,255.4,25,310.2\n"
LABELS = "H2  Löwe (allies)\nB8  Maus (enemies)\n"
GREEN, RED, GREY = "#78dc5a", "#f55546", "#bebebe"


class ToolTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file, self.picture = Path(folder.name, "in.csv"), Path(folder.name, "new", "out.svg")

    def run_on(self, content, *options):
        if content is not None:
            self.file.write_bytes(content if isinstance(content, bytes) else content.encode())
        printed, self.warned = io.StringIO(), io.StringIO()
        with mock.patch("sys.argv", ["wot_grid.py", str(self.file), "--picture", str(self.picture), *options]):
            with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(self.warned):
                wot_grid.main()
        return printed.getvalue()

    def refuses(self, content, message, *options):
        with self.subTest(message):
            with self.assertRaises(SystemExit) as refusal:
                self.run_on(content, *options)
            self.assertIn(message, str(refusal.exception.code) + self.warned.getvalue())
            self.assertFalse(self.picture.exists())

    def drawn(self, tag):
        return ElementTree.parse(self.picture).findall("{*}" + tag)

    def tanks_drawn(self):
        return [(round(float(rect.get("x")) + 5), round(float(rect.get("y")) + 5), rect.get("fill"))
                for rect in self.drawn("rect") if rect.get("width") == "10"]

    def test_the_sample_prints_utf_8_in_any_locale(self):
        run = subprocess.run([sys.executable, HERE / "wot_grid.py", HERE / "battle.csv"], capture_output=True,
                             check=True, env={**os.environ, "PYTHONIOENCODING": "ascii"})
        lines = run.stdout.decode().splitlines()
        self.assertEqual([line[:2] for line in lines], "H2 F4 G6 D1 K1 B8 E6 D7 B3 A0".split())
        self.assertEqual(lines[4], "K1  Объект 261 (allies)")

    def test_the_picture_has_north_up_and_a_key(self):
        self.run_on(CLEAN)
        self.assertEqual(self.tanks_drawn(), [(150, 615, GREEN), (604, 152, RED)])
        self.assertCountEqual({text.text for text in self.drawn("text")},
                              [*"ABCDEFGHJK1234567890", "Löwe", "Maus", "allies", "enemies"])

    def test_a_name_gives_way_once_earlier_ones_have_every_side(self):
        names = ["Maus", "Tiger", "Leopard", "Panther", "Lowe"]
        self.assertIn("Lowe", self.run_on("name,x,z\n" + "".join(f"{name},100,100\n" for name in names)))
        self.assertEqual(len(self.tanks_drawn()), 5)
        written = {text.text for text in self.drawn("text")}
        self.assertLessEqual({"Maus", "Tiger"}, written)
        self.assertNotIn("Lowe", written)

    def test_colours_go_by_team(self):
        teams = ["Enemies", "a", "ALLIES", "allies", "b", "c", "d", "e", ""]
        self.run_on("team,x,z\n" + "".join(f"{team},0,0\n" for team in teams))
        fills = [fill for _, _, fill in self.tanks_drawn()]
        self.assertEqual([fills[i] for i in (0, 2, 3, 7, 8)], [RED, GREEN, GREEN, GREY, GREY])
        self.assertEqual(len(set(fills)), 7)

    def test_forms_that_read_like_the_clean_file(self):
        header, first, second = CLEAN.splitlines()
        for form in [
            "\ufeff" + CLEAN.replace("\n", "\r\n"),
            CLEAN.replace("\n", "\r"),
            CLEAN.rstrip(),
            CLEAN.replace(",", "\t"),
            CLEAN.replace(",", " , "),
            "sep=;\n" + CLEAN.replace(",", ";").replace(".", ","),
            CLEAN.replace("\n", ",,\n"),
            CLEAN.replace("-", "\u2212").replace("255.4", "+2.554E+02"),
            CLEAN.replace(header, "Name,TEAM,X (m),Y (m),Z (m)"),
            f"Malinovka, 12 May,,,\n\n{header}\n{first}\n,,,,\n{header}\n{second}\n\n",
            '"z","x","note","team","name"\n"-268,25","-312,5","a\nb","allies","Löwe"\n"310,2","255,4",,enemies,Maus',
        ]:
            with self.subTest(form):
                self.assertEqual(self.run_on(form), LABELS)

    def test_a_tank_with_no_name_is_called_by_its_row(self):
        self.assertEqual(self.run_on("x,z\n\n0,0\n"), "E6  row 3\n")

    def test_a_doubtful_number_needs_another_number_or_the_option(self):
        self.refuses("x;z\n1,250;0\n", "row 2, column 1 (x): '1,250' may have decimals or thousands. Give --decimal")
        self.refuses("x;z\n0;1.250\n", "row 2, column 2 (z): '1.250' may have decimals or thousands")
        large = ["--bounds", "-1500", "-1500", "1500", "1500"]
        self.assertEqual(self.run_on("x;z\n1,250;0\n", "--decimal", "point", *large), "E0  row 2\n")
        self.assertEqual(self.run_on("x;z\n1,250;0\n", "--decimal", "comma", *large), "E6  row 2\n")
        self.assertEqual(self.run_on("x;z\n1.250;0,5\n", *large), "E0  row 2\n")
        self.assertEqual(self.run_on("x;z\n1\u00a0250;0\n", *large), "E0  row 2\n")
        self.assertEqual(self.run_on("x,z\n1.250,0\n", *large), "E6  row 2\n")

    def test_a_bad_cell_is_named(self):
        for value in ["NaN", "inf", "n/a", "#DIV/0!", "about 3", "(312.5)", "312.5-", "1_0"]:
            self.refuses(CLEAN.replace("255.4", value), f"row 3, column 3 (x): {value!r} is not a number")
        self.refuses(CLEAN.replace("255.4", '"255,4"'), "row 3, column 3 (x): '255,4' is not a number")
        self.refuses('name,x,z\n"two\nlines",0,0\nMaus,0\n', "row 3, column 3 (z): the cell is empty")
        self.refuses(CLEAN.replace("255.4", "255,4"), "row 3, column 6 (no heading): the row is longer")
        self.refuses(CLEAN + "Total,,-57.1,46,41.95\n", "row 4, column 1 (name): 'Total' looks like a row of totals")

    def test_a_bad_file_is_named(self):
        self.refuses(None, "No such file")
        self.refuses("", "no row near the top has the headings x and z")
        self.refuses("name,x,y\nMaus,1,2\n", "z is north and y is the height")
        self.refuses("x,z\n", "row 1: there are no positions")
        self.refuses("x,z,X\n1,2,3\n", "row 1, column 3 (x): an earlier column has the same heading")
        self.refuses(CLEAN.replace("Maus", '"Maus'), "row 3: unexpected end of data. Check that each quotation mark")

    def test_another_encoding_gets_the_remedy(self):
        remedy = "the file is not UTF-8 text. In your spreadsheet, save it as CSV UTF-8."
        self.refuses(CLEAN.encode("cp1252"), "line 2: " + remedy)
        self.refuses(CLEAN.encode("utf-16"), "line 1: " + remedy)

    def test_bad_options(self):
        self.refuses(CLEAN, "--bounds: ", "--bounds", "500", "500", "-500", "-500")
        self.refuses(CLEAN, "--bounds: ", "--bounds", "nan", "0", "1", "1")
        self.refuses(CLEAN, "must end in .svg", "--picture", str(self.file))

    def test_limits(self):
        self.refuses("x,z\n" + "0,0\n" * 10_001, "row 10002: the file has more than 10,000 positions")
        self.refuses(CLEAN.encode().ljust(2_000_001), "more than 2,000,000 bytes")
        self.refuses(CLEAN.replace("Maus", "M" * 101), "row 3, column 1 (name): the cell has more than 100 characters")
        self.refuses("x,z\n1e999,0\n", "row 2, column 1 (x): '1e999' is more than 1,000,000 metres")
        self.run_on("name,x,z\n" + ("M" * 100 + ",0,0\n") * 10_000)
        self.assertEqual(len(self.tanks_drawn()), 10_000)

    def test_a_position_off_the_map_gets_no_square(self):
        self.assertEqual(self.run_on("x,z\n500,500\n501,0\n"), "A0  row 2\noff row 3\n")
        self.assertIn("Off the map: 1 of 2", self.warned.getvalue())
        self.assertNotIn("row 3", [text.text for text in self.drawn("text")])

    def test_names_stay_text(self):
        for typed, shown in [("</text><script>a</script> &amp; ]]>",) * 2, ("two\nlines\there", "two lines here"),
                             ("\x1b[2JIS-7\x9b\u202e\uffff", "\ufffd[2JIS-7\ufffd\ufffd\ufffd")]:
            with self.subTest(typed):
                self.assertEqual(self.run_on(f'name,team,x,z\n"{typed}","{typed}!",0,0\n'), f"E6  {shown} ({shown}!)\n")
                self.assertLessEqual({shown, shown + "!"}, {text.text for text in self.drawn("text")})
                self.assertEqual(self.drawn("script"), [])


if __name__ == "__main__":
    unittest.main()
