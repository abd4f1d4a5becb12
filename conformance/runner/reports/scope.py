"""What a run claimed and what it left out, in the words that every report shares."""
from __future__ import annotations

from ..outcome import Run
from ..selection import REASONS, LeftOut
from ..text import count, printable

_MAX_CAUSES = 12
_MAX_OTHERS = 4  # of the topics or features that the claim does not name, which follow from it


def claimed(run: Run) -> str:
    return printable("; ".join(f"{option} {','.join(values)}" for option, values in run.claims.items()))


def _line(reason: str, group: LeftOut) -> str:
    limit = _MAX_OTHERS if reason in ("topic", "features") else _MAX_CAUSES
    causes = [f"{name} ({cases})" for name, cases in group.causes.most_common(limit)]
    more = f" and {len(group.causes) - limit} more" if len(group.causes) > limit else ""
    return printable(f"{count(len(group.ids), 'case')} {REASONS[reason]}{': ' if causes else ''}"
                     f"{', '.join(causes)}{more}")


def scope(run: Run) -> list[tuple[str, str]]:
    """Labels and printable lines. A run of everything has none."""
    untested = printable(", ".join(run.untested_features))
    return [*([("Claimed", claimed(run))] if run.claims else []),
            *([("Untested", f"claimed, but exercised by no case in this run: {untested}")] if untested else []),
            *(("Left out", _line(reason, group)) for reason, group in run.left_out.items()),
            *([("Left out", f"topics with no generator of random cases: {', '.join(run.no_generator)}")]
              if run.no_generator else [])]
