"""The command line, and which of its options go together."""
from __future__ import annotations

import argparse
from pathlib import Path
from typing import Sequence

from .claims import read_claims, source_of
from .errors import Misuse
from .releases import CURRENT_VERSION
from .vectors import is_version, version_key

_VERSIONS = ("suite_version", "adapter_version")
FILTERS = ("profile", "features", "id", "topic", "rule", "standing", *_VERSIONS, "skip_feature", "skip_rule", "skip_id",
           "skip_tag", "skip_op")
_FILTERS = {"claims", *FILTERS}
_PROCESS = {"adapter", "timeout", "stderr_log"}
_REPORTS = {"junit", "json", "html", "explain"}
_JUDGING = {"vectors", "known_failures", "write_known_failures", "fail_fast"} | _FILTERS | _REPORTS

# Each mode but the plain run is an option. Anything that a mode would ignore is refused.
_MODES: dict[str, set[str]] = {
    "check_suite": {"vectors"} | _PROCESS,
    "list_features": set(),
    "list": {"vectors", "adapter"} | _FILTERS,
    "write_requests": {"vectors"} | _FILTERS,
    "replies": _JUDGING,
    "differential": {"claims", "features", "topic", "skip_feature", "skip_op", *_VERSIONS, "reference", "seed", "count",
                     "save", "fail_fast", *_PROCESS, *_REPORTS},
    "run": _PROCESS | _JUDGING,
}
DEFAULTS = {"timeout": 10.0, "explain": 10, "seed": 1, "count": 200}


def _seconds(text: str) -> float:
    if not 0 < float(text) <= 86400:
        raise ValueError(text)
    return float(text)


def _whole(text: str) -> int:
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


