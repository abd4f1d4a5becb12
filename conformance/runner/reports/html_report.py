"""One HTML page with no script and no outside file, which draws wanted against got for geometric failures."""
from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Iterable

from ..files import read_text
from ..outcome import Mismatch, Outcome, Run
from ..text import count, printable
from .explain import MAX_STEPS, context_rows, field_rows, step_title
from .geometry import figures
from .svg import draw

_OPEN_AT_FIRST = 20


def _rows(rows: Iterable[tuple[str, str]]) -> str:
    items = "".join(f'<dt>{label}</dt><dd class="{label}">{escape(text)}</dd>' for label, text in rows)
    return f"<dl>{items}</dl>"


def _step(outcome: Outcome, mismatch: Mismatch) -> str:
    pictures = "".join(
        f'<figure>{draw(figure)}<figcaption>{escape(figure.field)}: <b class="wanted">&#9675; wanted</b>, '
        f'<b class="got">&#215; got</b>{", and in grey what agrees" if figure.agreed else ""}</figcaption></figure>'
        for figure in figures(mismatch))
    return (f'<h3>{escape(step_title(outcome, mismatch))}</h3>'
            f'<div class="step">{_rows(field_rows(mismatch))}{pictures}</div>')


def _case(outcome: Outcome, run: Run, is_open: bool) -> str:
    steps = "".join(_step(outcome, mismatch) for mismatch in outcome.mismatches[:MAX_STEPS])
    context = _rows((label, "\n".join(lines)) for label, lines in context_rows(outcome, run.rules))
    return (f'<details{" open" if is_open else ""}><summary>'
            f'<b class="{"bad" if outcome.fails_run else "soft"}">{outcome.status.replace("_", " ")}</b> '
            f'<code>{escape(outcome.case.id)}</code> <span class="soft">{escape(outcome.headline)}</span></summary>'
            f'{steps}{context}</details>')


def _table(run: Run, linked: Iterable[str]) -> str:
    links = {topic: f'<a href="#topic-{escape(topic)}">{escape(topic)}</a>' for topic in linked}
    head, *rows = run.table()
    return "<table><tr>" + "".join(f"<th>{name}</th>" for name in head) + "</tr>" + "".join(
        f"<tr><td>{links.get(name, escape(name))}</td>{''.join(f'<td>{number}</td>' for number in numbers)}</tr>"
        for name, *numbers in rows) + "</table>"


def render(run: Run) -> str:
    sections: dict[str, str] = {}
    opened = 0
    for topic, outcomes in run.by_topic().items():
        cases = []
        for outcome in outcomes:
            if outcome.status != "passed":
                opened += outcome.status == "failed"
                cases.append(_case(outcome, run, outcome.status == "failed" and opened <= _OPEN_AT_FIRST))
        if cases:
            sections[topic] = "\n".join([f'<h2 id="topic-{escape(topic)}">{escape(topic)}</h2>', *cases])
    version = f" {escape(run.suite_version)}" if run.suite_version else ""
    not_run = f"; {count(run.not_run, 'case')} not run" if run.not_run else ""
    return "\n".join([
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '''<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">''',
        f"<title>tacmap conformance: {run.verdict}</title>",
        f"<style>\n{read_text(Path(__file__).with_name('report.css'))}</style></head><body>",
        f'<h1 class="{"bad" if run.failed else "good"}">{run.verdict}</h1>',
        f'<p class="soft">tacmap conformance suite{version} against <code>{escape(printable(run.subject))}</code>'
        f'{not_run}</p>',
        _table(run, sections), *sections.values(), "</body></html>\n"])
