"""What a run claimed and what it left out, in the words that every report shares."""
from __future__ import annotations

from ..outcome import Run
from ..selection import LeftOut
from ..text import count, printable

_MAX_CAUSES = 12
_REASONS = {
    "profile": "outside the profile",
    "topic": "in other topics",
    "id": "with other ids",
    "rule": "on other rules",
    "suite-version": "added or corrected in a later suite",
    "adapter-version": "for a later adapter",
    "features": "for features that were not claimed",
    "standing": "on rules of other standings",
    "skip-feature": "for skipped features",
    "skip-rule": "on skipped rules",
    "skip-op": "with skipped operations",
    "skip-tag": "with skipped tags",
    "skip-id": "with skipped ids",
    "unsupported": "with operations that the adapter lacks",
    "fail-fast": "after the first failure",
}


def claimed(run: Run) -> str:
    return printable("; ".join(f"{option} {','.join(values)}" for option, values in run.claims.items()))


def _line(reason: str, group: LeftOut) -> str:
    causes = [f"{name} ({cases})" for name, cases in group.causes.most_common(_MAX_CAUSES)]
    more = f" and {len(group.causes) - _MAX_CAUSES} more" if len(group.causes) > _MAX_CAUSES else ""
    return printable(f"{count(len(group.ids), 'case')} {_REASONS[reason]}{': ' if causes else ''}"
                     f"{', '.join(causes)}{more}")


def scope(run: Run) -> list[tuple[str, str]]:
    """Labels and printable lines. A run of everything has none."""
    return [*([("Claimed", claimed(run))] if run.claims else []),
            *(("Left out", _line(reason, group)) for reason, group in run.left_out.items()),
            *([("Left out", f"topics with no generator of random cases: {', '.join(run.no_generator)}")]
              if run.no_generator else [])]
