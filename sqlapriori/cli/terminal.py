"""Prints for people. Users' text is never read as markup or as an escape code."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..progress import Progress
from ..result import Result
from ..use.best import Rule
from ..use.summary import counted, in_words, percent


def printable(text: str) -> str:
    """Spell out control characters, and those that reorder text."""
    unsafe = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
    return re.sub(unsafe, lambda found: ascii(found[0])[1:-1], text)


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(lines: Iterable[str], stderr: bool = False) -> None:
    """Wraps on a terminal only, so that a log keeps each sentence on one line."""
    out = console(stderr)
    for line in lines:
        out.print(printable(line), soft_wrap=not out.is_terminal)


def show_commands(title: str, commands: Iterable[str]) -> None:
    out = console()
    out.print(f"\n{title}", style="bold")
    for command in commands:
        out.print(f"  {printable(command)}", soft_wrap=True)


def show_best(result: Result) -> None:
    out = console()
    best = result.best_rules()
    if not best:
        if result.rules.limit(1).fetchall():
            out.print("No rule with one item on the right has a lift above 1.")
        return
    for segment, rules in groupby(best, lambda rule: rule.segment):
        where = f" where {result.options.by} is {'NULL' if segment is None else segment}"
        out.print(f"\nBest rules{printable(where) if result.options.by else ''}", style="bold")
        out.print(_rule_table(rules))
    if any(rule.could_be_chance for rule in best):
        out.print("? marks a rule that could be chance: too few baskets stand behind it.")
    out.print(printable(f"To read the first: {in_words(best[0])}"))


def _rule_table(rules: Iterable[Rule]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    table.add_column("baskets with", overflow="fold")
    table.add_column("also hold", overflow="fold", style="cyan")
    for heading in ("baskets", "support", "confidence", "lift"):
        table.add_column(heading, justify="right", no_wrap=True)
    for rule in rules:
        table.add_row(
            Text(printable(" + ".join(rule.antecedent))),
            Text(printable(rule.consequent)),
            f"{rule.support_count:,}",
            percent(rule.support),
            f"{rule.confidence:.0%}",
            f"{'? ' if rule.could_be_chance else ''}{rule.lift:,.1f}",
        )
    table.caption = " "
    return table


@contextmanager
def progress() -> Iterator[Progress]:
    """A bar for the running statement under a line per finished level, on a terminal only."""
    if not sys.stderr.isatty():
        yield Progress()
        return
    import rich.progress as bars  # slow to import, and most runs are not on a terminal

    columns = (
        bars.SpinnerColumn(),
        "{task.description}",
        bars.BarColumn(20),
        bars.TimeElapsedColumn(),
    )
    with bars.Progress(*columns, console=console(stderr=True), transient=True) as display:
        task = display.add_task("Opening the database", total=None)

        class Display(Progress):
            def step(self, description: str) -> None:
                display.update(task, description=description, completed=0, refresh=True)

            def advance(self, share: float) -> None:
                display.update(task, total=1, completed=min(share, 0.99))

            def level(self, size: int, frequent: int | None) -> None:
                found = counted(frequent or 0, "frequent itemset")
                display.console.print(f"size {size}: {found}", style="dim")

        yield Display()
