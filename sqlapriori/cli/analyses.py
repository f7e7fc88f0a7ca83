"""The commands that answer one question each."""

from collections.abc import Callable
from typing import Any

import click

from .. import analyses
from ..analyses import ANALYSES, Answer
from ..analyses.related import OTHERS
from . import terminal
from .program import Command, config_option, db_option, run_options


def options_of(name: str) -> Callable[[Command], Command]:
    taken = run_options(only=ANALYSES[name].taken, without=["dialect"])
    return lambda command: db_option(config_option(taken(command)))


def show(call: Callable[..., Answer], db: str | None, options: dict[str, Any]) -> None:
    with terminal.progress() as progress:
        answer = call(db, progress=progress, **options)
    if answer.options.format in (None, "table"):
        terminal.say(repr(answer).split("\n"))
    else:
        terminal.say(answer.summary(), stderr=True)
        if not answer.options.to:
            answer.save(None, answer.options.format)


@click.command()
@click.option("--limit", metavar="N", help=f"Others for each product. Default: {OTHERS}.")
@options_of("related")
def related(db: str | None, **options: Any) -> None:
    """List what goes with each product, for `recommend` or a shop's site."""
    show(analyses.related, db, options)


@click.command()
@options_of("bundles")
def bundles(db: str | None, **options: Any) -> None:
    """Find the sets of products that are worth offering together."""
    show(analyses.bundles, db, options)


@click.command()
@options_of("substitutes")
def substitutes(db: str | None, **options: Any) -> None:
    """Find the products that are bought instead of each other."""
    show(analyses.substitutes, db, options)


@click.command()
@click.option(
    "--group",
    metavar="SQL",
    multiple=True,
    help="A group's rows, as for --where. Give it twice, or once to set it against the rest.",
)
@options_of("compare")
def compare(db: str | None, **options: Any) -> None:
    """Find what changed between two periods, or differs between two stores."""
    show(analyses.compare, db, options)
