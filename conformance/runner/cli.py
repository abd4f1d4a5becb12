"""Each mode of the runner, from options to exit status."""
from __future__ import annotations

import io
import os
import shutil
import signal
import sys
from argparse import Namespace
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Callable, Iterable, Sequence

from .adapter import Adapter
from .diagnosis import diagnose
from .differential.generators import GENERATORS
from .differential.limits import Limits
from .differential.search import Search
from .errors import Misuse, did_you_mean
from .files import write_text
from .known_failures import KnownFailures
from .needs import features_of, needs_of_case
from .options import DEFAULTS, FILTERS, flag, parse_options
from .outcome import Run, judge
from .releases import CURRENT_VERSION, released_ids
from .replies import Answer, ReplyFile
from .reports import html_report, json_report, junit
from .reports.console import Console
from .schemas import read_schemas
from .selection import Filters, claimed_features, expand, is_optional, lacking_features, select
from .spec import read_operations, read_rules, read_topics
from .state_tables import find_table_problems
from .stderr_log import LogFile
from .suite_check import (find_order_problems, find_problems, find_reply_problems, find_schema_problems,
                          find_stale_stamps)
from .text import count, join_command, printable, printable_lines, shorten, split_command
from .vectors import Case, Suite, format_vectors, load_suite, read_suite, version_key

_ENOUGH_KEPT_STATE = 9  # earlier cases that passed alone


def _rerun(options: Namespace, *choice: tuple[str, object]) -> str:
    """The command that repeats this run for a narrower choice of cases."""
    python = Path(sys.executable).name
    words = [python if shutil.which(python) else sys.executable, sys.argv[0]]
    settings = [*(("--vectors", path) for path in options.vectors or ()), ("--replies", options.replies),
                ("--timeout", None if options.timeout == DEFAULTS["timeout"] else f"{options.timeout:g}"), *choice]
    for name, value in settings:
        if value is not None:
            words += [f"{name}={value}"] if str(value).startswith("-") else [name, str(value)]
    return join_command(words + (["--", *options.adapter] if options.adapter else []))


def _as_given(options: Namespace, *filters: str) -> list[tuple[str, object]]:
    return [(flag(name), value) for name in filters for value in getattr(options, name) or ()]


def _filters(options: Namespace) -> Filters:
    return {name.replace("_", "-"): getattr(options, name) for name in FILTERS if getattr(options, name)}


def _porting_order() -> Callable[[str], int]:
    """A sort key for topics. Unknown ones come last."""
    places = {topic.name: place for place, topic in enumerate(read_topics())}
    return lambda name: places.get(name, len(places))


def _choose(options: Namespace) -> tuple[Suite, list[Case], Run]:
    suite = load_suite(options.vectors)
    rules = {rule.id: rule for rule in read_rules()}
    if options.vectors:  # the releases list only the suite's own cases
        suite = replace(suite, cases=[replace(case, since=case.since or needs_of_case(case).adapter_version)
                                      for case in suite.cases])
    else:
        place = _porting_order()
        suite = replace(suite, cases=sorted(suite.cases, key=lambda case: place(case.topic)))
    cases, left_out = select(suite.cases, _filters(options), rules)
    subject = join_command(options.adapter) if options.adapter else str(options.replies)
    return suite, cases, Run(subject, rules, suite.version, _filters(options), left_out,
                             claimed_features=claimed_features(_filters(options), suite.cases))


def _known_ids(path: Path | None, suite: Suite) -> set[str]:
    if path is None:
        return set()
    line_of = KnownFailures(path).line_of
    ids = {case.id for case in suite.cases}
    if not ids.issuperset(line_of):  # --vectors may have named only a part of the suite, or a case been withdrawn
        ids.update(released_ids(), (case.id for case in read_suite().cases))
    for case_id, line in line_of.items():
        if case_id not in ids:
            name = shorten(case_id, 100)
            raise Misuse(f"{path}, line {line}: there is no case '{name}'{did_you_mean(name, ids)}")
    return set(line_of)


