"""Picks the cases to run, and keeps count of why the others were left out."""
from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Callable, Collection, Iterable, Iterator, Mapping, Sequence

from .claims import source_of
from .errors import Misuse, did_you_mean
from .needs import features_of, needs_of_case
from .releases import first_release, released_ids
from .schemas import read_schemas
from .spec import Rule
from .text import count
from .vectors import Case, version_key

PROFILES = {"core": {"map.project"}}  # each is the topic of its cases, with the operations that no port may lack
REASONS = {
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
_MAX_NAMED = 4

# Option values by the option's name, as in {"skip-op": ["grid.*,map.pick"]}. A case must pass every filter.
Filters = Mapping[str, Sequence[str]]
# Gives what a filter objects to in a case, such as the features that were not claimed. None lets the case through.
Objection = Callable[[Case], "Collection[str] | None"]


@dataclass
class LeftOut:
    """The cases that were left out for one reason."""
    ids: list[str] = field(default_factory=list)
    causes: Counter[str] = field(default_factory=Counter)  # the topics, features or rules to blame, with their cases

    def add(self, case: Case, causes: Iterable[str]) -> None:
        self.ids.append(case.id)
        self.causes.update(sorted(set(causes)))


def expand(option: str, values: Sequence[str], candidates: Iterable[str]) -> set[str]:
    """The candidates that the values name. A pattern that names none is a misuse."""
    names = set(candidates)
    found: set[str] = set()
    for value in values:
        for pattern in [value] if value in names else [part.strip() for part in value.split(",")]:
            matched = {pattern} & names or {name for name in names if fnmatchcase(name.lower(), pattern.lower())}
            if not matched:
                choices = f"; the choices are {', '.join(sorted(names))}" if 0 < len(names) <= 30 else ""
                raise Misuse(f"{source_of(option, value)} '{pattern}' matches nothing"
                             f"{did_you_mean(pattern, names)}{choices}")
            found |= matched
    return found


def lacking_features(filters: Filters, also_known: Iterable[str] = ()) -> set[str]:
    known = {*read_schemas().features, *also_known}
    claimed = expand("--features", filters.get("features") or ["*"], known)
    return known - claimed | expand("--skip-feature", filters.get("skip-feature", ()), known)


def claimed_features(filters: Filters, cases: Iterable[Case] = ()) -> set[str]:
    """Those that --features names, less those that are skipped."""
    stamped = {name for case in cases for name in case.features or ()}
    known = {*read_schemas().features, *stamped}
    return known - lacking_features(filters, stamped) if filters.get("features") else set()


def is_optional(case: Case, filters: Filters) -> bool:
    """Whether a port may lack the case's operations without saying so."""
    return bool(filters.get("profile")) and not PROFILES[case.topic].issuperset(step.op for step in case.steps)


def _later(version: str, limit: str) -> list[str] | None:
    return [version] if version_key(version) > version_key(limit) else None


def _objections(cases: Sequence[Case], filters: Filters, rules: Mapping[str, Rule]) -> Iterator[tuple[str, Objection]]:
    """Each filter's reason and test, the broadest first. A test is only called if its filter was given."""
    def named(option: str, candidates: Iterable[str]) -> set[str]:
        return expand(f"--{option}", filters.get(option, ()), candidates)

    def other_standings(case: Case) -> set[str] | None:
        return {standing_of.get(rule_id, "none") for rule_id in case.rules or [""]} - standings or None

    all_ids = [case.id for case in cases]
    cited = {rule_id for case in cases for rule_id in case.rules}
    standing_of = {rule_id: rules[rule_id].standing for rule_id in cited if rule_id in rules}
    profiles, topics = named("profile", PROFILES), named("topic", (case.topic for case in cases))
    ids, rule_ids, standings = named("id", all_ids), named("rule", cited), named("standing", standing_of.values())
    stamped = {name for case in cases for name in case.features or ()}
    unclaimed = lacking_features({"features": filters.get("features", ())}, stamped)
    skip_features = lacking_features({"skip-feature": filters.get("skip-feature", ())}, stamped)
    skip_ids, skip_rules = named("skip-id", [*all_ids, *released_ids()]), named("skip-rule", cited)
    skip_tags = named("skip-tag", (tag for case in cases for tag in case.tags))
    skip_ops = named("skip-op", (step.op for case in cases for step in case.steps))
    tests: dict[str, Objection] = {
        "profile": lambda case: None if case.topic in profiles else [],
        "topic": lambda case: None if case.topic in topics else [case.topic],
        "id": lambda case: None if case.id in ids else [],
        "rule": lambda case: None if rule_ids.intersection(case.rules) else [],
        "suite-version": lambda case: _later(case.since or first_release(case), filters["suite-version"][0]),
        "adapter-version": lambda case: _later(needs_of_case(case).adapter_version, filters["adapter-version"][0]),
        "features": lambda case: features_of(case) & unclaimed or None,
        "standing": other_standings,
        "skip-feature": lambda case: features_of(case) & skip_features or None,
        "skip-rule": lambda case: skip_rules.intersection(case.rules) or None,
        "skip-op": lambda case: skip_ops.intersection(step.op for step in case.steps) or None,
        "skip-tag": lambda case: skip_tags.intersection(case.tags) or None,
        "skip-id": lambda case: [] if case.id in skip_ids else None,
    }
    return ((option, test) for option, test in tests.items() if filters.get(option))


def _some(names: Sequence[str], joint: str) -> str:
    return joint.join(names[:_MAX_NAMED]) + (f"{joint}others" if len(names) > _MAX_NAMED else "")


def _also_needed(cases: Sequence[Case], claimed: set[str]) -> str | None:
    """The least that could be added to the claim for one of its cases to run."""
    needs = [features_of(case) for case in cases if features_of(case) & claimed]
    if not needs:
        return None
    fewest = min(len(features - claimed) for features in needs)
    ways = dict.fromkeys(" and ".join(sorted(features - claimed)) for features in needs
                         if len(features - claimed) == fewest)
    return (f"the cases of {_some(sorted(claimed & frozenset().union(*needs)), ', ')} also need "
            f"{_some(list(ways), ', or ')}. Add what your port has to --features")


def _why_empty(option: str, last: Sequence[Case], group: LeftOut, filters: Filters, earlier: Iterable[str],
               claimed: set[str]) -> str:
    """`option` left out `last`, the cases that the `earlier` filters had let through."""
    def given(name: str) -> str:
        return f"{source_of(f'--{name}', filters[name][0])} {','.join(filters[name])}"

    if option == "features" and (advice := _also_needed(last, claimed)):
        return f"{given(option)} leaves no case to run: {advice}"
    others = " and ".join(map(given, earlier))
    opening = (f"no case passes these filters together. After {others}, {given(option)} leaves out" if others else
               f"no case is left to run. {given(option)} leaves out")
    what = f"{opening} the {count(len(last), 'remaining case')}"
    if option == "suite-version":
        version = filters[option][0]
        return (f"{what}: suite {version} did not have them as they are now. Drop that filter, or use "
                f"--adapter-version {version} for the cases that an adapter of that version can read")
    causes = _some([name for name, _ in group.causes.most_common()], ", ")
    return f"{what} {REASONS[option]}{f': {causes}' if causes else ''}"


def select(cases: Sequence[Case], filters: Filters, rules: Mapping[str, Rule]) -> tuple[list[Case], dict[str, LeftOut]]:
    """The chosen cases, and the others under the name of the first filter that left each out."""
    chosen = list(cases)
    left_out: dict[str, LeftOut] = {}
    for option, objection in _objections(cases, filters, rules):
        judged, chosen, group = chosen, [], LeftOut()
        for case in judged:
            causes = objection(case)
            if causes is None:
                chosen.append(case)
            else:
                group.add(case, causes)
        if not chosen:
            raise Misuse(_why_empty(option, judged, group, filters, left_out, claimed_features(filters, cases)))
        if group.ids:
            left_out[option] = group
    return chosen, left_out
