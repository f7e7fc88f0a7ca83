"""The commands that answer one question each, with a table of their own."""

from .analysis import Analysis, Answer
from .bundles import BUNDLES, bundles
from .compare import COMPARE, compare
from .related import RELATED, related
from .substitutes import SUBSTITUTES, substitutes

ANALYSES = {each.name: each for each in (RELATED, SUBSTITUTES, BUNDLES, COMPARE)}

__all__ = ["ANALYSES", "Analysis", "Answer", "bundles", "compare", "related", "substitutes"]
