"""The command line: it parses, calls the library and prints."""

import click

from ..version import __version__
from . import analyses, export, mining, suggesting, using
from .program import Program

QUESTIONS = {
    "New here?": [mining.demo],
    "What is bought together?": [mining.run, using.rules, using.itemsets],
    "What should we offer?": [analyses.bundles, analyses.related, suggesting.recommend],
    "What competes, and what has changed?": [analyses.substitutes, analyses.compare],
    "Can I trust it?": [suggesting.evaluate, mining.explain],
    "How do I pass it on?": [using.report, export.export],
}


@click.group(
    cls=Program, sections=QUESTIONS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__)
def main() -> None:
    """Find which items are bought together, inside your database."""
