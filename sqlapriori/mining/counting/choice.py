"""Chooses between the two fast plans, from the shape of the baskets alone."""

from dataclasses import dataclass
from typing import Literal

DENSE_FROM = 0.01  # the share of all possible pairs that an average basket holds
PAIRS_PER_CANDIDATE = 10  # what listing a candidate costs, in pairs counted
PAIRS_PER_BIT = 20  # and setting a bit in a bitmap
FEW_PAIRS = 3_000_000
BASKETS_PER_WORD = 63


@dataclass(frozen=True)
class Shape:
    """Of the baskets, counting only the items that may be frequent."""

    baskets: int
    lines: int  # the items in all baskets
    longest: int  # the most items in a basket
    basket_pairs: int  # the pairs in all baskets
    possible_pairs: int  # the same, if each basket held every item
    segment_items: int  # the most items in one segment
    all_items: int  # the items of all segments together
    min_count: int  # the lowest threshold


def choose(shape: Shape | None, triples: int | None = None) -> Literal["dense", "sparse"]:
    """The plan for pairs or, given the number of candidate `triples`, for all longer itemsets.

    Costs are in pairs listed. An export has no shape to go by.
    """
    if not shape or shape.basket_pairs <= FEW_PAIRS:
        return "sparse"
    candidate_pairs = shape.all_items * shape.segment_items / 2
    dense_cost = DENSE_FROM * shape.possible_pairs + PAIRS_PER_CANDIDATE * candidate_pairs
    if triples is not None:
        to_build = 0 if dense_cost < shape.basket_pairs else PAIRS_PER_BIT * shape.lines
        baskets_per_segment = shape.baskets * shape.segment_items / max(shape.all_items, 1)
        dense_cost = to_build + triples * baskets_per_segment / BASKETS_PER_WORD
    return "dense" if dense_cost < shape.basket_pairs else "sparse"
