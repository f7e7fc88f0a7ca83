"""Frequent itemsets and association rules, mined by Apriori inside your database."""

from .analyses import Answer, bundles, compare, related, substitutes
from .api import load, mine, report
from .demo import make_demo
from .errors import EngineError, Error, InputError, LimitError
from .evaluation import Evaluation, evaluate
from .exporting import export
from .progress import Progress
from .suggesting import recommend
from .use.explaining import explain
from .use.result import Result
from .use.walkthrough import Explanation
from .version import __version__

__all__ = [
    "Answer",
    "EngineError",
    "Error",
    "Evaluation",
    "Explanation",
    "InputError",
    "LimitError",
    "Progress",
    "Result",
    "__version__",
    "bundles",
    "compare",
    "evaluate",
    "explain",
    "export",
    "load",
    "make_demo",
    "mine",
    "recommend",
    "related",
    "report",
    "substitutes",
]
