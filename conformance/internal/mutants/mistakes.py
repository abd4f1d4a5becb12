"""Reads mistakes.txt, and applies a mistake to a header's text."""
import re
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Mistake:
    name: str
    header: str
    right: str
    wrong: str

    @property
    def _pattern(self) -> str:
        """Line breaks in the source do not matter."""
        return r"\s+".join(map(re.escape, self.right.split()))

    def occurs_in(self, source: str) -> bool:
        return re.search(self._pattern, source) is not None

    def apply(self, source: str) -> str:
        """The source with the mistake in it."""
        changed, count = re.subn(self._pattern, lambda _: self.wrong, source)
        if count != 1:
            raise ValueError(f"{self.name}: {self.header} has `{self.right}` {count} times, not once")
        return changed


def load(path: Path) -> list[Mistake]:
    mistakes = []
    header = ""
    lines = (line for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip() and line[0] != "#")
    for line in lines:
        if line.startswith("["):
            header = line.strip("[] ")
            continue
        right, wrong = next(lines, ""), next(lines, "")
        if not right.startswith("- ") or not wrong.startswith("+"):
            raise ValueError(f"{path.name}: `{line}` must be followed by a '- ' line and a '+ ' line")
        mistakes.append(Mistake(line.strip(), header, right[2:], wrong[2:]))
    return mistakes
