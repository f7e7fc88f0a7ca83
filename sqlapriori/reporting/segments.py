"""The segments that are shown, and the rows that their charts are drawn from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ..render import Sql, Table
from ..use.published import Published
from . import charts
from .names import segment_names

MOST_PAIRS = 2000  # of a segment, from which its charts choose
Rows = dict[int, list[list[Any]]]  # by their segment's place


@dataclass(frozen=True)
class Segment:
    """A result without segments has one, which is all of it."""

    place: int  # in the order of their values, from 1
    value: str | None
    name: str
    baskets: int
    item_count: int
    min_count: int
    rule_count: int


@dataclass
class Shown:
    published: Published
    table: Table
    segments: list[Segment]  # largest first
    names: dict[str | None, str]  # of every segment of the result, by value
    _charted: dict[str, Rows] = field(default_factory=dict)

    def fetch(self, template: str, **context: Any) -> Rows:
        rows: Rows = defaultdict(list)
        for place, *row in self.published.fetch(f"report/{template}", shown=self.table, **context):
            rows[place].append(row)
        return rows

    def charted(self, template: str, segment: Segment) -> list[list[Any]]:
        if template not in self._charted:
            self._charted[template] = self.fetch(
                template, limit=MOST_PAIRS if template == "pairs" else charts.MOST_DOTS
            )
        return self._charted[template][segment.place]


@contextmanager
def shown_segments(published: Published, limit: int, only: Sequence[Sql] = ()) -> Iterator[Shown]:
    runner, options = published.runner, published.options
    values = [value for (value,) in published.fetch("report/segment_values")]
    names = segment_names(values, are_files=options.by == "filename" and bool(options.input))
    table = runner.make("shown", "report/segments", limit=limit, only=list(only), **published.shape)
    try:
        rows = sorted(runner.fetch("use/all", table=table), key=lambda row: (-row[2], row[0]))
        segments = [Segment(row[0], row[1], names[row[1]], *row[2:6]) for row in rows]
        yield Shown(published, table, segments, names)
    finally:
        runner.drop(table)


def chart_of(kind: str, shown: Shown, segment: Segment) -> charts.Chart:
    checked = shown.published.checked
    if kind == "levels":
        return charts.levels(shown.charted("levels", segment))
    if kind == "scatter":
        return charts.scatter([charts.Dot(*row) for row in shown.charted("dots", segment)])
    pairs = [charts.Pair(*row) for row in shown.charted("pairs", segment)]
    return (charts.network if kind == "network" else charts.heatmap)(pairs, checked)
