"""Mines on some baskets and tries the rules on the others."""

import os
from dataclasses import replace
from fractions import Fraction
from typing import Any

import duckdb

from ..config import configurable
from ..engines.duck import DuckDBRunner
from ..errors import InputError
from ..mining import driver, prepare
from ..mining.job import Job
from ..opening import open_job
from ..options import Options, share, whole
from ..progress import Progress
from ..render import Sql, Table
from ..sources import match, need_duckdb
from ..wording import counted
from . import saving
from .destination import check_options, files_of
from .matching import matcher
from .published import category_prefixes, checked
from .recommending import PER_BASKET, RANK_BY, ranking
from .summary import origin, percent

HOLDOUT = 0.2
SEED = 1


class Evaluation:
    """How the suggestions and the rules did on baskets that the mining never saw."""

    def __init__(
        self, runner: DuckDBRunner, options: Options, split: str, notes: list[str]
    ) -> None:
        self._runner = runner
        self._split = split
        self._notes = notes
        self.options = options
        rows = [dict(zip(self.scores.columns, row, strict=True)) for row in self.scores.fetchall()]
        self.figures: dict[str, dict[str, Any]] = {row["method"]: row for row in rows}

    @property
    def scores(self) -> duckdb.DuckDBPyRelation:
        """A row for each method: rules, popular, and rules, then popular."""
        return self._runner.connection.sql(self._select.text)

    @property
    def _select(self) -> Sql:
        return self._runner.dialect.render("use/evaluate/in_order")

    def summary(self) -> list[str]:
        rules, popular = self.figures["rules"], self.figures["popular"]
        return [
            f"Mined {counted(rules['training_baskets'], 'basket')} from {origin(self.options)} "
            f"and held out {rules['held_out_baskets']:,}, {self._split}.",
            *self._notes,
            f"Hid one item in each of the {rules['trials']:,} with two or more. Within "
            f"{counted(rules['k'], 'suggestion')}, the rules found it in "
            f"{percent(rules['hit_rate'])}, and the most popular items in "
            f"{percent(popular['hit_rate'])}.",
            f"Of {counted(rules['rules'], 'rule')} with lift above 1, {rules['rules_tried']:,} "
            f"applied to a held-out basket and {rules['rules_held_up']:,} held up there: lift "
            f"above 1, and confidence of {percent(float(self.options.min_confidence))} or more.",
        ]

    def save(
        self, to: str | os.PathLike[str] | None, format: str | None = None, *, force: bool = False
    ) -> None:
        """Write the scores to a file, or to standard output."""
        saving.save(self._runner, self._select, to, format, force, files_of(self.options))

    def __repr__(self) -> str:
        return "\n".join(self.summary())


@configurable("evaluate")
def evaluate(
    db: Any = None,
    *,
    holdout: Any = HOLDOUT,
    seed: Any = SEED,
    time: str | None = None,
    limit: Any = PER_BASKET,
    rank_by: str = RANK_BY,
    progress: Progress | None = None,
    **options: Any,
) -> Evaluation:
    """Mine all but a share of the baskets, hide an item in each of those, and try to guess it.

    The held-out baskets are drawn by `seed`, or are the latest by the column `time`. The other
    options are those of `mine`. Nothing is stored.
    """
    holdout, seed = checked("holdout", _part, holdout), checked("seed", _seed, seed)
    limit = checked("limit", whole, limit)
    chosen = Options.parse(options | {"output": None})
    order = ranking(chosen, rank_by)
    check_options(db, chosen)
    with open_job(db, chosen, progress, stores=False) as (session, job):
        check_options(db, chosen, session.runner)
        prefixes = category_prefixes(
            need_duckdb(job.runner, "evaluate", "Mine a file."), job.options
        )
        held_out = _hold_out(job, holdout, seed, time)
        tables = _mine_without(job, held_out)
        rules = job.make(
            "suggestive", "use/suggestive", rules=tables["rules"], prefixes=prefixes, **order
        )
        context = _try_out(job, held_out, rules, prefixes, seed, limit)
        held_up = _hold_up(job, tables["rules"], context["unseen"])
        scores = job.make(
            "scores", "use/evaluate/scores", held_up=held_up, run=tables["run"], **context
        )
        split = f"the latest by {time}" if time else f"drawn with --seed {seed}"
        evaluation = Evaluation(session.snapshot({"scores": scores}), job.options, split, job.notes)
    if chosen.to:
        evaluation.save(chosen.to, chosen.format, force=chosen.force)
    return evaluation


