"""The result of a run, held in a private DuckDB database."""

import json
import os
from functools import cached_property
from typing import Any

import duckdb

from . import saving
from .engines.duck import DuckDBRunner
from .errors import InputError
from .options import Options
from .render import Sql
from .use.best import Rule, best_rules
from .use.summary import summarize


class Result:
    """The tables of one run, as lazy DuckDB relations. Later runs do not change them."""

    def __init__(self, runner: DuckDBRunner) -> None:
        self._runner = runner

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

    @cached_property
    def run(self) -> dict[str, Any]:
        """The record of the run: its baskets, threshold, options, notes and time."""
        [row] = self._runner.fetch("use/all", table=Sql("run"))
        run = dict(zip(self._runner.columns(Sql("run")), row, strict=True))
        return run | {name: json.loads(run[name]) for name in ("options", "notes")}

    @cached_property
    def options(self) -> Options:
        """The run's options, with the table and columns that were worked out."""
        return Options.parse(self.run["options"])

    def best_rules(self, limit: int = 10) -> list[Rule]:
        """A short, varied list of rules. With `by`, the largest segments share the places."""
        return best_rules(self._runner, self.options, limit)

    def summary(self) -> list[str]:
        """What was mined and found, in a few sentences."""
        return summarize(self._runner, self.run, self.options)

    def save(self, to: str | os.PathLike[str] | None, format: str | None = None) -> None:
        """Write all rules (itemsets, with `no_rules`) to a file, or to standard output."""
        table = Sql("itemsets" if self.options.no_rules else "rules")
        ordered = self._runner.dialect.render(
            "use/ordered", table=table, rules=not self.options.no_rules, by=bool(self.options.by)
        )
        saving.save(self._runner, ordered, to, format)

    def to_mlxtend(self) -> tuple[Any, Any]:
        """Two pandas frames, as mlxtend's `apriori` and `association_rules` return them."""
        context = {"by": bool(self.options.by), "labels": bool(self.options.label)}
        frames = []
        for template in ("use/mlxtend_itemsets", "use/mlxtend_rules"):
            select = self._runner.dialect.render(template, **context)
            try:
                frame = self._runner.connection.sql(select.text).df()
            except (ImportError, duckdb.InvalidInputException) as error:
                raise InputError("to_mlxtend needs pandas: pip install pandas") from error
            for column in {"itemsets", "antecedents", "consequents"} & set(frame):
                frame[column] = frame[column].map(lambda items: frozenset(items.tolist()))
            frames.append(frame)
        return frames[0], frames[1]

    def __repr__(self) -> str:
        return "\n".join(self.summary())
