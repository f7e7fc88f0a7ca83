"""A brute force that shares nothing with the product: it tries every subset of every basket."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import chain, combinations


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


def expected_count(baskets, left, right, records=False):
    """The baskets that would hold both sides by size alone, as docs/findings.md defines it."""
    classes = defaultdict(list)
    for basket in map(set, baskets):
        basket.discard(None)
        classes[0 if records else (len(basket) ** 4 or 1).bit_length()].append(basket)
    total = 0
    for members in classes.values():
        shares = {i: n / len(members) for i, n in Counter(chain(*members)).items()}
        holding = [sum(set(side) <= basket for basket in members) for side in (left, right)]
        if not all(holding) or len(left) + len(right) > max(map(len, members)):
            continue
        k, spread = len(right), sum(p * (1 - p) for p in shares.values())
        u, v = (sum(1 - shares[item] for item in side) for side in (left, right))
        factor = max(0.05, 1 - u * v / k / max(1e-9, spread - v * (k - 1) / (2 * k))) ** k
        total += holding[0] * holding[1] / len(members) * (1 if records else factor)
    return total
