"""Writes rows as CSV, JSON, Parquet or a workbook, to a file or to standard output."""

import os
import re
from collections.abc import Iterable

from ..engines.duck import DuckDBRunner
from ..options import Options, file_format
from ..render import Sql
from . import workbook
from .destination import check_destination, draft_of

FORMULA = r"^([=+@\t\r-])"  # how text begins that a spreadsheet would run


def save(
    runner: DuckDBRunner,
    select: Sql,
    to: str | os.PathLike[str] | None,
    format: str | None,
    force: bool = False,
    inputs: Iterable[object] = (),
) -> None:
    format = Options.parse({"format": format, "to": to}).format
    format = file_format(format, os.fspath(to or "standard output"))
    dialect, rows = runner.dialect, Sql(f"({select})")
    kinds = runner.columns(rows)
    headings = {name: re.sub(FORMULA, r"'\1", name) if format == "csv" else name for name in kinds}
    path = check_destination(to, inputs, force, headings.values()) if to else None
    context = {
        "rows": rows,
        "columns": [
            {
                "name": dialect.identifier(name),
                "heading": dialect.identifier(headings[name]),
                kind: True,
            }
            for name, kind in kinds.items()
        ],
        "formula": dialect.literal(FORMULA),
        **{name: name == format for name in ("csv", "json", "xlsx")},
    }
    cells = dialect.render("use/cells", **context)
    with draft_of(path) as draft:
        if format == "xlsx":
            workbook.write(runner.connection, cells, draft)
        else:
            runner.fetch("use/save", cells=cells, path=dialect.literal(str(draft)), **context)
