"""Stands in for mlxtend.frequent_patterns, with its signatures and its kinds of error.

`verbose`, `low_memory` and `n_jobs` change nothing. docs/python.md lists the differences.
"""

from collections.abc import Sequence
from typing import Any

import pandas

from . import itemsets, rules


def apriori(
    df: pandas.DataFrame,
    min_support: float = 0.5,
    use_colnames: bool = False,
    max_len: int | None = None,
    verbose: int = 0,
    low_memory: bool = False,
    n_jobs: int = 1,
) -> pandas.DataFrame:
    """The `support` and `itemsets` of a one-hot frame, shortest first, in its columns' order.

    An itemset is a frozenset of the columns' positions, or with `use_colnames` of their names.
    """
    return itemsets.frequent(df, min_support, use_colnames, max_len)


def fpgrowth(
    df: pandas.DataFrame,
    min_support: float = 0.5,
    null_values: bool = False,
    use_colnames: bool = False,
    max_len: int | None = None,
    verbose: int = 0,
) -> pandas.DataFrame:
    """The same itemsets as `apriori` finds, and found in the same way."""
    _refuse_nulls(df, null_values)
    return itemsets.frequent(df, min_support, use_colnames, max_len)


def hmine(
    df: pandas.DataFrame,
    min_support: float = 0.5,
    use_colnames: bool = False,
    max_len: int | None = None,
    verbose: int = 0,
) -> pandas.DataFrame:
    """The same itemsets as `apriori` finds, and found in the same way."""
    return itemsets.frequent(df, min_support, use_colnames, max_len)


def fpmax(
    df: pandas.DataFrame,
    min_support: float = 0.5,
    null_values: bool = False,
    use_colnames: bool = False,
    max_len: int | None = None,
    verbose: int = 0,
) -> pandas.DataFrame:
    """Those of the itemsets of `apriori` that have no frequent superset of any length."""
    _refuse_nulls(df, null_values)
    found = itemsets.frequent(df, min_support, use_colnames, max_len and max_len + 1, maximal=True)
    return found[found["itemsets"].map(len) <= max_len] if max_len else found


def association_rules(
    df: pandas.DataFrame,
    num_itemsets: int | None = 1,
    df_orig: pandas.DataFrame | None = None,
    null_values: bool = False,
    metric: str = "confidence",
    min_threshold: float = 0.8,
    support_only: bool = False,
    return_metrics: Sequence[str] = rules.METRICS,
) -> pandas.DataFrame:
    """The rules of a frame of `itemsets` and their `support`, whose `metric` reaches the threshold.

    The frame must hold every subset of its itemsets, unless `support_only` is set. Then the
    threshold is one of support, and the other metrics are NaN.
    """
    if null_values and (df_orig is None or num_itemsets == 1):
        raise TypeError("null_values=True needs df_orig, and its length as num_itemsets.")
    _refuse_nulls(df_orig, null_values)
    if not len(df):
        raise ValueError("The frame of frequent itemsets is empty. Try a lower min_support.")
    if not {"support", "itemsets"} <= set(df.columns):
        raise ValueError("The frame of frequent itemsets needs the columns support and itemsets.")
    if not support_only and metric not in rules.METRICS:
        raise ValueError(f"metric cannot be {metric!r}: choose from {', '.join(rules.METRICS)}.")

    columns = ["antecedents", "consequents", *dict.fromkeys(return_metrics)]
    family = rules.Family.of(df, may_lack=support_only)
    found = family.rules("support" if support_only else metric, min_threshold, num_itemsets or 1)
    if found.empty:
        return pandas.DataFrame(columns=columns)
    if support_only:
        known = found[["antecedents", "consequents", "support"]]
        return known.reindex(columns=list(dict.fromkeys([*columns, "support"])))
    return found[columns]


def _refuse_nulls(onehot: Any, null_values: bool) -> None:
    if null_values and onehot.isna().any(axis=None):
        raise NotImplementedError(
            "null_values=True is not supported: every support is a share of all the rows. "
            "Use df.fillna(False) to take a missing value for an absent item, or df.dropna()."
        )
