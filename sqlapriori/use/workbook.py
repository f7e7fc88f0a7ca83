"""Writes rows as a workbook of one sheet."""

from decimal import Decimal
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from ..errors import InputError, LimitError
from ..render import Sql

MOST_ROWS = 1_048_575  # below the header
MOST_CHARACTERS = 32_767  # in a cell
MOST_DIGITS = 15


def library() -> Any:
    try:
        import xlsxwriter  # type: ignore[import-untyped,unused-ignore]
    except ImportError as error:
        raise InputError("A workbook needs XlsxWriter: pip install 'sqlapriori[excel]'") from error
    return xlsxwriter


def write(connection: DuckDBPyConnection, select: Sql, path: Path) -> None:
    rows = connection.sql(select.text)
    [(total,)] = rows.aggregate("count(*)").fetchall()
    if total > MOST_ROWS:
        raise LimitError(
            f"A sheet holds {MOST_ROWS:,} rows, and there are {total:,}. Write a .csv or .parquet "
            "file, or choose fewer with `sqlapriori rules --limit N --to FILE.xlsx`."
        )
    settings = {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True}
    with library().Workbook(path, settings) as book:
        book.set_properties({"author": "sqlapriori"})
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, total, len(rows.columns) - 1)
        bold = book.add_format({"bold": True})
        for column, (name, type) in enumerate(zip(rows.columns, rows.types, strict=True)):
            sheet.set_column(
                column, column, 36 if str(type) == "VARCHAR" else max(12, len(name) + 4)
            )
            _write_text(sheet, 0, column, name, bold)
        cursor = connection.execute(select.text)
        lines = (row for batch in iter(lambda: cursor.fetchmany(10_000), []) for row in batch)
        for line, row in enumerate(lines, 1):
            for column, value in enumerate(row):
                if isinstance(value, float | Decimal) or (
                    isinstance(value, int) and abs(value) < 10**MOST_DIGITS
                ):
                    sheet.write_number(line, column, value)
                elif value is not None:  # a longer id would lose digits as a number
                    _write_text(sheet, line, column, str(value))


def _write_text(sheet: Any, line: int, column: int, text: str, *style: Any) -> None:
    if len(text) > MOST_CHARACTERS:
        raise LimitError(
            f"A cell holds {MOST_CHARACTERS:,} characters, and {text[:30]!r}... has more. "
            "Write a .csv or .parquet file."
        )
    if text.startswith("<r>"):  # in one piece, XlsxWriter would take it for its own markup
        sheet.write_rich_string(line, column, "<", "r", text[2:], *style)
    else:
        sheet.write_string(line, column, text, *style)
