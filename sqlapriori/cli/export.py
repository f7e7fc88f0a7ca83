"""The command that exports SQL."""

from typing import Any

import click

from .. import exporting
from ..analyses import ANALYSES
from ..config import NOT_FOR
from . import terminal
from .program import config_option, run_options


@click.command()
@click.option("--db", metavar="FILE|URL", help="A database to look at, for the columns and --top.")
@click.option("--dbt", metavar="DIR", help="Write dbt models to this folder instead of a script.")
@click.option("--job", metavar="NAME", help=f"What to write: run (default), {', '.join(ANALYSES)}.")
@click.option("--limit", metavar="N", help="With --job related: others for each product.")
@click.option("--group", metavar="SQL", multiple=True, help="With --job compare: a group.")
@config_option
@run_options(hidden=["input", "encoding", *NOT_FOR["export"]])
def export(db: str | None, dbt: str | None, **options: Any) -> None:
    """Write the SQL as a script or a dbt project, to run without Python."""
    with terminal.progress() as progress:
        text = exporting.export(db, dbt=dbt, progress=progress, **options)
    if dbt:
        terminal.say(text.split("\n"), stderr=True)
    elif not options["to"]:
        terminal.show_sql(text)
