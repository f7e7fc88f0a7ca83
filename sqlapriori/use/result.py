"""The result of a run, held in a private DuckDB database."""

import json
import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Unpack

import duckdb

from .. import reporting
from ..config import configurable
from ..engines.duck import DuckDBRunner
from ..errors import InputError
from ..keywords import ItemsetFilters, RuleFilters, ScoreOptions, with_filters
from ..options import Options
from ..progress import Progress
from ..render import Sql
from ..wording import printable
from . import applying, recommending, saving, selecting
from .best import Rule, best_rules
from .destination import files_of
from .published import Published, Stamp
from .recommending import PER_BASKET, Request, Suggestions
from .serving import Lists
from .summary import summarize


class Result:
    """The tables of one run, as lazy DuckDB relations. Later runs do not change them."""

    def __init__(
        self,
        runner: DuckDBRunner,
        notices: Sequence[str] = (),
        stamps: Mapping[str, Stamp] | None = None,
    ) -> None:
        self._runner = runner
        self._stamps = stamps or {}
        self._notices = notices  # on the state of the database, and so not stored with the run

    @property
    def rules(self) -> duckdb.DuckDBPyRelation:
        return self._table("rules")

    @property
    def itemsets(self) -> duckdb.DuckDBPyRelation:
        return self._table("itemsets")

    @property
    def levels(self) -> duckdb.DuckDBPyRelation:
        return self._table("levels").order("ALL")

    @property
    def segments(self) -> duckdb.DuckDBPyRelation | None:
        """Each segment's baskets and threshold, for a run with `by`."""
        return self._table("segments").order("ALL") if self.options.by else None

    @property
    def findings(self) -> duckdb.DuckDBPyRelation | None:
        """The short rules that were checked against basket size. None if the run checked none."""
        return self._table("findings") if self._published.checked else None

    @property
    def related(self) -> duckdb.DuckDBPyRelation | None:
        """Each product's list, if `load` found those stored beside the run."""
        return self._table("related") if "related" in self._tables else None

    @cached_property
    def run(self) -> dict[str, Any]:
        """The record of the run: its baskets, threshold, options, notes and time."""
        [row] = self._runner.fetch("use/all", table=Sql("run"))
        run = dict(zip(self._runner.columns(Sql("run")), row, strict=True))
        return run | {name: json.loads(run[name]) for name in ("options", "notes")}

    @cached_property
    def options(self) -> Options:
        """The run's options, with the table and columns that were worked out.

        `mine(db, **result.options)` repeats the run.
        """
        return Options.parse(self.run["options"])

    def best_rules(self, limit: int = 10) -> list[Rule]:
        """A short, varied list of rules. With `by`, the largest segments share the places."""
        return best_rules(self._published, limit)

    def summary(self) -> list[str]:
        """What was mined and found, in a few sentences."""
        return [*summarize(self._runner, self.run, self.options), *self._notices]

    @with_filters
    def find_rules(self, **filters: Unpack[RuleFilters]) -> duckdb.DuckDBPyRelation:
        """The rules that pass the filters, which are the options of `sqlapriori rules`.

        They are containing, antecedent, consequent, exclude, segment, min_ or max_ and any
        measure, sort, ascending and limit.
        """
        return self._runner.rows_of(selecting.select(self._published, True, filters))

    @with_filters
    def find_itemsets(self, **filters: Unpack[ItemsetFilters]) -> duckdb.DuckDBPyRelation:
        """Like `find_rules`, for itemsets."""
        return self._runner.rows_of(selecting.select(self._published, False, filters))

    @with_filters
    def baskets(
        self, db: Any = None, *, progress: Progress | None = None, **filters: Unpack[RuleFilters]
    ) -> duckdb.DuckDBPyRelation:
        """The baskets behind each rule that passes the filters. `db` is what was mined."""
        selected = selecting.select(self._published, True, filters)
        return self._runner.rows_of(applying.baskets(self._published, db, selected, progress))

    def recommend(
        self,
        items: Any,
        limit: Any = None,
        *,
        method: str | None = None,
        customer: Any = None,
        new_only: bool = False,
        rank_by: str | None = None,
        segment: Any = None,
    ) -> duckdb.DuckDBPyRelation:
        """Items to add to a cart, best first, each with what speaks most for it."""
        request = Request(limit, method, rank_by, customer, new_only)
        items = recommending.in_ranges(self.options, items)
        if not (lists := self._lists_for(request)):
            return self._runner.rows_of(
                recommending.for_cart(self._published, items, request, segment)
            )
        select, _ = lists.for_cart(items, request, segment)
        return self._runner.rows_of(select).order("ALL")

    def unknown(self, items: Any, *, method: str | None = None) -> list[str]:
        """A sentence on each of these items that `recommend` passes over, as rare or misspelt."""
        items = recommending.in_ranges(self.options, items)
        lists = self._lists_for(Request(method=method))
        return lists.look_up(items)[1] if lists else self._published.unknown(items)

    @configurable("recommend", applying.SOURCE_OPTIONS)
    def score(
        self,
        db: Any = None,
        *,
        limit: Any = PER_BASKET,
        method: str | None = None,
        customer: str | None = None,
        new_only: bool = False,
        rank_by: str | None = None,
        progress: Progress | None = None,
        **source: Unpack[ScoreOptions],
    ) -> duckdb.DuckDBPyRelation:
        """Recommend for every basket of a source, which is named as for `mine`.

        If `db` is a database, the rows are also stored there as PREFIX_recommendations.
        """
        request = Request(limit, method, rank_by, customer, new_only)
        if lists := self._lists_for(request):
            found = applying.score_by_lists(lists, self.options, db, source, request, progress)
        else:
            found = applying.score_by_rules(self._published, db, source, request, progress)
        rows = applying.carry(Sql("suggestions"), found.runner, self._runner)
        return self._runner.rows_of(Suggestions.of(self._runner, rows, []).select)

    def report(
        self, to: str | os.PathLike[str], title: str | None = None, *, force: bool = False
    ) -> Path:
        """Write one HTML file that shows the rules and works offline."""
        return reporting.write(self._published, self.run, to, title, force)

    def plot(self, kind: reporting.Kind = "network", *, segment: Any = None) -> Any:
        """One of the report's charts as a Plotly figure: network, heatmap, scatter or levels.

        With `by` it shows the named segment, or else the largest that has rules.
        """
        return reporting.plot(self._published, kind, segment)

    def save(
        self,
        to: str | os.PathLike[str] | None,
        format: str | None = None,
        rows: duckdb.DuckDBPyRelation | None = None,
        *,
        force: bool = False,
    ) -> None:
        """Write all rules (itemsets, with `no_rules`) to a file, or to standard output.

        Or write other `rows` that this result gave. Replacing a file that sqlapriori did not
        write takes `force`.
        """
        if rows is None:
            rows = self.find_itemsets() if self.options.no_rules else self.find_rules()
        saving.save(self._runner, Sql(rows.sql_query()), to, format, force, files_of(self.options))

    def to_mlxtend(self) -> tuple[Any, Any]:
        """Two pandas frames, as mlxtend's `apriori` and `association_rules` return them."""
        frames = []
        for template in ("use/mlxtend_itemsets", "use/mlxtend_rules"):
            try:
                frame = self._runner.rows_of(self._published.render(template)).df()
            except (ImportError, duckdb.InvalidInputException) as error:
                raise InputError("to_mlxtend needs pandas: pip install pandas") from error
            for column in {"itemsets", "antecedents", "consequents"} & set(frame):
                frame[column] = frame[column].map(lambda items: frozenset(items.tolist()))
            frames.append(frame)
        return frames[0], frames[1]

    def __repr__(self) -> str:
        return "\n".join(map(printable, self.summary()))

    def _repr_html_(self) -> str:
        return reporting.as_html(self._published, self.summary())

    @cached_property
    def _published(self) -> Published:
        return Published(
            self._runner, self.options, bool(self.run.get("has_findings")), self._stamps
        )

    @cached_property
    def _tables(self) -> set[str]:
        return {name for _, _, name, _ in self._runner.run("relations")}

    def _lists_for(self, request: Request) -> Lists | None:
        if not request.uses_related("related" in self._tables):
            return None
        if "related" not in self._tables:
            raise InputError("This result has no lists. Make them with `related`, then `load` it.")
        return Lists(
            self._runner, {n: Sql(n) for n in ("related", "purchases") if n in self._tables}
        )

    def _table(self, name: str) -> duckdb.DuckDBPyRelation:
        select = self._runner.dialect.render("use/all", table=Sql(name))
        return self._runner.rows_of(select).set_alias(name)
