"""mlxtend's functions for frequent patterns, so that its scripts run after changing an import."""

from importlib.util import find_spec

if not find_spec("pandas"):
    raise ImportError("sqlapriori.mlxtend needs pandas: pip install pandas")

from .frequent_patterns import apriori, association_rules, fpgrowth, fpmax, hmine
from .preprocessing import TransactionEncoder

__all__ = ["TransactionEncoder", "apriori", "association_rules", "fpgrowth", "fpmax", "hmine"]