def _finish(options: Namespace, run: Run, console: Console) -> int:
    console.summarize()
    for path, render in ((options.junit, junit.render), (options.json, json_report.render),
                         (options.html, html_report.render)):
        if path:
            write_text(path, render(run))
    return 1 if run.failed else 0


def _run_cases(options: Namespace) -> int:
    suite, cases, run = _choose(options)
    known = _known_ids(options.known_failures, suite)
    to_update = options.write_known_failures and KnownFailures(options.write_known_failures, may_be_new=True)
    console = Console(run, options.explain, in_full=len(cases) == 1)

    def judge_all(answers: Iterable[Answer], adapter: Adapter | None = None) -> None:
        diagnosed = set()  # a process may be slow to start, so a topic stops at a true failure or enough kept state
        for done, (case, answer) in enumerate(zip(cases, answers), 1):
            outcome = judge(case, answer)
            if outcome.unsupported is not None and is_optional(case, run.claims):
                run.leave_out("unsupported", case, shorten(outcome.unsupported, 80))
                continue
            outcome.known = case.id in known
            if adapter and outcome.status == "failed" and case.topic not in diagnosed:
                diagnose(outcome, adapter)
                if not outcome.passes_alone or sum(past.passes_alone for past in run.outcomes) >= _ENOUGH_KEPT_STATE:
                    diagnosed.add(case.topic)
            if outcome.passes_alone:
                outcome.rerun = _rerun(options, *_as_given(options, *FILTERS))
            elif outcome.status != "passed":
                listed = options.known_failures if outcome.status == "unexpected_pass" else None
                outcome.rerun = _rerun(options, ("--known-failures", listed), ("--id", case.id))
            console.add(outcome)
            if options.fail_fast and outcome.fails_run:
                for waiting in cases[done:]:
                    run.leave_out("fail-fast", waiting)
                break

    if options.replies:
        replies = ReplyFile(options.replies)
        if replies.junk:
            print(f"Passed over {count(len(replies.junk), 'line')} of the replies:", *replies.junk[:5], sep="\n  ")
        judge_all(map(replies.answer, cases))
    else:
        with Adapter(options.adapter, options.timeout, options.log) as adapter:
            judge_all(adapter.ask_all(cases), adapter)
    if not run.outcomes:
        lacking = ", ".join(run.left_out["unsupported"].causes)
        raise Misuse(f"the adapter answers no case of the profile: it lacks {lacking}")
    if to_update:
        to_update.update(run.outcomes)
        print(printable(f"Wrote {to_update.path}; use it with --known-failures.") + "\n")
    return _finish(options, run, console)


def _limits(options: Namespace) -> Limits:
    versions = [*(options.suite_version or ()), *(options.adapter_version or ()), CURRENT_VERSION]
    return Limits(expand("--skip-op", options.skip_op or (), read_operations()), lacking_features(_filters(options)),
                  min(versions, key=version_key))


