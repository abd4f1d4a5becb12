"""Reads tanks' positions from a CSV file, as a spreadsheet saves it."""
from __future__ import annotations

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

MOST_BYTES = 2_000_000
MOST_TANKS = 10_000
LONGEST_VALUE = 100
FARTHEST = 1_000_000
HEADER_WITHIN = 65_536  # Characters from the start of the file.
COLUMNS = ("name", "team", "x", "z")
DELIMITERS = ",;\t"
DECIMAL_MARKS = {"point": ".", "comma": ","}
TOTALS = ("total", "totals", "grand total", "sum")


class BadInput(Exception):
    """Its text says where the fault is, and what to do about it."""


@dataclass(frozen=True)
class Tank:
    name: str
    team: str
    x: float  # East, in metres.
    z: float  # North. In World of Tanks, y is the height.


@dataclass(frozen=True)
class Cell:
    row: int  # Rows and columns count from 1.
    column: int
    heading: str
    text: str

    def fault(self, cause: str) -> BadInput:
        return BadInput(f"row {self.row}, column {self.column} ({self.heading}): {cause}")


def plain(text: str) -> str:
    """The text on one line, without the characters that a terminal would obey or that XML forbids."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]", "\ufffd", " ".join(text.split()))


def rows_of(text: str, delimiter: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with the number that a spreadsheet shows beside it."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, row in enumerate(reader, 1):
            if "".join(row).strip():
                yield number, [cell and plain(cell) for cell in row]
    except csv.Error as error:
        raise BadInput(f"row {number + 1}: {error}. Check that each quotation mark is closed, and is followed by a "
                       f"separator.") from None


def headings_of(row: list[str]) -> list[str]:
    return [cell.casefold().removesuffix("(m)").strip() for cell in row]


def find_header(text: str) -> tuple[str, int, list[str]]:
    """The separator, number and headings of the first row that names x and z. A title above it is skipped."""
    for delimiter in DELIMITERS:
        for number, row in rows_of(text[:HEADER_WITHIN], delimiter, strict=False):
            headings = headings_of(row)
            if "x" not in headings or "z" not in headings:
                continue
            for column, heading in enumerate(headings):
                if heading in COLUMNS and heading in headings[:column]:
                    raise Cell(number, column + 1, heading, "").fault("an earlier column has the same heading.")
            return delimiter, number, headings
    raise BadInput("no row near the top has the headings x and z. In World of Tanks, x is east, z is north and y is "
                   "the height. The file must be CSV UTF-8, with commas, semicolons or tabs.")


def records_of(text: str, delimiter: str, header_row: int, headings: list[str]) -> Iterator[dict[str, Cell]]:
    """The cells of each row under the header, by heading. A short row ends in empty cells."""
    width = max(column for column, heading in enumerate(headings) if heading) + 1
    columns = {name: headings.index(name) for name in COLUMNS if name in headings}
    for number, row in rows_of(text, delimiter, strict=True):
        if number <= header_row or headings_of(row) == headings:
            continue
        for column in range(width, len(row)):
            if row[column]:
                raise Cell(number, column + 1, "no heading", "").fault(
                    f"the row is longer than the header. Put a value that contains {delimiter!r} in quotation marks.")
        record = {name: Cell(number, column + 1, name, row[column] if column < len(row) else "")
                  for name, column in columns.items()}
        for cell in record.values():
            if len(cell.text) > LONGEST_VALUE:
                raise cell.fault(f"the cell has more than {LONGEST_VALUE} characters.")
        yield record


def number_with(text: str, decimal: str) -> float | None:
    """The number, if the text is one with this decimal mark. Thousands may be set apart."""
    separator = "[ '\u2019" + ("," if decimal == "." else ".") + "]"
    whole, mark = rf"(?:\d+|[1-9]\d{{0,2}}(?:{separator}\d{{3}})+)", re.escape(decimal)
    text = text.replace("\u2212", "-")
    if not re.fullmatch(rf"[+-]?(?:{whole}(?:{mark}\d*)?|{mark}\d+)(?:[eE][+-]?\d+)?", text):
        return None
    return float(re.sub(separator, "", text).replace(decimal, "."))


def decimal_mark(cells: list[Cell], delimiter: str) -> str:
    """The mark of the first number that has only one reading. Failing that, a file of commas has points."""
    doubtful = None
    for cell in cells:
        point, comma = number_with(cell.text, "."), number_with(cell.text, ",")
        if (point is None) != (comma is None):
            return "." if comma is None else ","
        if point != comma and (delimiter != "," or "," in cell.text):
            doubtful = doubtful or cell
    if doubtful:
        raise doubtful.fault(f"{doubtful.text!r} may have decimals or thousands. Give --decimal point or "
                             f"--decimal comma.")
    return "."


def metres(cell: Cell, decimal: str) -> float:
    if not cell.text:
        raise cell.fault("the cell is empty. Every row under the header needs x and z.")
    number = number_with(cell.text, decimal)
    if number is None:
        raise cell.fault(f"{cell.text!r} is not a number of metres, such as -12{decimal}5.")
    if abs(number) > FARTHEST:
        raise cell.fault(f"{cell.text!r} is more than {FARTHEST:,} metres from the origin.")
    return number


def tank_of(record: dict[str, Cell], decimal: str) -> Tank:
    name, team = (record[key].text if key in record else "" for key in ("name", "team"))
    if name.casefold().rstrip(":") in TOTALS and not team:
        raise record["name"].fault(f"{name!r} looks like a row of totals. Delete it, or give the tank a team.")
    return Tank(name or f"row {record['x'].row}", team, metres(record["x"], decimal), metres(record["z"], decimal))


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise BadInput(f"the file has more than {MOST_BYTES:,} bytes. Split it, or delete other columns.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[:error.start + 1].splitlines())
        raise BadInput(f"line {line}: the file is not UTF-8 text. In your spreadsheet, save it as CSV UTF-8.") from None


def read_tanks(path: Path, decimal: str | None) -> list[Tank]:
    """`decimal` is a key of DECIMAL_MARKS, or None to go by the file's numbers. Raises BadInput or OSError."""
    text = read_text(path)
    delimiter, header_row, headings = find_header(text)
    records = []
    for record in records_of(text, delimiter, header_row, headings):
        records.append(record)
        if len(records) > MOST_TANKS:
            raise BadInput(f"row {record['x'].row}: the file has more than {MOST_TANKS:,} positions. Split it.")
    if not records:
        raise BadInput(f"row {header_row}: there are no positions under the header.")

    numbers = [record[axis] for record in records for axis in "xz"]
    mark = DECIMAL_MARKS[decimal] if decimal else decimal_mark(numbers, delimiter)
    return [tank_of(record, mark) for record in records]
