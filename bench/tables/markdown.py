"""Ratios against their targets, and tables of them."""

from __future__ import annotations

from typing import Iterable, Sequence


def judged(ratio: float, least: float | None = None, most: float | None = None, show_target: bool = True) -> str:
    missed = (least is not None and ratio < least) or (most is not None and ratio > most)
    target = f" (≥ {least:g})" if least else f" (≤ {most:g})" if most else ""
    return f"{ratio:.2f}{target if show_target else ''}{' **miss**' if missed else ''}"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)
