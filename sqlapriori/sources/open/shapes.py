"""Tells from a text file's first lines what parts its cells, and where any header is."""

import csv
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import IO

from ...errors import InputError
from ...options import Options
from .. import cells
from ..names import BASKET, CUSTOMER, DETAIL, ID, ITEM, find, says, slots
from .decoding import CHUNK

DELIMITERS = {"\t": 2, ";": 2, ",": 1, "|": 1}  # with weights: names hold commas more often
NO_DELIMITER = "\x1e"
TITLE_ROWS = 20
POSITION = re.compile(r"column\d+")

Row = list[str]


@dataclass(frozen=True)
class Shape:
    """A table with these column titles or, without any, a basket on each line."""

    delimiter: str
    start: int  # the number of lines above the data
    titles: Row | None = None
    header: str | None = None  # the line that holds them
    above: int = 0  # how many of those lines hold something other than the column titles
    numbered: bool = False  # whether each basket's first cell numbers it
    joined: bool = False  # whether each basket is one quoted cell


def detect(lines: list[str], options: Options, delimiter: str) -> Shape:
    if options.layout != "lines" and (shape := _one_list_column(lines)):
        return shape
    declared = re.fullmatch(r'"?sep=(.)"?\n', lines[0], re.IGNORECASE)
    if declared:
        lines = ["\n", *lines[1:]]
    delimiter = declared[1] if declared else delimiter
    parsed = _parse(lines, delimiter)
    ends, rows = list(parsed), list(parsed.values())
    if not rows:
        return Shape(delimiter, int(bool(declared)))
    if options.layout != "lines":
        if (at := _header(rows, options, delimiter)) is not None:
            units = _has_units(rows[at + 1 :])
            line = lines[ends[at] - 1]
            return Shape(delimiter, ends[at + units], rows[at], line, above=at + units)
        if options.layout or options.target or (options.item and not options.items_table):
            return Shape(delimiter, int(bool(declared)), [""] * max(map(len, rows)))
    named = _headings(rows[0], rows[1:])
    headed = len(rows) > 1 and set(rows[0]) - {""} == set(named) and any(map(_names_items, named))
    start, top = (ends[0], 1) if headed else (int(bool(declared)), 0)
    rows = rows[top:]
    if not (options.layout or options.basket):
        if _starts_with_title(rows, ends[top:], delimiter):
            raise InputError(
                f"Line {ends[top]} looks like a title, above baskets without a header. Remove it, "
                "or add --layout lines to count it as a basket."
            )
        if _is_table(rows, delimiter):
            return Shape(delimiter, start, [""] * len(rows[0]))
    joined = all(len(row) == 1 for row in rows)
    return Shape(delimiter, start, above=top, numbered=_numbered(rows), joined=joined)


def _names_items(title: str) -> bool:
    """A ticket, a card or a date may well be bought, so few words can head a list of baskets."""
    return says(ITEM, title) or bool(
        re.fullmatch(r"(basket|transaction|order)s?(.?id)?", title, re.I)
    )


def _one_list_column(lines: list[str]) -> Shape | None:
    """A list on each line, in brackets or, below a heading, in quotes, is a table of one column."""
    first, *rest = [line.strip() for line in lines if line.strip()] or [""]
    bare = [line[1:-1] if re.fullmatch(r'"([^"]|"")*"', line) else line for line in [first, *rest]]
    is_title = bool(re.fullmatch(r"[\w ]+", bare[0])) and lines[0].strip() == first
    if all(map(cells.BRACKETED.fullmatch, bare[is_title:])) and rest:
        return Shape(NO_DELIMITER, is_title, [bare[0] if is_title else "items"])
    is_whole = all(a != b or "," not in a for a, b in zip(rest, bare[1:], strict=True))
    fits = is_title and _names_items(bare[0]) and is_whole and bare[1:] != rest
    return Shape(NO_DELIMITER, 1, bare[:1]) if fits else None


