"""The result of a run, held in a private DuckDB database."""

import json
import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import duckdb

from ..config import configurable
from ..engines.duck import DuckDBRunner
from ..errors import InputError
from ..options import Options
from ..progress import Progress
from ..render import Sql
from ..wording import printable
from . import applying, recommending, reporting, saving, selecting
from .best import Rule, best_rules
from .destination import files_of
from .published import Published
from .recommending import PER_BASKET, RANK_BY
from .summary import summarize


class Result:
    """The tables of one run, as lazy DuckDB relations. Later runs do not change them."""

    def __init__(self, runner: DuckDBRunner, notices: Sequence[str] = ()) -> None:
        self._runner = runner
        self._notices = notices  # on the state of the database, and so not stored with the run

    @property
    def rules(self) -> duckdb.DuckDBPyRelation:
        return self._runner.connection.table("rules")

    @property
    def itemsets(self) -> duckdb.DuckDBPyRelation:
        return self._runner.connection.table("itemsets")

    @property
    def levels(self) -> duckdb.DuckDBPyRelation:
        return self._runner.connection.table("levels").order("ALL")

    @property
    def segments(self) -> duckdb.DuckDBPyRelation | None:
        """Each segment's baskets and threshold, for a run with `by`."""
        return self._runner.connection.table("segments").order("ALL") if self.options.by else None

    @property
    def findings(self) -> duckdb.DuckDBPyRelation | None:
        """The short rules that were checked against basket size. None if the run checked none."""
        return self._runner.connection.table("findings") if self._published.checked else None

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

    def find_rules(self, **filters: Any) -> duckdb.DuckDBPyRelation:
        """The rules that pass the filters, which are the options of `sqlapriori rules`.

        They are containing, antecedent, consequent, exclude, segment, min_ or max_ and any
        measure, sort, ascending and limit.
        """
        return self._relation(selecting.select(self._published, True, filters))

    def find_itemsets(self, **filters: Any) -> duckdb.DuckDBPyRelation:
        """Like `find_rules`, for itemsets."""
        return self._relation(selecting.select(self._published, False, filters))

    def baskets(
        self, db: Any = None, *, progress: Progress | None = None, **filters: Any
    ) -> duckdb.DuckDBPyRelation:
        """The baskets behind each rule that passes the filters. `db` is what was mined."""
        selected = selecting.select(self._published, True, filters)
        return self._relation(applying.baskets(self._published, db, selected, progress))

    def recommend(
        self, items: Any, limit: Any = None, *, rank_by: str = RANK_BY, segment: Any = None
    ) -> duckdb.DuckDBPyRelation:
        """Items to add to a cart, best first, each with the rule that speaks most for it."""
        select = recommending.for_cart(self._published, items, limit, rank_by, segment)
        return self._relation(select)

    def unknown(self, items: Any) -> list[str]:
        """A sentence on each of these items that is rare or misspelt, and so in no rule."""
        return self._published.unknown(items)

    @configurable("recommend", applying.SOURCE_OPTIONS)
    def score(
        self,
        db: Any = None,
        *,
        limit: Any = PER_BASKET,
        rank_by: str = RANK_BY,
        progress: Progress | None = None,
        **source: Any,
    ) -> duckdb.DuckDBPyRelation:
        """Recommend for every basket of a source, which is named as for `mine`.

        If `db` is a database, the rows are also stored there as PREFIX_recommendations.
        """
        return self._relation(applying.score(self._published, db, source, limit, rank_by, progress))

    def report(
        self, to: str | os.PathLike[str], title: str | None = None, *, force: bool = False
    ) -> Path:
        """Write one HTML file that shows the rules and works offline."""
        return reporting.write(self._published, self.run, to, title, force)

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
                frame = self._relation(self._published.render(template)).df()
            except (ImportError, duckdb.InvalidInputException) as error:
                raise InputError("to_mlxtend needs pandas: pip install pandas") from error
            for column in {"itemsets", "antecedents", "consequents"} & set(frame):
                frame[column] = frame[column].map(lambda items: frozenset(items.tolist()))
            frames.append(frame)
        return frames[0], frames[1]

    def __repr__(self) -> str:
        return "\n".join(map(printable, self.summary()))

    def _repr_html_(self) -> str:
        return reporting.for_notebook(self._published, self.summary())

    @cached_property
    def _published(self) -> Published:
        return Published(self._runner, self.options, bool(self.run.get("has_findings")))

    def _relation(self, select: Sql) -> duckdb.DuckDBPyRelation:
        return self._runner.connection.sql(select.text)
