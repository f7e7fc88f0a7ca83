"""Tells from a text file's first lines what parts its cells, and where any header is."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import IO

from ...columns import cells
from ...columns.cells import NUMBER
from ...columns.names import BASKET, CUSTOMER, DETAIL, ID, ITEM, find, says, slots
from ...errors import InputError
from ...options import Options
from .decoding import chunks

DELIMITERS = {"\t": 2, ";": 2, ",": 1, "|": 1}  # with weights: names hold commas more often
DELIMITERS |= {"\uff0c": 1, "\u3001": 1}  # East Asian commas
MARK = f"[{''.join(DELIMITERS)}]"
DECLARED = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
FOOTER = re.compile(r"((grand )?totals?|sum|summe):?|```|\(\d+ rows?[ a-z]*\)", re.IGNORECASE)
NO_DELIMITER = "\x1e"
TITLE_ROWS = 20

Row = list[str]


@dataclass(frozen=True)
class Shape:
    """A table with these column titles or, without any, a basket on each line."""

    delimiter: str
    start: int = 0  # the number of lines above the data
    titles: Sequence[str] = ()
    header: str | None = None  # the line that holds them
    above: int = 0  # how many of those lines hold something other than the column titles
    numbered: bool = False  # whether each basket's first cell numbers it
    joined: bool = False  # whether each basket is one quoted cell


def delimiter_of(text: IO[str]) -> str:
    """What parts the cells. Single items may come first, so a space is checked against the rest."""
    head = list(islice(text, 200))
    if head and (declared := DECLARED.fullmatch(head[0])):
        return declared[1]
    found, rest = _likeliest_delimiter(head), chunks(text)
    while found in ("", " ") and (chunk := next(rest, "")):
        if any(mark in chunk for mark in DELIMITERS):
            later = re.findall(rf"(?m)^.*{MARK}.*\n?", chunk)[:100]
            names = {line.strip() for line in head if " " in line.strip() or not found}
            is_proof = names & {part.strip() for part in re.split(rf"{MARK}|\n", "".join(later))}
            found = _likeliest_delimiter(later if is_proof else [*later, *head[:100]])
    return found or ","


def _likeliest_delimiter(lines: list[str]) -> str:
    """One that makes a regular table, else the one that parts the most lines."""

    def fit(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in _parse(lines, delimiter).values() if row[1:])
        regular, weight = max(widths.values(), default=0), DELIMITERS.get(delimiter, 1)
        return regular if regular > 0.9 * filled else 0, weight * widths.total()

    filled = sum(bool(line.strip()) for line in lines)
    best = max((each for each in DELIMITERS if each in "".join(lines)), key=fit, default="")
    parted = DELIMITERS.get(best, 0) * sum(best in line for line in lines)
    return " " if 20 * parted < filled and fit(" ")[1] > 5 * parted else best


def _parse(lines: list[str], delimiter: str) -> dict[int, Row]:
    """The rows that are not blank, by the number of their last line."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = {}
    with suppress(csv.Error):  # reading the whole file reports it
        for row in reader:
            if any(row := list(map(str.strip, row))):
                rows[reader.line_num] = list(filter(None, row)) if delimiter == " " else row
    return rows


def detect(lines: list[str], options: Options, delimiter: str) -> Shape:
    start = int(bool(DECLARED.fullmatch(lines[0])))
    parsed = {end: row for end, row in _parse(lines, delimiter).items() if end > start}
    ends, rows = list(parsed), list(parsed.values())
    if not rows:
        return Shape(delimiter, start)
    if options.layout != "lines":
        if shape := _one_list_column(lines):
            return shape
        if (at := _header(rows, options, delimiter)) is not None:
            above = at + _has_units(rows[at + 1 :])
            return Shape(delimiter, ends[above], rows[at], lines[ends[at] - 1], above)
        if options.layout or options.target or (options.item and not options.items_table):
            return Shape(delimiter, start, [""] * max(map(len, rows)))
    named = _headings(rows[0], rows[1:])
    above = int(len(rows) > 1 and set(rows[0]) - {""} == named and any(map(_names_items, named)))
    start, ends, rows = ends[0] if above else start, ends[above:], rows[above:]
    if not (options.layout or options.basket):
        if _starts_with_title(rows, ends, delimiter):
            raise InputError(
                f"Line {ends[0]} looks like a title, above baskets without a header. Remove it, "
                "or add --layout lines to count it as a basket."
            )
        if _is_table(rows, delimiter):
            return Shape(delimiter, start, [""] * len(rows[0]))
    ids = [re.sub(r"^T|:( .*)?$", "", row[0]) for row in rows]  # textbooks write T1: bread, milk
    has_words = any(cell and not cell.isdigit() for row in rows for cell in row)
    numbered = cells.counts_up(ids) and (has_words or len(rows) >= 20)
    return Shape(delimiter, start, (), None, above, numbered, all(len(row) == 1 for row in rows))


def _names_items(title: str) -> bool:
    """A ticket, a card or a date may well be bought, so few words can head a list of baskets."""
    return says(ITEM, title) or bool(re.match(r"(?i)(basket|transaction|order)s?(.?id)?$", title))


def _one_list_column(lines: list[str]) -> Shape | None:
    """A list on each line, in brackets or as one cell below a heading, is a table of one column."""
    first, *rest = [line.strip() for line in lines if line.strip()]
    bare = [line[1:-1] if re.fullmatch(r'"([^"]|"")*"', line) else line for line in [first, *rest]]
    is_title = bool(re.fullmatch(r"[\w ]+", bare[0])) and lines[0].strip() == first
    if all(map(cells.BRACKETED.fullmatch, bare[is_title:])) and rest:
        return Shape(NO_DELIMITER, is_title, [bare[0] if is_title else "items"])
    is_whole = all(a != b or "," not in a for a, b in zip(rest, bare[1:], strict=True))
    is_list = bare[1:] != rest or any(re.search(r" [+&/] |=\d", line) for line in rest)
    fits = is_title and _names_items(bare[0]) and is_whole and is_list
    return Shape(NO_DELIMITER, 1, bare[:1]) if fits else None


