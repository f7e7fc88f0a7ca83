"""The command that exports SQL."""

import sys
from typing import Any

import click

from .. import exporting
from . import terminal
from .program import run_options


@click.command()
@click.option("--db", metavar="FILE|URL", help="A database to look at, for the columns and --top.")
@click.option("--dbt", metavar="DIR", help="Write dbt models to this folder instead of a script.")
@run_options()
def export(db: str | None, dbt: str | None, **options: Any) -> None:
    """Write the SQL as a script or a dbt project, to run without Python."""
    with terminal.progress() as progress:
        text = exporting.export(db, dbt=dbt, progress=progress, **options)
    if dbt:
        terminal.say(text.split("\n"), stderr=True)
    elif not options["to"]:
        sys.stdout.buffer.write(text.encode())
