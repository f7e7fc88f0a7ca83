"""The command line: it parses, calls the library and prints."""

import click

from ..version import __version__
from . import export, mining
from .program import Program


@click.group(cls=Program, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """Find which items are bought together, inside your database.

    New here? Start with: sqlapriori demo
    """


main.add_command(mining.demo)
main.add_command(mining.run)
main.add_command(export.export)
