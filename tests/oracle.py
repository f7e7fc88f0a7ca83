"""A brute force that shares nothing with the product: it tries every subset of every basket."""

from collections import Counter
from fractions import Fraction
from itertools import combinations


def subsets(items, smallest=1, largest=None):
    items = list(items)
    largest = len(items) if largest is None else min(largest, len(items))
    for size in range(smallest, largest + 1):
        yield from map(frozenset, combinations(items, size))


def counts(baskets, max_length=None):
    """The number of baskets that hold each itemset."""
    return Counter(
        each for basket in baskets for each in subsets(set(basket) - {None}, 1, max_length)
    )


def frequent(baskets, min_count, max_length=None):
    return {items: n for items, n in counts(baskets, max_length).items() if n >= min_count}


def rules(itemsets, min_confidence=Fraction(1, 10)):
    """(antecedent, consequent): the counts of both sides together, the left and the right."""
    return {
        (left, items - left): (count, itemsets[left], itemsets[items - left])
        for items, count in itemsets.items()
        for left in subsets(items, 1, len(items) - 1)
        if Fraction(count, itemsets[left]) >= Fraction(min_confidence)
    }


def top_count(itemsets, top, floor):
    """The threshold that `--top` comes to, given every itemset that meets the constraints."""
    found = [count for items, count in itemsets.items() if len(items) > 1]
    threshold = floor
    while sum(count >= threshold for count in found) > top and threshold < max(found):
        threshold += 1
    return threshold


def closed(itemsets):
    return {
        a: n for a, n in itemsets.items() if not any(a < b and n == m for b, m in itemsets.items())
    }


def maximal(itemsets):
    return {a: n for a, n in itemsets.items() if not any(a < b for b in itemsets)}


def rival(itemsets, left, right):
    """The best confidence of a rule with the same consequent and part of the antecedent."""
    parts = subsets(left, 1, len(left) - 1)
    return max((Fraction(itemsets[part | right], itemsets[part]) for part in parts), default=0)
