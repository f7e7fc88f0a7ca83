"""Chooses between the two fast plans, from the shape of the baskets alone."""

from dataclasses import dataclass
from typing import Literal

DENSE_FROM = 0.01  # the share of all possible pairs that an average basket holds
PAIRS_PER_CANDIDATE = 10  # what listing a candidate costs, in pairs counted
FEW_PAIRS = 3_000_000
BASKETS_PER_WORD = 63


@dataclass(frozen=True)
class Shape:
    """Of the baskets, counting only the items that may be frequent."""

    baskets: int
    longest: int  # the most items in a basket
    basket_pairs: int  # the pairs in all baskets
    possible_pairs: int  # the same, if each basket held every item
    segment_items: int  # the most items in one segment
    all_items: int  # the items of all segments together
    min_count: int  # the lowest threshold


def choose(shape: Shape | None, triples: int = 0) -> Literal["dense", "sparse"]:
    """An export has no shape to go by. `triples` is the number of candidates of size 3, if known.

    Anchor bitmaps are always the shorter, so dense wins only where pairs are dear to list, and
    only while its bitmaps have fewer words to AND than anchor bitmaps have bits to set.
    """
    if not shape:
        return "sparse"
    candidate_pairs = shape.all_items * shape.segment_items / 2
    bitmap_cost = DENSE_FROM * shape.possible_pairs + PAIRS_PER_CANDIDATE * candidate_pairs
    baskets_per_segment = shape.baskets * shape.segment_items / max(shape.all_items, 1)
    triple_words = triples * baskets_per_segment / BASKETS_PER_WORD
    return "dense" if shape.basket_pairs > max(FEW_PAIRS, bitmap_cost, triple_words) else "sparse"
