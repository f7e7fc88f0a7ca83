"""Stands in for mlxtend.preprocessing."""

from collections.abc import Collection, Iterable
from itertools import chain
from typing import Any, Self

import numpy
import pandas

Baskets = Iterable[Collection[Any]]


class TransactionEncoder:
    """Turns a list of baskets into a one-hot array, with the sorted items as its `columns_`."""

    _gives_frames = False

    def fit(self, X: Baskets) -> Self:
        self.columns_ = sorted(set(chain.from_iterable(X)))
        self.columns_mapping_ = {item: column for column, item in enumerate(self.columns_)}
        return self

    def transform(self, X: Baskets, sparse: bool = False) -> Any:
        """A NumPy array, or with `sparse` one of SciPy's."""
        baskets = [[self.columns_mapping_[item] for item in basket] for basket in X]
        rows = numpy.arange(len(baskets)).repeat([len(basket) for basket in baskets])
        cells = rows, numpy.fromiter(chain.from_iterable(baskets), int)
        shape = len(baskets), len(self.columns_)
        if sparse:
            from scipy.sparse import csr_matrix

            return csr_matrix((numpy.ones(len(rows), bool), cells), shape)
        onehot = numpy.zeros(shape, bool)
        onehot[cells] = True
        if not self._gives_frames:
            return onehot
        index = X.index if isinstance(X, pandas.Series) else None
        return pandas.DataFrame(onehot, index, self.columns_)

    def fit_transform(self, X: Baskets, sparse: bool = False) -> Any:
        return self.fit(X).transform(X, sparse)

    def inverse_transform(self, array: Any) -> list[list[Any]]:
        onehot = array.toarray() if hasattr(array, "toarray") else numpy.asarray(array)
        return [[self.columns_[column] for column in numpy.flatnonzero(row)] for row in onehot]

    def get_feature_names_out(self) -> Any:
        return numpy.array(self.columns_, object)

    def set_output(self, *, transform: str | None = None) -> Self:
        """With "pandas", `transform` gives a data frame."""
        if transform not in (None, "default", "pandas"):
            raise ValueError(f"transform cannot be {transform!r}: choose from default, pandas.")
        self._gives_frames = transform == "pandas" if transform else self._gives_frames
        return self