def _parse(lines: list[str], delimiter: str) -> dict[int, Row]:
    """The rows that are not blank, by the number of their last line."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = {}
    with suppress(csv.Error):  # reading the whole file reports it
        for row in reader:
            if any(row := list(map(str.strip, row))):
                rows[reader.line_num] = list(filter(None, row)) if delimiter == " " else row
    return rows


def delimiter_of(text: IO[str]) -> str:
    """What parts the cells. Single items may come first, so a space is checked against the rest."""
    head = list(islice(text, 200))
    found = _likeliest_delimiter(head)
    while found in ("", " ") and (chunk := text.read(CHUNK) + text.readline()):
        if any(mark in chunk for mark in DELIMITERS):
            later = re.findall(r"(?m)^.*[\t;,|].*\n?", chunk)[:100]
            names = {line.strip() for line in head if " " in line.strip() or not found}
            is_proof = names & {part.strip() for part in re.split(r"[\t;,|\n]", "".join(later))}
            found = _likeliest_delimiter(later if is_proof else [*later, *head[:100]])
    text.seek(0)
    return found or ","


def _likeliest_delimiter(lines: list[str]) -> str:
    def fit(delimiter: str) -> tuple[int, int]:
        widths = Counter(map(len, _parse(lines, delimiter).values()))
        del widths[1]
        regular = max(widths.values(), default=0)
        return regular if regular > 0.9 * filled else 0, widths.total() * DELIMITERS[delimiter]

    filled = sum(bool(line.strip()) for line in lines)
    fits = {each: fit(each) for each in DELIMITERS if any(each in line for line in lines)}
    best = max(fits, key=fits.__getitem__, default="")
    if fits.get(best, (0, 0))[1] * 20 >= filled:
        return best
    spaced = sum(len(row) > 1 for row in _parse(lines, " ").values())
    return " " if spaced > fits.get(best, (0, 0))[1] * 5 else best


def _header(rows: list[Row], options: Options, delimiter: str) -> int | None:
    """Which row holds the column titles."""
    given = [*options.basket, *(() if options.items_table else options.item)]
    given += filter(None, [options.target])
    named = [name for name in given if not POSITION.fullmatch(name)]
    top = list(enumerate(rows[:TITLE_ROWS]))
    for at, row in top:
        if named and all(find(name, row) for name in named[:5]):
            return at
    for at, row in top:
        if _reads_like_titles(row, rows[at + 1 :]) and _are_titles(rows[:at], rows[at:]):
            return at
    # Only a title has fewer cells than the table has columns, but the first may lack a name.
    width = len({n for row in rows[len(rows) // 2 :] for n, cell in enumerate(row) if cell})
    full = (at for at, row in top if sum(map(bool, row)) + (not row[0]) >= width)
    at = next(full, 0)
    below = rows[at + 1 :]
    if named:
        return at
    if options.layout and not given:
        return None if any(rows[at][-1] == row[-1] != "" for row in below) else at
    fits = delimiter != " " and _are_titles(rows[:at], rows[at:]) and _stands_out(rows[at], below)
    return at if fits else None


def _are_titles(above: list[Row], table: list[Row]) -> bool:
    """Whether the rows above a header are words about the table, and no rows of it."""
    starts = {next(filter(None, row)) for row in above}
    narrow = all(sum(map(bool, row)) <= max(2, len(table[0]) - 1) for row in above)
    return narrow and not any(starts.intersection(row) for row in table[1:])


def _headings(row: Row, below: list[Row]) -> list[str]:
    """The cells that are named as columns are, and that do not come again as values."""
    roles = (ITEM, BASKET, CUSTOMER, DETAIL, ID)
    known = [name for name in row[:200] if any(says(role, name) for role in roles)]
    known = list({*known, *(name for name in slots(row) if not name.isdigit())})
    values = {cell for other in below if other != row for cell in other} if known else set()
    return [] if values.intersection(known) or (row in below[:5]) else known


def _reads_like_titles(row: Row, below: list[Row]) -> bool:
    names = [cell for cell in row if cell]
    known = _headings(row, below)
    if len(known) < 2 or any(map(cells.NUMBER.fullmatch, names)):
        return False
    has_items = any(says(ITEM, name) for name in known) or len(known) >= min(3, len(names))
    as_wide = not below or len(row) >= min(map(len, below[:5]))
    return has_items and as_wide


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether the row is too unlike the table below it to be one more row, or one more basket."""
    names = [cell for cell in row if cell]
    regular = sum(len(other) == len(row) for other in below)
    if len(names) < 2 or not below or regular < max(0.9 * len(below), len(below) - 20):
        return False
    uses = Counter(cell for other in below if other != row for cell in other[not row[0] :])
    packed = cells.left_packed(below)
    is_flag = {cell: cells.flag(cell) is not None for cell in uses if cell or not packed}
    flags = 2 * sum(uses[cell] for cell in is_flag if is_flag[cell]) > uses.total()
    if not packed and all(
        cell in ("", name) for each in below for cell, name in zip(each, row, strict=False)
    ):
        return True  # each column holds its own name
    if any(map(cells.NUMBER.fullmatch, names)):
        absent = sum(uses[cell] for cell in is_flag if cells.flag(cell) is False)
        if flags and 5 * absent > uses.total() and not cells.is_binary(names):
            return True
        numbers = [str(n) for n in range(len(names) + 1)]
        return names in (numbers[1:], numbers[:-1]) and not any(map(cells.NUMBER.fullmatch, uses))
    if row in below or sum(name in uses for name in names) > len(names) // 10:
        return False
    last, before = ({other[n] for other in below if len(other) > n} - {""} for n in (1, 0))
    if len(below) >= 20 and all(map(all, below)):  # baskets would differ in size
        return True
    if flags or not (last & before or (packed and not all(map(all, below)))):
        return True
    # These could be baskets. How likely is a first one of items that no other holds?
    del uses[""]
    novelty = (1 + sum(count == 1 for count in uses.values())) / (1 + uses.total())
    return bool(novelty ** len(names) < 0.001)


