"""The commands that mine."""

import shlex
from typing import Any

import click

from .. import api
from ..demo import make_demo
from . import terminal
from .program import db_option, run_options


@click.command()
@db_option
@run_options(without=["dialect"])
def run(db: str | None, **options: Any) -> None:
    """Mine, store the result tables and print the best rules."""
    with terminal.progress() as progress:
        result = api.mine(db, progress=progress, **options)
    chosen = result.options
    stored = [f"Stored as {chosen.prefix}_rules and {chosen.prefix}_itemsets."]
    summary = result.summary() + (stored if db or chosen.output else [])
    if chosen.format in (None, "table"):
        terminal.say(summary)
        terminal.show_best(result)
    else:
        terminal.say(summary, stderr=True)
        if not chosen.to:
            result.save(None, chosen.format)


@click.command()
@click.argument("file", default="sales.duckdb")
@click.pass_context
def demo(context: click.Context, file: str) -> None:
    """Write a sample shop to FILE (default sales.duckdb) and mine it."""
    make_demo(file)
    terminal.say([f"Wrote a sample shop to {file}: the tables order_lines and products."])
    context.invoke(run, db=file)
    db = f"--db {shlex.quote(file)}"
    terminal.show_commands(
        "Try next:",
        [
            f"sqlapriori run {db} --min-support 1% --min-confidence 60%",
            f"sqlapriori run {db} --by store --value amount",
            f"sqlapriori rules {db} --containing spaghetti",
            f"sqlapriori recommend {db} spaghetti parmesan",
            f"sqlapriori report {db} --to rules.html",
        ],
    )