def _header(rows: list[Row], options: Options, delimiter: str) -> int | None:
    """Which row holds the column titles."""
    given = [*options.basket, *(() if options.items_table else options.item), options.target]
    named = [name for name in given if name and not re.fullmatch(r"column\d+", name)]
    rows = rows[:-1] if rows[2:] and FOOTER.fullmatch(rows[-1][0]) else rows
    top = list(enumerate(rows[:TITLE_ROWS]))
    for at, row in top if named else []:
        if all(find(name, row) for name in named[:5]):
            return at
    for at, row in top:
        if _reads_like_titles(row, rows[at + 1 :]) and _has_only_words_above(rows, at):
            return at
    # Only a title has fewer cells than the table has columns, but the first may lack a name.
    width = len({n for row in rows[len(rows) // 2 :] for n, cell in enumerate(row) if cell})
    at = next((at for at, row in top if sum(map(bool, row)) + (not row[0]) >= width), 0)
    last = max(n for row in rows[at:] for n, cell in enumerate(row) if cell)
    row, *below = (each[: last + 1] for each in rows[at:])  # without trailing separators
    if options.layout and not any(given):
        return None if any(row[-1] == other[-1] != "" for other in below) else at
    may_be = delimiter != " " and _has_only_words_above(rows, at)
    return at if named or (may_be and _stands_out(row, below)) else None


def _has_only_words_above(rows: list[Row], at: int) -> bool:
    """Whether the rows above a header are words about the table, and no rows of it."""
    starts = {next(filter(None, row)) for row in rows[:at]}
    narrow = all(sum(map(bool, row)) <= max(2, len(rows[at]) - 1) for row in rows[:at])
    return narrow and not any(starts.intersection(row) for row in rows[at + 1 :])


def _headings(row: Row, below: list[Row]) -> set[str]:
    """The cells that are named as columns are, and that do not come again as values."""
    roles = (ITEM, BASKET, CUSTOMER, DETAIL, ID)
    known = {name for name in row[:200] if any(says(role, name) for role in roles)}
    known |= {name for name in slots(row) if not name.isdigit()}
    recur = row in below[:5] or any(known.intersection(other) for other in below if other != row)
    return set() if recur else known


def _reads_like_titles(row: Row, below: list[Row]) -> bool:
    names, known = list(filter(None, row)), _headings(row, below)
    is_telling = any(says(ITEM, name) for name in known) or len(known) >= min(3, len(names))
    as_wide = len(row) >= min(map(len, below[:5]), default=0)
    return len(known) > 1 and is_telling and as_wide and not any(map(NUMBER.fullmatch, names))


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether the row is too unlike the table below it to be one more row, or one more basket."""
    names, regular = list(filter(None, row)), sum(len(other) == len(row) for other in below)
    if len(names) < 2 or not below or regular < max(0.9 * len(below), len(below) - 20):
        return False
    uses = Counter(cell for other in below if other != row for cell in other[not row[0] :])
    packed, full = cells.left_packed(below), all(map(all, below))
    titled = (pair for other in below for pair in zip(other, row, strict=False))
    if not packed and all(cell in ("", name) for cell, name in titled):
        return True  # each column holds its own name
    marks = Counter(cells.flag(cell) for cell in uses.elements() if cell or not packed)
    are_flags = 2 * (marks[True] + marks[False]) > uses.total()
    if numbers := list(filter(NUMBER.fullmatch, names)):  # items' codes, or places in a basket
        are_codes = are_flags and 5 * marks[False] > uses.total() and len(set(names)) == len(names)
        are_words = not any(NUMBER.fullmatch(cell) for each in below for cell in each[1:])
        return (are_codes and not cells.is_binary(names)) or (are_words and bool(slots(numbers)))
    if row in below or sum(name in uses for name in names) > len(names) // 10:
        return False
    firsts, seconds = ({other[n] for other in below if other[n:]} - {""} for n in (0, 1))
    may_be_baskets = (firsts & seconds and len(below) < 20) if full else firsts & seconds or packed
    # How likely is a first basket of items that no other holds?
    del uses[""]
    novelty = (1 + sum(count == 1 for count in uses.values())) / (1 + uses.total())
    return are_flags or not (may_be_baskets and row[0]) or bool(novelty ** len(names) < 0.001)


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
    return bool(units) and marks and all(map(NUMBER.fullmatch, below))


def _is_table(rows: list[Row], delimiter: str) -> bool:
    """Whether rows without a header may be the lines of baskets, or records, and no baskets."""
    if len({len(row) for row in rows}) > 1 or len(rows) < 4 or len(rows[0]) < 2:
        return False
    if 2 * sum(all(row) and len(set(row)) < len(row) for row in rows) > len(rows) >= 20:
        return True  # no basket would keep repeating an item
    columns = [set(column) for column in zip(*rows, strict=True) if any(column)]
    has_words = any(not any(map(NUMBER.fullmatch, each)) for each in columns)

    def holds_ids(column: set[str]) -> bool:
        is_apart = not any(column & other for other in columns if other is not column)
        is_apart = is_apart or (has_words and all(map(str.isdigit, column)))
        return 1 < len(column) < len(rows) and is_apart and all(re.search(r"\d", c) for c in column)

    return any(map(holds_ids, columns)) and (delimiter != " " or len(columns) == 2 or has_words)
