"""Picks the cases to run."""
from __future__ import annotations

from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Iterable, Mapping, Sequence

from .errors import Misuse, did_you_mean
from .spec import Rule
from .vectors import Case


@dataclass(frozen=True)
class Filters:
    """Each is a list of option values: names or globs, with commas between. A case must pass every filter."""
    ids: Sequence[str] = ()
    topics: Sequence[str] = ()
    rules: Sequence[str] = ()
    standings: Sequence[str] = ()
    skip_ids: Sequence[str] = ()
    skip_tags: Sequence[str] = ()
    skip_ops: Sequence[str] = ()


def expand(option: str, values: Sequence[str], candidates: Iterable[str]) -> set[str]:
    """The candidates that the values name. A pattern that names none is a misuse."""
    names = set(candidates)
    found: set[str] = set()
    for value in values:
        for pattern in [value] if value in names else [part.strip() for part in value.split(",")]:
            matched = {pattern} & names or {name for name in names if fnmatchcase(name.lower(), pattern.lower())}
            if not matched:
                choices = f"; the choices are {', '.join(sorted(names))}" if 0 < len(names) <= 30 else ""
                raise Misuse(f"{option} '{pattern}' matches nothing{did_you_mean(pattern, names)}{choices}")
            found |= matched
    return found


def select(cases: Sequence[Case], filters: Filters, rules: Mapping[str, Rule]) -> list[Case]:
    all_ids = [case.id for case in cases]
    cited = {rule_id for case in cases for rule_id in case.rules}
    standing_of = {rule_id: rules[rule_id].standing for rule_id in cited if rule_id in rules}
    ids = expand("--id", filters.ids, all_ids)
    topics = expand("--topic", filters.topics, (case.topic for case in cases))
    rule_ids = expand("--rule", filters.rules, cited)
    standings = expand("--standing", filters.standings, standing_of.values())
    skip_ids = expand("--skip-id", filters.skip_ids, all_ids)
    skip_tags = expand("--skip-tag", filters.skip_tags, (tag for case in cases for tag in case.tags))
    skip_ops = expand("--skip-op", filters.skip_ops, (step.op for case in cases for step in case.steps))
    chosen = [
        case for case in cases
        if (not ids or case.id in ids)
        and (not topics or case.topic in topics)
        and (not rule_ids or rule_ids.intersection(case.rules))
        and (not standings or case.rules and all(standing_of.get(rule_id) in standings for rule_id in case.rules))
        and case.id not in skip_ids
        and not skip_tags.intersection(case.tags)
        and not any(step.op in skip_ops for step in case.steps)
    ]
    if not chosen:
        raise Misuse("no case passes all of the filters together")
    return chosen
