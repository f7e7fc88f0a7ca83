"""Loose matching: names that differ only in outer spaces, case or Unicode form are one item."""

from dataclasses import replace

from ..wording import counted
from .source import Lines

ITEM_OPTIONS = ("exclude", "containing", "antecedent", "consequent")


def unify(lines: Lines) -> Lines:
    """The lines and the options, with each item in its commonest spelling."""
    rows, options, item = lines.rows, lines.options, lines.rows.quoted(lines.item)
    if not rows.local:  # they are about to be read again
        rows = rows.stored("long")
    spellings = rows.runner.make("spellings", "input/shaping/spellings", rows=rows.sql, item=item)
    [(changed, merged, example, shown)] = rows.fetch("shaping/respellings", spellings=spellings)
    if merged:
        rows.notes.append(
            f"Took {counted(merged, 'spelling')} for another item's, such as {example!r} for "
            f"{shown!r}. To keep them apart, add --item-match exact."
        )

    def respelled(name: str) -> str:
        found = rows.fetch("shaping/spelling", spellings=spellings, name=rows.literal(name))
        return str(found[0][0]) if found else name

    named = {option: tuple(map(respelled, getattr(options, option))) for option in ITEM_OPTIONS}
    if changed:
        rows = rows.through("shaping/respelled", item=item, spellings=spellings)
    return replace(lines, rows=rows, options=replace(options, **named))  # type: ignore[arg-type]
