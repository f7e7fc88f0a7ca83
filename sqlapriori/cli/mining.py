"""The commands that mine."""

import shlex
from typing import Any

import click

from .. import api
from ..config import NOT_FOR
from ..demo import is_export, make_demo
from ..use import explaining
from . import terminal
from .program import config_option, db_option, run_options


@click.command()
@db_option
@config_option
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
@db_option
@config_option
@click.option("--sql", is_flag=True, help="Show each level's statements too.")
@click.option("--limit", metavar="N", help="List up to N itemsets of each fate in a level.")
@click.option("--segment", metavar="VALUE", help="With --by, follow this one, not the largest.")
@run_options(without=["dialect", *NOT_FOR["explain"]])
def explain(db: str | None, sql: bool, **options: Any) -> None:
    """Walk through a run level by level. Stores nothing."""
    with terminal.progress() as progress:
        explanation = explaining.explain(db, progress=progress, **options)
    if sql:
        terminal.show_sql(explanation.text(sql=True) + "\n")
    else:
        terminal.say(explanation.text().split("\n"))


@click.command()
@click.argument("file", default="sales.duckdb")
@click.pass_context
def demo(context: click.Context, file: str) -> None:
    """Write a sample shop and mine it. FILE is sales.duckdb by default.

    A FILE that ends in .csv gets the shop's export instead, for you to mine.
    """
    make_demo(file)
    if is_export(file):
        terminal.say([f"Wrote a sample export to {file}."])
        command = f"sqlapriori run --input {shlex.quote(file)} --db sales.duckdb"
        return terminal.show_commands("Try next:", [command])
    terminal.say([f"Wrote a sample shop to {file}: the tables order_lines and products."])
    context.invoke(run, db=file)
    db = f"--db {shlex.quote(file)}"
    terminal.show_commands(
        "Try next:",
        [
            f"sqlapriori rules {db} --containing spaghetti",
            f"sqlapriori bundles {db} --value amount",
            f"sqlapriori substitutes {db}",
            f"sqlapriori related {db}",
            f"sqlapriori recommend {db} spaghetti parmesan",
            f"sqlapriori report {db} --to rules.html",
            f"sqlapriori evaluate {db} --time order_date",
            f"sqlapriori run {db} --min-support 1% --min-confidence 60%",
            f"sqlapriori run {db} --by store --value amount",
        ],
    )
