"""The command that exports SQL."""

import click

from .. import exporting


@click.command()
def export() -> None:
    """Write the SQL as a script or a dbt project."""
    exporting.export()
