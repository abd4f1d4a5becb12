"""One HTML page with no script and no outside file, which draws wanted against got for geometric failures."""
from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Iterable

from ..files import read_text
from ..outcome import Outcome, Run
from ..text import count, printable
from .explain import Row, advice, cited_rules, closing_rows, failed_steps
from .geometry import Figure, figures
from .rule_text import as_html
from .scope import scope
from .svg import draw

_OPEN_AT_FIRST = 20


def _list(items: Iterable[tuple[str, str]], kind: str = "data") -> str:
    """`items` are labels and markup."""
    markup = "".join(f'<dt>{label}</dt><dd class="{label}">{content}</dd>' for label, content in items)
    return f'<dl class="{kind}">{markup}</dl>' if markup else ""


def _rows(rows: Iterable[Row]) -> str:
    return _list((label, escape("\n".join(lines))) for label, lines in rows)


def _picture(figure: Figure) -> str:
    keys = [f'<b class="{role}">{dot if shapes[0].kind == "point" else stroke} {role}</b>'
            for role, shapes, dot, stroke in (("wanted", figure.wanted, "&#9675;", "&#9473;&#9473;"),
                                              ("got", figure.got, "&#215;", "&#9549;&#9549;")) if shapes]
    legend = ", ".join(keys + (["in grey what agrees"] if figure.agreed else []))
    return f"<figure>{draw(figure)}<figcaption>{escape(figure.field)}: {legend}</figcaption></figure>"


def _case(outcome: Outcome, run: Run, is_open: bool) -> str:
    prose = _list([*((label, escape(text)) for label, text in advice(outcome)),
                   *(("rule", f"<b>{escape(heading)}</b>{as_html(text)}")
                     for heading, text in cited_rules(outcome, run.rules))], "prose")
    steps = "".join(
        f'<h3>{escape(title)}</h3><div class="step">{_rows(rows)}{"".join(map(_picture, figures(mismatch)))}</div>'
        for title, rows, mismatch in failed_steps(outcome, in_full=True))
    closing = _rows([*closing_rows(outcome, in_full=True), ("rerun", [printable(outcome.rerun)])])
    return (f'<details{" open" if is_open else ""}><summary>'
            f'<b class="{"bad" if outcome.fails_run else "soft"}">{outcome.status.replace("_", " ")}</b> '
            f'<code>{escape(outcome.case.id)}</code> <span class="soft">{escape(outcome.headline)}</span></summary>'
            f'{prose}{steps}{closing}</details>')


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
        *(f"<p><b>{label}:</b> {escape(line)}</p>" for label, line in scope(run)),
        _table(run, sections), *sections.values(), "</body></html>\n"])
