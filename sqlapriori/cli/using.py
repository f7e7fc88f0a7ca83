"""The commands that use a stored result."""

from collections.abc import Callable, Iterable
from typing import Any

import click
from duckdb import DuckDBPyRelation

from .. import api
from ..measures import MEASURES, spelled
from ..options import Options, flag
from ..use.applying import ORIGIN
from ..use.destination import check_destination, check_options, files_of
from ..use.result import Result
from . import terminal
from .program import Command, run_options

FIGURES = ["support_count", "support", "confidence", "lift"]
OUTPUT = ("format", "to", "force")
ITEM_FILTERS = {
    "containing": "Require one of these items.",
    "exclude": "Require none of these items.",
}
SIDE_FILTERS = {
    "antecedent": "Require one of these on the left.",
    "consequent": "Require one of these on the right.",
}
SIZE_BOUNDS = {
    "min_support": "Least share of baskets: 0.01 or 1%.",
    "min_count": "Least number of baskets.",
    "min_length": "Fewest items.",
    "max_length": "Most items.",
}
RULE_BOUNDS = {
    "min_confidence": "Least confidence.",
    "min_lift": "Least lift.",
    "max_antecedent": "Most items on the left.",
    "max_consequent": "Most items on the right.",
}


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def filters(
    items: dict[str, str], bounds: dict[str, str], measures: Iterable[str]
) -> Callable[[Command], Command]:
    """Every measure has a least and a most, but --help lists only the usual `bounds`."""
    every = [f"{end}_{name}" for name in [*measures, "count", "length"] for end in ("min", "max")]
    return together(
        *(
            click.option(flag(name), metavar="ITEM", multiple=True, help=f"{help} Repeatable.")
            for name, help in items.items()
        ),
        *(
            click.option(flag(name), metavar="X", help=bounds.get(name), hidden=name not in bounds)
            for name in dict.fromkeys([*bounds, *every])
        ),
        segment_option,
        click.option("--sort", metavar="MEASURE", help="Put the best by this first."),
        click.option("--ascending", is_flag=True, help="Put the lowest first."),
        click.option("--limit", metavar="N", help="Keep the first N."),
    )


prefix_option = click.option(
    "--prefix",
    metavar="NAME",
    default=Options.prefix,
    help=f"The name that it is stored under. Default: {Options.prefix}.",
)
STORED = "Where the result is stored."
result_options = together(
    click.option("--db", metavar="FILE|URL", required=True, help=STORED), prefix_option
)
segment_option = click.option(
    "--segment", metavar="VALUE", multiple=True, help="Only this segment of --by. Repeatable."
)
source_option = click.option(
    "--source", metavar="FILE", help="The database with the baskets, if that is not --db."
)
output_options = run_options(only=OUTPUT)


class Output:
    """Where a command's rows go. It takes its options out of the command's, and checks them."""

    def __init__(self, result: Result, options: dict[str, Any], *inputs: object) -> None:
        named = {name: options.get(name) for name in (*ORIGIN, "items_table", "output")}
        chosen = Options.parse(named | {name: options.pop(name) for name in OUTPUT})
        self.result, self.chosen, self.format = result, chosen, chosen.format or "table"
        self.whole = options["limit"] is not None
        if chosen.to:
            check_destination(chosen.to, [*inputs, *files_of(result.options)], chosen.force)
        check_options(None, chosen)

    def send(self, rows: DuckDBPyRelation, columns: list[str], noun: str, **headings: str) -> None:
        if self.format == "table":
            headings["segment"] = self.result.options.by or ""
            terminal.show_rows(rows, ["segment", *columns], noun, self.whole, **headings)
        else:
            self.result.save(self.chosen.to, self.format, rows, force=self.chosen.force)


@click.command(
    epilog="Each measure of a rule A -> B has --min-NAME and --max-NAME. Use it to:\n\n\b\n"
    + "\n".join(f"{flag(name)[2:]:18}{measure.use}" for name, measure in MEASURES.items())
)
@result_options
@filters(
    ITEM_FILTERS | SIDE_FILTERS,
    SIZE_BOUNDS | RULE_BOUNDS,
    [*MEASURES, *SIDE_FILTERS],
)
@click.option("--baskets", is_flag=True, help="List the baskets behind these rules.")
@source_option
@output_options
def rules(db: str, prefix: str, baskets: bool, source: str | None, **options: Any) -> None:
    """Filter, sort and print or save the stored rules."""
    result = api.load_run(db, prefix)
    output = Output(result, options, db, source)
    if baskets:
        with terminal.progress() as progress:
            rows = result.baskets(source or db, progress=progress, **options)
        output.whole = False  # the limit is one of rules
        output.send(rows, [name for name in rows.columns if "_labels" not in name], "basket")
    else:
        asked = [
            name[4:] for name, value in options.items() if value and name[:4] in ("min_", "max_")
        ]
        extra = [spelled(options["sort"] or ""), *asked, "value"]
        output.send(result.find_rules(**options), [*SIDE_FILTERS, *FIGURES, *extra], "rule")


@click.command()
@result_options
@filters(ITEM_FILTERS, SIZE_BOUNDS, ["support"])
@output_options
def itemsets(db: str, prefix: str, **options: Any) -> None:
    """Filter, sort and print or save the stored itemsets."""
    result = api.load_run(db, prefix)
    output = Output(result, options, db)
    output.send(result.find_itemsets(**options), ["items", "size", *FIGURES], "itemset")


@click.command()
@result_options
@click.option("--to", metavar="FILE.html", required=True, help="The file to write.")
@click.option("--title", metavar="TEXT", help="The page's heading.")
@run_options(only=["force"])
def report(db: str, prefix: str, to: str, title: str | None, force: bool) -> None:
    """Write an HTML report that works offline."""
    api.report(db, to, title, prefix=prefix, force=force)
    terminal.say([f"Wrote {to}. Open it in a browser, or send it on."], stderr=True)
