"""JUnit XML: a test suite for each topic. A known failure is skipped, and an adapter's fault is an error."""
from __future__ import annotations

from collections import Counter
from typing import Sequence
from xml.etree import ElementTree

from ..outcome import Outcome, Run
from .explain import explain
from .scope import scope


def _tag(outcome: Outcome) -> str | None:
    if outcome.fails_run:
        return "error" if outcome.fault else "failure"
    return "skipped" if outcome.known else None


def _counts(outcomes: Sequence[Outcome]) -> dict[str, str]:
    tags = Counter(map(_tag, outcomes))
    return {"tests": str(len(outcomes)), "failures": str(tags["failure"]), "errors": str(tags["error"]),
            "time": f"{sum(outcome.seconds for outcome in outcomes):.3f}"}


def render(run: Run) -> str:
    root = ElementTree.Element("testsuites", _counts(run.outcomes), name="tacmap conformance")
    for topic, outcomes in run.by_topic().items():
        suite = ElementTree.SubElement(root, "testsuite", _counts(outcomes), name=topic,
                                       skipped=str(list(map(_tag, outcomes)).count("skipped")))
        if lines := scope(run):
            properties = ElementTree.SubElement(suite, "properties")
            for label in dict(lines):
                value = "; ".join(line for other, line in lines if other == label)
                ElementTree.SubElement(properties, "property", name=label.lower(), value=value)
        for outcome in outcomes:
            case = ElementTree.SubElement(suite, "testcase", classname=topic, name=outcome.case.id,
                                          time=f"{outcome.seconds:.3f}")
            tag = _tag(outcome)
            if tag == "skipped":
                ElementTree.SubElement(case, tag, message=f"known failure: {outcome.headline}")
            elif tag:
                kind = outcome.fault.kind if outcome.fault else outcome.status
                detail = ElementTree.SubElement(case, tag, message=outcome.headline, type=kind)
                detail.text = "\n".join(explain(outcome, run.rules))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'