def _numbered(rows: list[Row]) -> bool:
    if not cells.counts_up([row[0] for row in rows]):
        return False
    words = any(cell and not cell.isdigit() for row in rows for cell in row)
    return words or len(rows) >= 20


def _starts_with_title(rows: list[Row], ends: list[int], delimiter: str) -> bool:
    """A comment, or words that no basket holds and that the only blank line sets apart."""
    if re.match(r"# |```|@[A-Z_]{4}", delimiter.join(rows[0])):
        return True
    gaps = [at for at in range(1, len(rows)) if ends[at] > ends[at - 1] + 1]
    if len(gaps) != 1 or gaps[0] > 5 or len(rows) <= 2 * gaps[0] + 2:
        return False
    above = {cell for row in rows[: gaps[0]] for cell in row} - {""}
    wordy = any(re.search(r"[^\W\d]" if delimiter == " " else "[ :]", cell) for cell in above)
    return wordy and not any(above & set(row) for row in rows[gaps[0] :])


def _has_units(rows: list[Row]) -> bool:
    """Whether the first row holds only such as $ or (kg), above columns of numbers."""
    units = {n: cell for n, cell in enumerate(rows[0]) if cell} if len(rows) > 3 else {}
    below = (row[n] for n in units for row in rows[1:] if n < len(row) and row[n])
    marks = all(re.fullmatch(r"\W+|[(\[]\D*[)\]]", cell) for cell in units.values())
    return bool(units) and marks and all(map(cells.NUMBER.fullmatch, below))


def _is_table(rows: list[Row], delimiter: str) -> bool:
    """Whether rows without a header may be the lines of baskets, or records, and no baskets."""
    if len({len(row) for row in rows}) > 1 or len(rows) < 4 or len(rows[0]) < 2:
        return False
    if 2 * sum(all(row) and len(set(row)) < len(row) for row in rows) > len(rows) >= 20:
        return True  # no basket would keep repeating an item
    columns = [set(column) for column in zip(*rows, strict=True) if any(column)]
    has_words = any(not any(map(cells.NUMBER.fullmatch, each)) for each in columns)

    def holds_ids(column: set[str]) -> bool:
        is_apart = not any(column & other for other in columns if other is not column)
        is_apart = is_apart or (has_words and all(map(str.isdigit, column)))
        return 1 < len(column) < len(rows) and is_apart and all(re.search(r"\d", c) for c in column)

    return any(map(holds_ids, columns)) and (delimiter != " " or len(columns) == 2 or has_words)
