"""The report on standard output."""
from __future__ import annotations

from collections import Counter

from ..outcome import Outcome, Run
from ..text import count
from .explain import explain


class Console:
    def __init__(self, run: Run, explain_first: int) -> None:
        self._run = run
        self._explain_first = explain_first
        self._failures = 0

    def add(self, outcome: Outcome) -> None:
        """Records an outcome, and shows a failure as it happens. Unsupported cases wait for the summary."""
        self._run.outcomes.append(outcome)
        if not outcome.fails_run or outcome.status == "unsupported":
            return
        self._failures += 1
        print(f"FAIL {outcome.case.id}: {outcome.headline}", flush=True)
        if self._failures <= self._explain_first:
            print(*explain(outcome, self._run.rules), "", sep="\n", flush=True)

    def summarize(self) -> None:
        run = self._run
        if self._failures > self._explain_first:
            rest = count(self._failures - self._explain_first, "failure")
            print(f"\nNot explained: {rest}. Use --id, --explain or --html.\n")
        unsupported = [outcome for outcome in run.outcomes if outcome.status == "unsupported"]
        if unsupported:
            example = {outcome.headline: outcome.case.id for outcome in reversed(unsupported)}
            for headline, cases in sorted(Counter(outcome.headline for outcome in unsupported).items()):
                print(f"UNSUPPORTED {headline}: {count(cases, 'case')}, such as {example[headline]}")
            print("Unsupported cases fail the run unless a filter, such as --topic, or --known-failures leaves them "
                  "out.\n")
        table = run.table()
        widths = [max(map(len, column)) for column in zip(*table)]
        for name, *numbers in table:
            print(name.ljust(widths[0]), *(text.rjust(width) for text, width in zip(numbers, widths[1:])), sep="  ")
        print()
        if run.suite_version or run.not_run:
            version = f"Suite {run.suite_version}: " if run.suite_version else ""
            print(f"{version}ran {len(run.outcomes)} of {count(len(run.outcomes) + run.not_run, 'case')}.")
        print(run.verdict)