_seconds.__name__, _whole.__name__ = "seconds (above 0, at most 86400)", "non-negative whole"  # argparse prints these


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        usage="%(prog)s [options] -- ADAPTER [ARG...]", allow_abbrev=False,
        description="Runs the tacmap conformance suite against a port's adapter.",
        epilog="The exit status is 0 when all pass, 1 on failures and 2 on misuse. README.md is the guide.")

    add = parser.add_argument_group("saying what a port claims").add_argument
    add("--profile", action="append", metavar="NAME",
        help="core: what any correct minimap does; only map.project is required")
    add("--features", action="append", metavar="GLOB", help="cases that need no features but these")
    add("--suite-version", action="append", metavar="VERSION",
        help="cases that this version of the suite had, unless they were corrected since")
    add("--adapter-version", action="append", metavar="VERSION",
        help="cases, old or new, that an adapter written for this version can read")
    add("--claims", type=Path, metavar="FILE", help="read these options, and the filters below, from a file")

    add = parser.add_argument_group("choosing cases (globs, with commas between; each may be repeated)").add_argument
    add("--id", action="append", metavar="GLOB", help="cases with this id")
    add("--topic", action="append", metavar="GLOB", help="cases of this topic, as SPEC.md lists them")
    add("--rule", action="append", metavar="GLOB", help="cases that cite this rule, such as PING-3 or 'HIST-*'")
    add("--standing", action="append", metavar="GLOB", help="cases whose rules ALL have a listed standing")
    add("--skip-feature", action="append", metavar="GLOB", help="leave out cases that need this feature")
    add("--skip-rule", action="append", metavar="GLOB", help="leave out cases that cite this rule")
    add("--skip-id", action="append", metavar="GLOB", help="leave out cases with this id")
    add("--skip-tag", action="append", metavar="GLOB", help="leave out cases with this tag, such as float32")
    add("--skip-op", action="append", metavar="GLOB",
        help="leave out cases that use this operation; in differential mode, only its steps")

    add = parser.add_argument_group("running").add_argument
    add("--vectors", action="append", type=Path, metavar="PATH", help="run this file or folder in place of the suite")
    add("--timeout", type=_seconds, metavar="SECONDS", help="the wait for each reply (default 10)")
    add("--stderr-log", type=Path, metavar="FILE", help="keep all of the adapter's standard error in this file")
    add("--fail-fast", action="store_true", default=None, help="stop at the first failure")
    add("--known-failures", type=Path, metavar="FILE", help="cases that must fail; one that passes fails the run")
    add("--write-known-failures", type=Path, metavar="FILE", help="write that file, or bring it up to date")

    add = parser.add_argument_group("reports").add_argument
    add("--explain", type=_whole, metavar="N", help="explain N failures, spread over topics (default 10)")
    add("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    add("--json", type=Path, metavar="FILE", help="write JSON")
    add("--html", type=Path, metavar="FILE", help="write a page that draws wanted against got")

    add = parser.add_argument_group("with no adapter").add_argument
    add("--list", action="store_true", default=None, help="list the chosen cases and their rules")
    add("--list-features", action="store_true", default=None, help="list the features that a port can claim")
    add("--write-requests", type=Path, metavar="FILE", help="write the requests, for an engine without pipes")
    add("--replies", type=Path, metavar="FILE", help="check the file of replies that it wrote")
    add("--check-suite", action="store_true", default=None, help="check that rules, operations and cases match up")

    add = parser.add_argument_group("differential mode").add_argument
    add("--differential", action="store_true", default=None, help="compare with the reference on random cases")
    add("--reference", metavar="COMMAND", help="the reference adapter; it implies --differential")
    add("--seed", type=_whole, metavar="N", help="the same seed gives the same cases (default 1)")
    add("--count", type=_whole, metavar="N", help="cases for each topic (default 200)")
    add("--save", type=Path, metavar="FILE", help="write the shrunk disagreements as a vector file")
    return parser


def flag(name: str) -> str:
    return "an adapter" if name == "adapter" else "--" + name.replace("_", "-")


def _check_outputs(options: argparse.Namespace) -> None:
    """Refuses, before a long run, an output that cannot be written or would overwrite another file of this run."""
    inputs = [*(options.vectors or ()), options.replies, options.known_failures, options.claims,
              *map(Path, options.adapter or ())]
    taken = [path.resolve() for path in inputs if path and len(str(path)) < 256]
    for name in ("write_known_failures", "junit", "json", "html", "save", "write_requests", "stderr_log"):
        path = getattr(options, name)
        if path is None:
            continue
        if path.is_dir():
            raise Misuse(f"{flag(name)} needs a file, and {path} is a folder")
        updates_itself = name == "write_known_failures" and options.known_failures is not None
        if path.resolve() in taken and not (updates_itself and path.resolve() == options.known_failures.resolve()):
            raise Misuse(f"{flag(name)} would overwrite {path}, which this run also uses")
        taken.append(path.resolve())


def _add_claims(options: argparse.Namespace, mode: str) -> None:
    """The command line replaces what the file chooses, and adds to what it skips."""
    for option, values in read_claims(options.claims).items():
        name = option.replace("-", "_")
        if name not in _MODES[mode]:
            raise Misuse(f"{options.claims} has {option}, which does not go with {flag(mode)}")
        given = getattr(options, name) or []
        setattr(options, name, values + given if name.startswith("skip_") else given or values)


def _check_versions(options: argparse.Namespace) -> None:
    for name in _VERSIONS:
        values = getattr(options, name)
        if values and (len(values) > 1 or not is_version(values[0])):
            raise Misuse(f"{source_of(flag(name), values[-1])} needs one version, such as 1.0.0")
        if values and version_key(values[0]) > version_key(CURRENT_VERSION):
            raise Misuse(f"{source_of(flag(name), values[0])} is {values[0]}, "
                         f"and this suite is only {CURRENT_VERSION}")


def parse_options(arguments: Sequence[str]) -> argparse.Namespace:
    """The options, with `mode` and `adapter` added."""
    split = arguments.index("--") if "--" in arguments else len(arguments)
    parser = build_parser()
    options, stray = parser.parse_known_args(arguments[:split])
    if stray:
        parser.error(f"unknown argument {stray[0]}; --help lists the options, and the adapter's command follows --")
    options.adapter = list(arguments[split + 1:]) or None
    if options.reference is not None:
        options.differential = True
    given = {name for name, value in vars(options).items() if value is not None}
    mode = next((name for name in _MODES if name in given), "run")
    for name in sorted(given - _MODES[mode] - {mode}):
        raise Misuse(f"{flag(name)} needs --differential" if mode == "run" else
                     f"{flag(name)} does not go with {flag(mode)}")
    if mode in ("run", "differential") and not options.adapter:
        parser.error("name the adapter after --, as in: run.py --topic grid -- node adapter.js")
    if mode == "differential" and not (options.reference or "").strip():
        raise Misuse("--differential needs --reference, such as --reference build/tacmap-adapter")
    if options.count == 0:
        raise Misuse("--count must be at least 1")
    if options.claims:
        _add_claims(options, mode)
    _check_versions(options)
    _check_outputs(options)
    options.mode = mode
    for name, value in DEFAULTS.items():
        if name not in given:
            setattr(options, name, value)
    return options
