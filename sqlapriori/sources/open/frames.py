"""A data frame: pandas', Polars' or Arrow's, or a DuckDB relation."""

from dataclasses import replace
from typing import Any

import duckdb

from ...columns.names import slots
from ...columns.rows import Rows
from ...engines.duck import DuckDBRunner
from ...engines.runner import WORK_PREFIX
from ...errors import InputError
from ...render import Sql
from .containers import is_collection, plain

VIEW = f"{WORK_PREFIX}frame"
FRAMES = {"pandas NDFrame", "polars LazyFrame", "pyarrow Dataset", "pyarrow Scanner"}
SINGLE_COLUMNS = {"polars Series", "pyarrow ChunkedArray"}


def is_frame(value: Any) -> bool:
    classes = {f"{each.__module__.split('.')[0]} {each.__name__}" for each in type(value).__mro__}
    is_arrow = hasattr(type(value), "__arrow_c_stream__") and not classes & SINGLE_COLUMNS
    return is_arrow or bool(classes & FRAMES)


def load(runner: DuckDBRunner, frame: Any) -> Rows:
    titles, once = [], not hasattr(frame, "shape")  # a stream or a plan is run once only
    if hasattr(frame, "iloc"):
        frame, once = _plain_pandas(frame)
        titles = list(map(str, frame.columns))
        if once:  # DuckDB would take the type of Python objects from a sample of them
            runner.set(pandas_analyze_sample=str(len(frame) + 1))
    elif isinstance(frame, duckdb.DuckDBPyRelation):  # it belongs to another connection
        frame = frame.to_arrow_table()
    try:
        runner.connection.register(VIEW, frame)
    except (duckdb.Error, ImportError) as error:
        raise InputError(f"This {type(frame).__name__} cannot be read: {error}") from None
    rows = Rows.of(runner, Sql(VIEW), local=True, in_order=True)
    rows = replace(rows, titles=dict(zip(rows.columns, titles, strict=False)))
    return rows.stored("given") if once else rows


def _plain_pandas(frame: Any) -> tuple[Any, bool]:
    """The frame without what DuckDB cannot see, and whether it holds objects other than text."""
    from pandas.api.types import infer_dtype

    if frame.ndim == 1:
        frame = frame.to_frame("items" if frame.name is None else frame.name)
    if any(frame.index.names) and not set(frame.index.names) & set(frame.columns):
        frame = frame.reset_index()
    frame, has_objects = frame.copy(deep=False), False
    if frame.columns.nlevels > 1:  # as unstack() leaves them
        frame.columns = [next((n for n in reversed(each) if n != ""), "") for each in frame.columns]
    is_padded = bool(slots(map(str, frame.columns)))
    for place, dtype in enumerate(frame.dtypes):
        kind = str(dtype.categories.dtype if dtype == "category" else dtype)
        if kind.startswith("Sparse"):
            frame.isetitem(place, frame.iloc[:, place].sparse.to_dense())
        elif kind.startswith(("period", "interval", "complex")):
            frame.isetitem(place, frame.iloc[:, place].astype("string"))
        elif kind == "float64" and is_padded:  # NaN made its integers floats
            frame.isetitem(place, frame.iloc[:, place].convert_dtypes())
        elif str(dtype) == "object" and infer_dtype(column := frame.iloc[:, place]) != "string":
            has_objects = True
            if any(is_collection(each) and each is not list for each in set(map(type, column))):
                frame.isetitem(place, column.map(plain))
    return frame, has_objects
