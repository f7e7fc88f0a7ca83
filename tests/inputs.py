"""Tools for the tests of inputs."""

import oracle
from helpers import itemsets_of

from sqlapriori import mine


def mined(db=None, **options):
    """The result with every itemset that there is."""
    return mine(db, **{"min_count": 1, "no_rules": True} | options)


def check(result, baskets):
    """The result has the itemsets of these baskets, and no other basket."""
    assert itemsets_of(result.itemsets) == oracle.frequent(baskets, 1)
    assert result.run["baskets"] == len(baskets)


def notes(result):
    return "\n".join(result.run["notes"])


def write(folder, content, name="sales.csv"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
