"""Parts the baskets into those to learn from and those to test on."""

import hashlib
import sqlite3
from dataclasses import replace
from fractions import Fraction

from ..errors import InputError
from ..mining.job import Job
from ..render import Sql, Table


def split(job: Job, holdout: Fraction, seed: int) -> tuple[Job, Job]:
    """A job for the training baskets, and one for the held-out ones. Neither sees the other's."""
    job.step("Splitting the baskets")
    connection = getattr(job.runner, "connection", None)
    if isinstance(connection, sqlite3.Connection):  # it has no hash to draw the same lots by
        connection.create_function("md5", 1, _md5, deterministic=True)
    if not job.source.rereadable:  # both parts must come from one reading
        copy = job.runner.copy_source("source", "use/all", table=job.source.rows)
        job = replace(job, source=replace(job.source, rows=copy))
    held_out = job.make("held_out", "evaluate/held_out", share=holdout, seed=seed)
    training = _part(job, held_out, False)
    if not held_out.rows or not job.fetch("evaluate/any_line", rows=training.source.rows):
        raise InputError(
            "No basket is left to mine, or none to test on. Check the source, --holdout and --time."
        )
    return training, _part(job, held_out, True)


def unconstrained(job: Job) -> Job:
    """The same job for every product, however rare, with the baskets' sizes."""
    unasked = {
        "min_support": None,
        "top": None,
        "containing": (),
        "antecedent": (),
        "consequent": (),
    }
    source = replace(job.source, value=None, label=None)
    return replace(job.changed(min_count=1, **unasked), source=source, weighs=True, notes=[])


def _part(job: Job, held_out: Table, is_held_out: bool) -> Job:
    rows = job.subquery("part", "evaluate/part", held_out=held_out, is_held_out=is_held_out)
    basket = (Sql("sqlapriori_basket"), *job.source.basket[1:])
    source = replace(job.source, rows=rows, basket=basket, before_where=None, rereadable=False)
    return replace(job, source=source)


def _md5(text: str | None) -> str | None:
    return text and hashlib.md5(text.encode(), usedforsecurity=False).hexdigest()
