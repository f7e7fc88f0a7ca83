"""A result in a notebook: its best rules as a table, and the report's charts as figures."""

from importlib import import_module
from typing import Any

from ..errors import InputError, not_found
from ..options import several
from ..use.best import best_rules
from ..use.published import Published
from ..use.summary import before_best, figure, in_words
from . import charts
from .names import column_name
from .page import plotly, template
from .segments import chart_of, shown_segments


def as_html(published: Published, summary: list[str]) -> str:
    best = best_rules(published, 10)
    return template("notebook.html").render(
        summary=[*summary, *before_best(best, has_rules=False)],
        by=published.options.by,
        rules=best,
        figure=figure,
        in_words=in_words,
    )


def plot(published: Published, kind: str, segment: Any) -> Any:
    if kind not in charts.KINDS:
        raise not_found("chart", kind, charts.KINDS)
    if segment is not None and len(several(segment)) != 1:
        raise InputError("A chart shows one segment. Name only one.")
    plotly()
    with shown_segments(published, 1, published.segments(segment)) as shown:
        if not shown.segments:
            raise InputError("This result has no segment with baskets, so nothing can be drawn.")
        [drawn] = shown.segments
        chart = chart_of(kind, shown, drawn)
    by = published.options.by
    where = f" ({column_name(by) or 'segment'}: {drawn.name})" if by else ""
    return import_module("plotly.graph_objects").Figure(chart.standing_alone(where))
