"""A brute force for `related` and its carts, written from docs/suggestions.md."""

import math
import statistics
from collections import Counter, defaultdict
from itertools import permutations

import oracle


def rounded(score):
    return math.floor(score * 2**30 + 0.5) / 2**30


def related(baskets, limit=20, times=None, categories=None):
    """{item: (popularity, [(other, score, basis), ...])}"""
    sold, recent = Counter(item for basket in baskets for item in basket), Counter()
    for n, basket in enumerate(baskets):
        later = sum(time > times[n] for time in times) if times else 0
        recent.update(dict.fromkeys(basket, 0.5 ** (4 * later / len(baskets))))
    popularity = {item: rounded(recent[item] / (recent.total() + 100)) for item in sold}
    sellers = sorted(sold, key=lambda item: (-popularity[item], item))
    scores = _scores(baskets, sold, sellers, max(limit, 20))

    def ranked(offers):
        return sorted(offers.items(), key=lambda offer: (-offer[1], sellers.index(offer[0])))

    found = {}
    for item in sold:
        others = {other: (score, "item") for other, score in ranked(scores[item])}
        if categories and categories.get(item):
            alike = [each for each in sold if categories[each] == categories[item]]
            points = Counter(dict.fromkeys(alike, 0))
            for each in alike:
                points.update({other: score * sold[each] for other, score in scores[each].items()})
            lent = {other: rounded(points[other] / sum(map(sold.get, alike))) for other in points}
            weakest = min(scores[item].values(), default=math.inf)
            capped = {other: min(score, weakest) for other, score in ranked(lent)[: limit + 1]}
            for other, score in ranked(capped):
                others.setdefault(other, (score, "category"))
        for other in sellers:
            others.setdefault(other, (0, "popular"))
        rows = [(other, *rest) for other, rest in others.items() if other != item]
        found[item] = popularity[item], rows[:limit]
    return found


def _scores(baskets, sold, sellers, most):
    largest = max(100, 5 * statistics.median_low(map(len, baskets)))
    ordinary = [basket for basket in baskets if len(basket) <= largest]
    held, meetings = Counter(), Counter()
    for basket in ordinary:
        held.update(basket)
        meetings.update(dict.fromkeys(basket, len(basket) - 1))
    novelty = {item: (1000 * sold[item] / sold.total()) ** -0.1 for item in sold}
    offers, strength = defaultdict(list), defaultdict(dict)
    for (a, b), n in Counter(p for basket in ordinary for p in permutations(basket, 2)).items():
        rough = meetings[a] * meetings[b] / meetings.total()
        if n - 1 - rough > 1e-9:
            gain = rounded((n - 1 - rough) * novelty[b])
            offers[a].append((-gain, sellers.index(b), b, (n - 1 - 0.75 * rough) / (held[a] + 10)))
    for a in offers:
        for *_, b, value in sorted(offers[a])[:most]:
            together = sum({a, b} <= basket for basket in baskets)
            if together > oracle.expected_count(baskets, [a], [b]) * 1.000001:
                strength[a][b] = value
    scores = defaultdict(dict)
    for a, links in list(strength.items()):
        for b, own in links.items():
            echo = sum(s * strength[c].get(b, 0) for c, s in links.items() if s > 0.05)
            scores[a][b] = rounded(novelty[b] * (own * own / (own + echo)) ** 1.25)
    return scores


def purchases(baskets, customers, times=None):
    """{customer: {item: share}}"""
    sold = Counter(item for basket in baskets for item in basket)
    visits = defaultdict(list)
    for n in range(len(baskets)):
        if customers[n] is not None:
            visits[customers[n]].append(n)
    alike = sum((count / sold.total()) ** 2 for count in sold.values())
    twos = [(baskets[m], baskets[n]) for own in visits.values() for m, n in permutations(own, 2)]
    repeats = sum(len(a & b) for a, b in twos)
    loyalty = max(0.1, 1 - alike * sum(len(a) * len(b) for a, b in twos) / max(repeats, 1e-9))
    shares = defaultdict(dict)
    for customer, own in visits.items():
        weights = {n: 0.9 ** sum(times[m] > times[n] for m in own) if times else 1 for n in own}
        bought = Counter()
        for n in own:
            bought.update(dict.fromkeys(baskets[n], weights[n]))
        for item, count in bought.items():
            chance = bought.total() * sold[item] / sold.total()
            habit = max(loyalty * count, count - 1 - chance - 3 * chance**0.5)
            shares[customer][item] = habit / (sum(weights.values()) + 2)
    return shares


def suggest(lists, cart, past=None, new_only=False):
    """(item, score, because_of) for every product outside the cart, best first."""
    found = []
    for item in lists.keys() - set(cart) - set(past if new_only else ()):
        links = [
            (-score, own)
            for own in lists.keys() & set(cart)
            for other, score, _ in lists[own][1]
            if other == item and score >= 0.01
        ]
        score, share = lists[item][0] - sum(s for s, _ in links), (past or {}).get(item, 0)
        score = rounded((score + 0.3 * share * share) * (1 + 8 * share))
        found.append((item, score, min(links)[1] if links else None))
    return sorted(found, key=lambda each: (-each[1], each[0]))
