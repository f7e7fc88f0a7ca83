"""Learns from some baskets, and tries the suggestions and the rules on the others."""

from .evaluation import Evaluation
from .trial import HOLDOUT, SEED, evaluate

__all__ = ["HOLDOUT", "SEED", "Evaluation", "evaluate"]
