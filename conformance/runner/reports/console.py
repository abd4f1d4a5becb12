"""The report on standard output."""
from __future__ import annotations

import textwrap
from collections import Counter

from ..outcome import Outcome, Run
from ..selection import PROFILES
from ..text import count
from .explain import explain
from .scope import scope


class Console:
    def __init__(self, run: Run, to_explain: int, in_full: bool,
                 ways_out: str = "--features, --topic, --suite-version, --skip-op or --known-failures") -> None:
        self._run = run
        self._to_explain = to_explain
        self._in_full = in_full
        self._ways_out = ways_out  # the options that leave out an unsupported case
        self._failures: Counter[str] = Counter()  # by topic
        self._held: list[tuple[int, Outcome]] = []  # each with its place among its topic's failures
        self._unexplained = 0
        self._shown_logs: dict[str, str] = {}  # each excerpt of standard error, with the case that showed it

    def _show(self, outcome: Outcome, explained: bool) -> None:
        print(f"FAIL {outcome.case.id}: {outcome.headline}", flush=True)
        if explained:
            self._to_explain -= 1
            log = outcome.fault.stderr if outcome.fault else ""
            same_log_as = self._shown_logs.get(log)
            self._shown_logs.setdefault(log, outcome.case.id)
            print(*explain(outcome, self._run.rules, self._in_full, same_log_as), "", sep="\n", flush=True)
        else:
            self._unexplained += 1

    def add(self, outcome: Outcome) -> None:
        """Records an outcome. A topic's first failure shows at once, and so does a hang, which keeps the user waiting.
        The rest wait for the summary, where the topics share what is left of the explanations."""
        self._run.outcomes.append(outcome)
        if not outcome.fails_run or outcome.status == "unsupported":
            return
        place = self._failures[outcome.case.topic]
        self._failures[outcome.case.topic] += 1
        if place == 0 or outcome.fault and outcome.fault.kind == "hang":
            self._show(outcome, place == 0 and self._to_explain > 0)
        else:
            self._held.append((place, outcome))

    def _show_held(self) -> None:
        chosen = set(sorted(range(len(self._held)), key=lambda i: self._held[i][0])[:self._to_explain])
        for i in sorted(range(len(self._held)), key=lambda i: i not in chosen):
            self._show(self._held[i][1], i in chosen)
        if self._unexplained:
            print(f"\nNot explained: {count(self._unexplained, 'failure')}. Use --id, --explain or --html.\n")

    def summarize(self) -> None:
        run = self._run
        self._show_held()
        missing = sum(outcome.fault.kind == "missing" for outcome in run.outcomes if outcome.fault)
        if missing:
            print(f"No reply to {count(missing, 'case')}. Give --replies the same filters as --write-requests.\n")
        unsupported = [outcome for outcome in run.outcomes if outcome.status == "unsupported"]
        if unsupported:
            example = {outcome.headline: outcome.case.id for outcome in reversed(unsupported)}
            for headline, cases in sorted(Counter(outcome.headline for outcome in unsupported).items()):
                print(f"UNSUPPORTED {headline}: {count(cases, 'case')}, such as {example[headline]}")
            if run.claims.get("profile"):
                profile = unsupported[0].case.topic
                print(f"The {profile} profile cannot be passed without {', '.join(sorted(PROFILES[profile]))}.\n")
            else:
                print(f"Unsupported cases fail the run unless {self._ways_out} leaves them out.\n")
        table = run.table()
        widths = [max(map(len, column)) for column in zip(*table)]
        for name, *numbers in table:
            print(name.ljust(widths[0]), *(text.rjust(width) for text, width in zip(numbers, widths[1:])), sep="  ")
        print()
        for label, line in scope(run):
            print(textwrap.fill(f"{label + ':':10}{line}", 120, subsequent_indent=" " * 10, break_on_hyphens=False,
                                break_long_words=False))
        if run.suite_version or run.not_run:
            version = f"Suite {run.suite_version}: " if run.suite_version else ""
            partial = " This verdict is on those alone." if run.not_run else ""
            print(f"{version}ran {len(run.outcomes)} of {count(len(run.outcomes) + run.not_run, 'case')}.{partial}")
        print(run.verdict)
