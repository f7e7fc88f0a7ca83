"""Prints for people. Users' text is never read as markup or as an escape code."""

import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from duckdb import DuckDBPyRelation
from rich import box
from rich.console import Console
from rich.table import Table

from ..progress import Progress
from ..use.result import Result
from ..use.summary import after_best, before_best, figure
from ..wording import counted, printable

SHOWN_ROWS = 20
HEADINGS = {
    "antecedent": "baskets with",
    "consequent": "also hold",
    "support_count": "baskets",
}


def console(stderr: bool = False) -> Console:
    """Off a terminal nothing wraps, so that a log keeps each sentence and each row on one line."""
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else 100_000
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def say(lines: Iterable[str], stderr: bool = False) -> None:
    out = console(stderr)
    for line in map(printable, lines):
        indent = len(line) - len(line.lstrip(" "))
        hanging = " " * (indent + 2 if indent else 0)
        out.print(textwrap.fill(line, out.width, subsequent_indent=hanging, break_on_hyphens=False))


def show_sql(text: str) -> None:
    """Unwrapped, which would break its comments, and off a terminal byte for byte."""
    if sys.stdout.isatty():
        text = "\n".join(map(printable, text.split("\n")))
    sys.stdout.buffer.write(text.encode())


def show_commands(title: str, commands: Iterable[str]) -> None:
    out = console()
    out.print(f"\n{title}", style="bold")
    for command in commands:
        out.print(f"  {printable(command)}", soft_wrap=True)


def show_best(result: Result) -> None:
    out = console()
    best = result.best_rules()
    say(before_best(best, has_rules=bool(result.rules.limit(1).fetchall())))
    if not best:
        return
    checked = best[0].adjusted_lift is not None
    behind = "support" if best[0].customers is None else "customers"
    columns = ["antecedent", "consequent", "support_count", behind, "confidence", "lift"]
    columns += ["adjusted_lift"] * checked
    doubtful = checked and any(rule.could_be_chance for rule in best)
    for segment, rules in groupby(best, lambda rule: rule.segment):
        where = f" where {result.options.by} is {_text(segment)}" if result.options.by else ""
        out.print(f"\nBest rules{printable(where)}", style="bold")
        rows = [
            [getattr(rule, name) for name in columns] + ["?" * rule.could_be_chance] * doubtful
            for rule in rules
        ]
        show_table(columns + [""] * doubtful, rows, adjusted_lift="adjusted")
    out.print()
    say(after_best(best))


def show_rows(
    rows: DuckDBPyRelation, columns: Iterable[str], noun: str, whole: bool, **headings: str
) -> None:
    """Those of the columns that the rows have, with items by label. Says what it leaves out."""
    [(total,)] = rows.aggregate("count(*)").fetchall()
    if not total:
        say([f"No {noun}s."])
        return
    place = {name: n for n, name in enumerate(rows.columns)}
    labels = {"item": "item_label", "items": "item_labels"}
    columns = [name for name in dict.fromkeys(columns) if name in place]
    picked = [place.get(labels.get(name, f"{name}_labels"), place[name]) for name in columns]
    shown = (rows if whole else rows.limit(SHOWN_ROWS)).fetchall()
    show_table(columns, [[row[n] for n in picked] for row in shown], **headings)
    if len(shown) < total:
        say(["", f"The first {len(shown)} of {counted(total, noun)}. --format csv gives all."])


def show_table(columns: Sequence[str], rows: Sequence[Sequence[Any]], **headings: str) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for name in columns:
        heading = printable((HEADINGS | headings).get(name, name))
        if figure(name, 0) is None:
            style = "cyan" if name in ("consequent", "item") else None
            table.add_column(heading, overflow="fold", style=style)
        else:
            table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        cells = zip(columns, row, strict=True)
        table.add_row(*(figure(name, value) or _text(value) for name, value in cells))
    console().print(table)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return " + ".join(map(_text, value))
    return "NULL" if value is None else printable(str(value))


@contextmanager
def progress() -> Iterator[Progress]:
    """A bar for the running statement under a line per finished level, on a terminal only."""
    if not sys.stderr.isatty():
        yield Progress()
        return
    import rich.progress as bars  # slow to import, and most runs are not on a terminal

    columns = (
        bars.SpinnerColumn(),
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(20),
        bars.TimeElapsedColumn(),
    )
    with bars.Progress(*columns, console=console(stderr=True), transient=True) as display:
        task = display.add_task("Opening the database", total=None)

        class Display(Progress):
            def step(self, description: str) -> None:
                display.update(task, description=printable(description), completed=0, refresh=True)

            def advance(self, share: float) -> None:
                display.update(task, total=1, completed=min(share, 0.99))

            def level(self, size: int, frequent: int | None) -> None:
                found = counted(frequent or 0, "itemset")  # --top may yet drop some
                display.console.print(f"size {size}: kept {found}", style="dim")

        yield Display()