def _hold_out(job: Job, holdout: Fraction, seed: int, time: str | None) -> Table:
    job.step("Splitting the baskets")
    if not job.source.rereadable:  # both parts must come from one reading
        copy = job.make("source", "use/all", table=job.source.rows)
        job.source = replace(job.source, rows=copy, rereadable=True)
    column, is_text = None, False
    if time:
        kinds = job.runner.columns(job.source.rows)
        name = match("column", time, kinds)
        column, is_text = job.runner.dialect.identifier(name), kinds[name] == "text"
        for (value,) in job.fetch("use/evaluate/bad_time", time=column) if is_text else []:
            raise InputError(
                f"--time {name} holds {value!r}, which is no date such as 2026-01-31. "
                "Convert the column with --query."
            )
    return job.make(
        "held_out",
        "use/evaluate/held_out",
        share=holdout,
        seed=seed,
        time=column,
        time_is_text=is_text,
    )


def _mine_without(job: Job, held_out: Table) -> dict[str, Table]:
    rows = job.view("training", "use/evaluate/training", held_out=held_out)
    basket = (Sql("sqlapriori_training_id"), *job.source.basket[1:])
    source = replace(job.source, rows=rows, basket=basket, before_where=None, rereadable=False)
    if not job.fetch("use/evaluate/training_baskets", rows=rows):
        raise InputError("No basket is left to mine. Check the source, --holdout and --time.")
    return driver.run(replace(job, source=source))


def _try_out(
    job: Job, held_out: Table, rules: Table, prefixes: list[Sql], seed: int, limit: int
) -> dict[str, Any]:
    """Hide an item in each held-out basket, and let each method guess."""
    data = prepare.read(job)
    job.step("Hiding an item in each basket")
    context = {"held_out": held_out, "rules": rules, "seed": seed, "limit": limit}

    def make(name: str, **more: Any) -> Table:
        table = context[name] = job.make(name, f"use/evaluate/{name}", **context | more)
        return table

    keep = {"named_items": data.named_items, "prefixes": prefixes}
    everything = job.view("all_products", "use/evaluate/products", lines=data.lines, **keep)
    make("popular", products=everything)
    make("products", lines=make("unseen", lines=data.lines), **keep)
    if not make("trials").rows:
        raise InputError(
            "No held-out basket has two items, so none can be hidden. Check --basket and --time, "
            "or raise --holdout."
        )
    found = matcher(job, make("carts"), rules, ["antecedent"])
    make("guesses", suggestions=found.find("suggestions", limit=limit))
    return context


def _hold_up(job: Job, mined: Table, unseen: Table) -> Table:
    rules = job.make("associated", "use/evaluate/associated", rules=mined)
    found = matcher(job, unseen, rules, ["antecedent", "consequent", "itemset"])
    return job.make(
        "held_up",
        "use/evaluate/held_up",
        rules=rules,
        links=found.links,
        counts=found.find("counts"),
        lines=unseen,
        confidence=job.options.min_confidence,
    )


def _part(value: Any) -> Fraction:
    if (part := share(value)) in (0, 1):
        raise ValueError("give a share between 0 and 1, such as 0.2")
    return part


def _seed(value: Any) -> int:
    return 0 if str(value) == "0" else whole(value)
