"""Loose matching: names that differ only in outer spaces, case or Unicode form are one item."""

from dataclasses import replace

from ...options import Options
from ...wording import counted
from .reshaping import Lines

ITEM_OPTIONS = ("exclude", "containing", "antecedent", "consequent")


def unify(lines: Lines, options: Options, notes: list[str]) -> tuple[Lines, Options]:
    """The lines and the options, with each item in its commonest spelling."""
    rows, item = lines.rows, lines.rows.identifier(lines.item)
    if not rows.local:  # they are about to be read again
        rows = rows.stored("long")
    spellings = rows.runner.make("spellings", "input/lines/spellings", rows=rows.sql, item=item)
    [(changed, merged, example, shown)] = rows.fetch("lines/respellings", spellings=spellings)
    if merged:
        notes.append(
            f"Took {counted(merged, 'spelling')} for another item's, such as {example!r} for "
            f"{shown!r}. To keep them apart, add --item-match exact."
        )

    def respelled(name: str) -> str:
        found = rows.fetch("lines/spelling", spellings=spellings, name=rows.literal(name))
        return str(found[0][0]) if found else name

    named = {option: tuple(map(respelled, getattr(options, option))) for option in ITEM_OPTIONS}
    if changed:
        rows = rows.through("lines/respelled", item=item, spellings=spellings)
    return replace(lines, rows=rows), replace(options, **named)  # type: ignore[arg-type]
