"""From a one-hot frame to a frame of frequent itemsets."""

import math
from typing import Any

import numpy
import pandas

from ..mining import apriori, prepare, results
from ..options import Options
from .jobs import job_on

FEW_CELLS = 2000  # up to this many, plain joins are done before the bitmaps would be set up


def frequent(
    onehot: pandas.DataFrame,
    min_support: float,
    use_colnames: bool,
    max_len: int | None,
    maximal: bool = False,
) -> pandas.DataFrame:
    if not 0 < min_support <= 1:
        raise ValueError(f"min_support cannot be {min_support}: give a share above 0 and up to 1.")
    rows, columns = _marked_cells(onehot)
    found = []
    if len(rows):
        options = {
            "min_count": _min_count(min_support, len(onehot)),
            "max_length": max_len or None,
            "plan": "joins" if len(rows) <= FEW_CELLS else "auto",
        }
        cells = pandas.DataFrame({"basket": rows, "item": columns}, copy=False)
        found = _search(cells, Options.parse(options), maximal)
    names = onehot.columns.tolist() if use_colnames else range(onehot.shape[1])
    itemsets = [frozenset(map(names.__getitem__, items)) for _, items in found]
    supports = numpy.array([count for count, _ in found]) / len(onehot)
    return pandas.DataFrame(
        {"support": supports, "itemsets": pandas.Series(itemsets, dtype=object)}
    )


def _search(cells: pandas.DataFrame, options: Options, maximal: bool) -> list[tuple[Any, ...]]:
    """Each itemset's count and items."""
    with job_on(options, cells=cells) as job:
        prepared = prepare.read(job)
        found = apriori.gather(job, apriori.search(job, prepared))
        return job.fetch(
            "mlxtend/found",
            itemsets=found.itemsets,
            contents=results.list_contents(job, prepared, found),
            subsets=found.subsets if maximal else None,
        )


def _min_count(min_support: float, rows: int) -> int:
    """The least count whose support, as a float in the frame, is not below the threshold."""
    near = math.floor(min_support * rows)
    return next(count for count in range(max(near - 1, 1), near + 2) if count / rows >= min_support)


def _marked_cells(onehot: pandas.DataFrame) -> tuple[Any, Any]:
    """The row and the column of each cell that is True or 1."""
    if onehot.size and hasattr(onehot, "sparse"):
        matrix = onehot.sparse.to_coo()
        marked = _as_flags(matrix.data)
        return matrix.row[marked], matrix.col[marked]
    flags = _as_flags(onehot.to_numpy())
    order: Any = "F" if flags.flags.f_contiguous else "C"  # as it lies in memory, to spare a copy
    rows, columns = numpy.unravel_index(numpy.flatnonzero(flags.ravel(order)), flags.shape, order)
    return rows, columns


def _as_flags(values: Any) -> Any:
    if values.dtype == bool:
        return values
    if pandas.isna(values).any():
        raise ValueError("The frame has missing values. Use df.fillna(False) or df.dropna().")
    flags = values != 0
    for wrong in values[flags & (values != 1)][:1]:
        raise ValueError(f"A cell holds {wrong}, and may hold True, False, 1 or 0. Use df > 0.")
    return flags
