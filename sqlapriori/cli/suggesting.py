"""The commands that make suggestions, and that try them out."""

from dataclasses import fields
from typing import Any

import click

from .. import evaluation as evaluating
from .. import suggesting
from ..config import NOT_FOR
from ..measures import spelled
from ..options import Options
from ..use import saving
from ..use.applying import SOURCE_OPTIONS
from ..use.recommending import PER_BASKET, RANK_BY, Request
from ..wording import counted
from . import terminal
from .program import config_option, db_option, is_typed, run_options
from .using import OUTPUT, STORED, output_options, prefix_option, segment_option, source_option

rank_by_option = click.option(
    "--rank-by", metavar="MEASURE", help=f"Rank rules by this. Default: {RANK_BY}."
)


@click.command()
@click.argument("items", metavar="[ITEM]...", nargs=-1)
@click.option("--db", metavar="FILE|URL", help=f"{STORED} Required, here or in --config.")
@prefix_option
@config_option
@click.option(
    "--limit",
    metavar="N",
    help=f"Suggestions for a cart. Default: {PER_BASKET}, or all that rules have for one cart.",
)
@click.option(
    "--method", metavar="rules|related", help="Default: related where it is stored, else rules."
)
@click.option(
    "--customer",
    metavar="ID|COL",
    help="Use what they bought before: an id for a cart, a column for a table of baskets.",
)
@click.option("--new-only", is_flag=True, help="Leave out what the customer has bought before.")
@rank_by_option
@segment_option
@source_option
@run_options(only=SOURCE_OPTIONS)
@output_options
def recommend(items: tuple[str, ...], db: str, segment: tuple[str, ...], **options: Any) -> None:
    """Suggest items for a cart, or for a table of baskets.

    Name the cart's items. Or name baskets with --table, --query or --input, to score them all
    into PREFIX_recommendations.
    """
    if not db:
        raise click.UsageError("Missing option '--db'.")
    if items:  # a file that also serves the run names its source, which a cart does not need
        kept = (*OUTPUT, "prefix", "limit", "method", "rank_by", "new_only")
        options = {name: value for name, value in options.items() if name in kept or is_typed(name)}
    request = Request(**{each.name: options.pop(each.name, None) for each in fields(Request)})
    source = options.pop("source", None)
    with terminal.progress() as progress:
        found = suggesting.suggest(db, items or None, request, segment, source, progress, options)
    chosen = Options.parse({name: options[name] for name in OUTPUT})
    on_screen, rows = chosen.format in (None, "table"), found.rows
    terminal.say(found.notes, stderr=True)
    first = rows.columns[: rows.columns.index("rank")] if "rank" in rows.columns else []
    ids = [name for name in first if name != "segment"]
    if ids:
        [(total, served)] = rows.aggregate("count(*), count(*) FILTER (rank = 1)").fetchall()
        stored = f"{counted(total, 'suggestion')} for {counted(served, 'basket')}"
        terminal.say([f"Stored {stored} as {options['prefix']}_recommendations."], not on_screen)
    if on_screen:
        why = ["antecedent", "confidence", "lift", "support_count", "score", "reason"]
        columns = ["segment", *ids, "item", *why, spelled(request.rank_by or RANK_BY)]
        whole = not ids and request.limit is not None
        headings = {"antecedent": "because of", "segment": found.by or "segment"}
        terminal.show_rows(rows, columns, "suggestion", whole, **headings)
    elif not chosen.to:
        saving.save(found.runner, found.select, None, chosen.format)


@click.command()
@db_option
@config_option
@click.option(
    "--holdout",
    metavar="X",
    default=str(evaluating.HOLDOUT),
    help=f"The share of baskets to test on. Default: {evaluating.HOLDOUT}.",
)
@click.option(
    "--seed",
    metavar="N",
    default=str(evaluating.SEED),
    help=f"Decides the split and the hidden items. Default: {evaluating.SEED}.",
)
@click.option(
    "--time", metavar="COL", help="Test on the latest baskets by this column, and weigh by it."
)
@click.option(
    "--limit",
    "-k",
    metavar="N",
    help=f"Suggestions for each basket. Default: {PER_BASKET}, or 1 with --target.",
)
@rank_by_option
@run_options(without=["dialect", "time", *NOT_FOR["evaluate"]])
def evaluate(db: str | None, **options: Any) -> None:
    """Compare the ways to suggest, on held-out baskets. Stores nothing."""
    with terminal.progress() as progress:
        evaluation = evaluating.evaluate(db, progress=progress, **options)
    chosen = evaluation.options
    if chosen.format in (None, "table"):
        terminal.say([*evaluation.summary(), ""])
        show_scores(evaluation)
        terminal.say(["", evaluation.verdict()])
    else:
        terminal.say([*evaluation.summary(), evaluation.verdict()], stderr=True)
        if not chosen.to:
            evaluation.save(None, chosen.format)


def show_scores(evaluation: evaluating.Evaluation) -> None:
    rules = evaluation.figures["rules"]
    headings = {
        "hit_rate": f"hit rate at {rules['k']}",
        "interval": "95% interval",
        **({"new_hit_rate": "on new items"} if "new_hit_rate" in rules else {}),
        "coverage": "baskets served",
        "item_coverage": "items offered",
    }
    columns = ["method", "hits", *headings]
    rows = (
        row | {"interval": f"{row['hit_rate_low']:.1%} to {row['hit_rate_high']:.1%}"}
        for row in evaluation.figures.values()
    )
    terminal.show_table(columns, [[row[name] for name in columns] for row in rows], **headings)
