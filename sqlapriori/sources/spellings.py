"""Loose matching: text that differs only in outer spaces, case or Unicode form is one item."""

from dataclasses import replace

from ..engines.runner import Runner
from ..options import Options
from ..wording import counted
from .layouts import Long

ITEM_OPTIONS = ("exclude", "containing", "antecedent", "consequent")


def unify(runner: Runner, long: Long, options: Options, notes: list[str]) -> tuple[Long, Options]:
    """The lines and the options, with each item in its commonest spelling."""
    dialect, rows = runner.dialect, long.rows
    item = dialect.identifier(long.item)
    spellings = runner.make("spellings", "input/spellings", rows=rows.sql, item=item)
    [(changed, merged, example, shown)] = runner.fetch("input/respellings", spellings=spellings)
    if merged:
        notes.append(
            f"Took {counted(merged, 'spelling')} for another item's, such as {example!r} for "
            f"{shown!r}. To keep them apart, add --item-match exact."
        )

    def respelled(name: str) -> str:
        found = runner.fetch("input/spelling", spellings=spellings, name=dialect.literal(name))
        return str(found[0][0]) if found else name

    named = {option: tuple(map(respelled, getattr(options, option))) for option in ITEM_OPTIONS}
    options = replace(options, **named)  # type: ignore[arg-type]
    if not changed:
        return long, options
    respelled_rows, whole = (
        each.through(
            dialect.render("input/respelled", rows=each.sql, item=item, spellings=spellings)
        )
        for each in (rows, long.whole)
    )
    return replace(long, rows=respelled_rows, whole=whole), options