def _run_differential(options: Namespace) -> int:
    every_topic = {*GENERATORS, *(case.topic for case in read_suite().cases)}
    chosen = sorted(sorted(expand("--topic", options.topic or ["*"], every_topic)), key=_porting_order())
    topics, limits = [topic for topic in chosen if topic in GENERATORS], _limits(options)
    if not topics:
        raise Misuse(f"there is no generator of random cases for {', '.join(chosen)}; only the vectors test that. "
                     f"The topics with one are {', '.join(sorted(GENERATORS))}")
    try:
        reference_command = split_command(options.reference)
    except ValueError as error:
        raise Misuse(f"--reference is no command: {error}") from error
    run = Run(join_command(options.adapter), {}, claims=_filters(options),
              claimed_features=claimed_features(_filters(options)),
              no_generator=[topic for topic in chosen if topic not in topics])
    kept = _as_given(options, *(name for name in FILTERS if name != "topic"))
    console = Console(run, options.explain, in_full=True, ways_out="--topic or --skip-op")
    found = []
    with Adapter(reference_command, options.timeout) as reference, \
            Adapter(options.adapter, options.timeout, options.log) as port:
        search = Search(reference, port, options.seed, limits)
        for topic in topics:
            for number, outcome in search.explore(topic, options.count):
                if not outcome.conforms:
                    outcome.rerun = _rerun(options, ("--reference", options.reference), ("--seed", options.seed),
                                           ("--topic", topic), ("--count", number), *kept)
                console.add(outcome)
                if outcome.status == "failed" and not outcome.passes_alone:
                    found.append(outcome.case)
            if options.fail_fast and run.failed:
                break
    if not run.outcomes and not search.left_open:
        raise Misuse("what is claimed or skipped leaves no step in the chosen topics")
    vectors = format_vectors(f"Disagreements with the reference, from seed {options.seed}.", found)
    if found:
        print(f"The shrunk disagreements, as a file for --vectors:\n\n{vectors}")
        print("To search past a difference that you intend, leave its operation out with --skip-op.\n")
        if options.save:
            write_text(options.save, vectors)
    if search.left_open:
        print(f"Not counted: {count(search.left_open, 'case')} where rounding decides and the rules allow either.\n")
    return _finish(options, run, console)


def _list_cases(options: Namespace) -> int:
    for case in _choose(options)[1]:
        needs = [f"needs {','.join(sorted(features))}"] if (features := features_of(case)) else []
        print(printable("  ".join([case.id, *case.rules, *(f"[{tag}]" for tag in case.tags), *needs])))
    return 0


def _list_features(options: Namespace) -> int:
    cases = Counter(name for case in load_suite().cases for name in features_of(case))
    features = read_schemas().features
    for name in sorted(cases.keys() & features):
        print(printable(f"{name:{max(map(len, features))}}  {count(cases[name], 'case'):>10}  {features[name]}"))
    return 0


def _write_requests(options: Namespace) -> int:
    cases = _choose(options)[1]
    write_text(options.write_requests, "".join(case.request() for case in cases))
    print(printable(f"Wrote {count(len(cases), 'request')} to {options.write_requests}. "
                    "Check the replies with --replies and the same filters."))
    return 0


def _check_suite(options: Namespace) -> int:
    suite, rules, operations = read_suite(options.vectors), read_rules(), read_operations()
    problems = list(find_problems(suite, rules, operations))
    schemas = read_schemas()
    problems += find_schema_problems(suite.cases, rules, operations, schemas)
    problems += find_table_problems(suite.cases, rules, schemas)
    if not options.vectors:
        problems += find_order_problems(suite.cases, rules, read_topics())
        problems += find_stale_stamps(suite)
    if options.adapter:
        with Adapter(options.adapter, options.timeout, options.log) as adapter:
            for case, answer in zip(suite.cases, adapter.ask_all(suite.cases)):
                problems += find_reply_problems(case, answer, schemas)
    for problem in problems:
        print(printable(problem))
    print(f"{count(len(suite.cases), 'case')}, {count(len(rules), 'rule')}, {count(len(operations), 'operation')}: "
          f"{count(len(problems), 'problem')}")
    return 1 if problems else 0


_MODES = {"run": _run_cases, "replies": _run_cases, "differential": _run_differential, "list": _list_cases,
          "list_features": _list_features, "write_requests": _write_requests, "check_suite": _check_suite}


def _unwind_on_signals() -> None:
    """The adapter has a session of its own, so no signal reaches it. Unwinding ends it."""
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        number = getattr(signal, name, None)  # Windows has only the first
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as nohup leaves it
            signal.signal(number, signal.default_int_handler)


def main(arguments: Sequence[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console's code page may lack a character
    _unwind_on_signals()
    try:
        options = parse_options(arguments)
        options.log = LogFile(options.stderr_log) if options.stderr_log else None
        status = _MODES[options.mode](options)
        if options.log:
            options.log.check()
        sys.stdout.flush()
        return status
    except Misuse as error:
        print("error: " + "\n  ".join(printable_lines(str(error))), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `run.py --list | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
