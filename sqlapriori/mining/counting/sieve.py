"""Sizes the array that pairs are first counted into. docs/algorithm.md has a worked example."""

import math
from dataclasses import dataclass

from .choice import Shape

CELLS = 2**21  # which stay in the processor's cache
PAIRS_PER_CELL = 8  # with fewer, making and reading the cells outweighs counting into them
LARGEST_ARRAY = 4_000_000
SWAMPED_FROM = 0.25  # the mean count of a cell, as a share of the threshold


@dataclass(frozen=True)
class Sieve:
    """Each anchor has `width` cells, and `own` of them count a single partner."""

    own: int = 128
    width: int = 256
    segment_items: int = 0
    batches: tuple[range, ...] = ()  # of anchors, each with few enough cells for an array


def sized_for(shape: Shape | None) -> Sieve:
    if not shape or not shape.all_items:
        return Sieve()
    anchors = shape.all_items
    room = int(min(CELLS, shape.basket_pairs / PAIRS_PER_CELL)) // anchors
    own = width = min(max(room, 128), shape.segment_items)
    if width < shape.segment_items:
        own = 2 ** (width.bit_length() - 2)
        width = 2 * own
    if anchors * width > max(shape.basket_pairs, LARGEST_ARRAY):
        return Sieve(own, width)  # most cells would stay empty
    step = math.ceil(anchors / math.ceil(anchors * width / LARGEST_ARRAY))
    batches = tuple(range(first, first + step) for first in range(0, anchors, step))
    return Sieve(own, width, shape.segment_items, batches)


def is_swamped(shape: Shape, sieve: Sieve, min_count: int) -> bool:
    """Whether so many shared cells would reach the threshold that most pairs are counted twice."""
    mean_count = shape.basket_pairs / max(shape.all_items * sieve.width, 1)
    return sieve.width > sieve.own and mean_count > SWAMPED_FROM * min_count
