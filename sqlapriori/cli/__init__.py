"""The command line: it parses, calls the library and prints."""

import click

from ..version import __version__
from . import analyses, export, mining, suggesting, using
from .program import Program


@click.group(cls=Program, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """Find which items are bought together, inside your database.

    New here? Start with: sqlapriori demo
    """


main.add_command(mining.demo)
main.add_command(mining.run)
main.add_command(using.rules)
main.add_command(using.itemsets)
main.add_command(analyses.related)
main.add_command(analyses.bundles)
main.add_command(analyses.substitutes)
main.add_command(analyses.compare)
main.add_command(mining.explain)
main.add_command(suggesting.recommend)
main.add_command(suggesting.evaluate)
main.add_command(using.report)
main.add_command(export.export)
