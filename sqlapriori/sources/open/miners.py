"""The formats of other miners, as rows of cells: Weka's ARFF, and SPMF's numbered items."""

import re
from collections.abc import Iterable, Iterator

from ...columns import cells
from ...errors import InputError

ARFF = re.compile(r"(\s*%.*\n)*\s*@relation\s", re.IGNORECASE)
SPMF = re.compile(
    r"(?:([#%].*\n|\n)*@(CONVERTED_FROM|ITEM=)|([#%] .*\n+)+(\d+( \d+)* ?\n)+[\d ]*$)"
)
QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
VALUE = re.compile(rf"(?:{QUOTED})|[^,\s][^,]*")


def spmf(lines: Iterable[str], name: str) -> Iterator[list[str]]:
    """A basket for each line, with the items' names where @ITEM lines give them."""
    names: dict[str, str] = {}
    for line in lines:
        if named := re.match(r"@ITEM=(-?\d+)=(.*)", line):
            names[named[1]] = named[2]
        elif line[0] not in "#%@":
            items = re.split("[:|]", line)[0].split()  # utilities or a time may follow
            if "-1" in items:
                raise InputError(f"{name} holds sequences. Give a file with a basket on each line.")
            yield [names.get(item, item) for item in items]


def arff(lines: Iterable[str], name: str) -> tuple[str | None, list[str], Iterator[list[str]]]:
    """The layout, the attributes' names and the records."""
    rest = (line for each in lines if (line := each.strip()) and line[0] != "%")
    attributes: dict[str, list[str]] = {}  # with their values, if those are listed
    for line in rest:
        if line.lower() == "@data":
            break
        if found := re.match(rf"@attribute\s+({QUOTED}|[^\s{{]+)\s*(?:\{{(.*)\}})?", line, re.I):
            attributes[_unquoted(found[1])] = list(map(_unquoted, VALUE.findall(found[2] or "")))
    flags = [each for each in attributes.values() if cells.is_binary(each) and "y" not in each]
    is_onehot = 2 * sum(map(bool, flags)) > len(attributes)
    unknown = "?" if is_onehot else ""  # so that an empty basket is no blank row
    # What a sparse record leaves out has the first value, unless there is no other.
    omitted = [unknown if len(each) == 1 else [*each, "0"][0] for each in attributes.values()]

    def record(line: str) -> list[str]:
        if not line.startswith("{"):
            return list(map(_unquoted, VALUE.findall(line)))
        values = omitted.copy()
        for place, value in re.findall(rf"(\d+)\s+({VALUE.pattern})", line[1 : line.rfind("}")]):
            if int(place) >= len(values):
                raise InputError(f"{name} has no attribute {place}, which {line:.60} names.")
            values[int(place)] = _unquoted(value)
        return values

    records = ([unknown if cell == "?" else cell for cell in record(line)] for line in rest)
    layout = "onehot" if is_onehot else "categorical" if any(attributes.values()) else None
    return layout, list(attributes), records


def _unquoted(value: str) -> str:
    value = value.strip()
    return re.sub(r"\\(.)", r"\1", value[1:-1]) if re.fullmatch(QUOTED, value) else value
