"""Each chart, defined once, as the plain data of a Plotly figure. The page and `plot` draw them.

An item has a row to itself, so that long names are whole and never overlap, even on a phone.
"""

import math
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from ..wording import counted

Kind = Literal["network", "heatmap", "scatter", "levels"]
KINDS: tuple[str, ...] = get_args(Kind)
MOST_DOTS = 1000
MOST_ITEMS = 18
LARGEST_GROUP = 5
INK, GREY, GRID, ACCENT = "#1c2733", "#9aa7b4", "#e8ecf0", "#1b5e9e"
GROUP_COLOURS = [ACCENT, "#d9792b", "#2f9272", "#a2529b", "#b8941f", "#4aa3c9", "#c4504f"]
# By a rule's could_be_chance, from the bottom layer up.
VERDICTS = {
    None: ("Not confirmed", "#b4c0cc"),
    True: ("Could be chance", "#e9a15f"),
    False: ("Beats chance", ACCENT),
}
FIXED = {"fixedrange": True, "automargin": True, "zeroline": False, "showgrid": False}


@dataclass(frozen=True)
class Pair:
    one: str
    other: str
    support_count: int
    lift: float  # adjusted, if the result was checked
    could_be_chance: bool

    @property
    def names(self) -> set[str]:
        return {self.one, self.other}

    @property
    def gain(self) -> float:
        return self.support_count * (1 - 1 / self.lift)


@dataclass(frozen=True)
class Dot:
    antecedent: list[str]
    consequent: list[str]
    support: float
    confidence: float
    could_be_chance: bool | None  # None if the rule is not among the findings


@dataclass(frozen=True)
class Chart:
    title: str
    caption: str
    data: list[dict[str, Any]] = field(default_factory=list)  # empty if there is nothing to draw
    layout: dict[str, Any] = field(default_factory=dict)
    table: list[list[str]] = field(default_factory=list)  # the same in words, headings first
    items: list[str] = field(default_factory=list)  # that its rows stand for, from the top

    def standing_alone(self, where: str) -> dict[str, Any]:
        """With the title and the caption that the page would put above it."""
        lines = textwrap.wrap(self.caption, 90)
        subtitle = {"text": "<br>".join(lines), "font": {"size": 12}}
        title = {"text": self.title + _escaped(where), "subtitle": subtitle}
        layout = self.layout or _layout(0, xaxis={"visible": False}, yaxis={"visible": False})
        top = 95 + 18 * len(lines)
        height = layout["height"] + top
        alone = {
            "title": title | {"x": 0.01, "y": 1 - 44 / height, "yanchor": "bottom"},
            "margin": layout["margin"] | {"t": top},
            "height": height,
            "width": 720,
        }
        return {"data": self.data, "layout": layout | alone | {"template": "none"}}


def network(pairs: list[Pair], checked: bool) -> Chart:
    title = "What goes with what"
    links, groups = _grouped(pairs)
    if not links:
        return Chart(title, "No pair of items stands out.")
    items = [item for group in groups for item in group]
    group_of = {item: n for n, group in enumerate(groups) for item in group}
    links = [link for link in links if link.names <= set(items)][: 2 * MOST_ITEMS]

    def colour(*ends: str) -> str:
        group, *others = {group_of[item] for item in ends}
        return GREY if others else GROUP_COLOURS[group % len(GROUP_COLOURS)]

    spans = [sorted(map(items.index, link.names)) for link in links]
    widest = max(6, *(low - top for top, low in spans))
    arcs = []
    for link, (top, low) in zip(links, spans, strict=True):
        reach = 1.3 * ((low - top) / widest) ** 0.7
        line = {"color": colour(*link.names), "width": 1 + 4 * link.gain / links[0].gain}
        path = f"M0,{top} C{reach:.2f},{top} {reach:.2f},{low} 0,{low}"
        arcs.append({"type": "path", "path": path, "line": line, "opacity": 0.6, "layer": "below"})

    def about(item: str) -> str:
        own = [(link, min(link.names - {item})) for link in links if item in link.names]
        lines = [f"{_times(link.lift)} with {_escaped(other)}" for link, other in own[:6]]
        return "<br>".join([f"<b>{_escaped(item)}</b>", *lines])

    nodes = {
        "type": "scatter",
        "mode": "markers",
        "x": [0] * len(items),
        "y": list(range(len(items))),
        "hovertext": list(map(about, items)),
        "hoverinfo": "text",
        "marker": {"size": 13, "color": list(map(colour, items))},
    }
    if not checked:
        caption = "The strongest pairs. Not checked for basket size, which alone can link items."
    elif links[0].could_be_chance:
        caption = "No pair beats chance. These come closest, and each could be chance."
    else:
        caption = "The strongest pairs that beat chance, allowing for basket size."
    xaxis = {"visible": False, "fixedrange": True, "range": [-0.06, 1]}
    return Chart(
        title,
        f"{caption} A thicker line is more extra baskets.",
        [nodes],
        _layout(_height(items), xaxis=xaxis, yaxis=_rows(items), shapes=arcs, hovermode="y"),
        _pair_table(links, checked),
        items,
    )


def heatmap(pairs: list[Pair], checked: bool) -> Chart:
    title = "Pairs, by adjusted lift" if checked else "Pairs, by lift"
    items = [item for group in _grouped(pairs)[1] for item in group]
    if not items:
        return Chart(title, "No pair of items stands out.")
    pairs = [pair for pair in pairs if pair.names <= set(items)]
    found = {frozenset(pair.names): pair for pair in pairs}
    cells = [[found.get(frozenset([one, other])) for other in items] for one in items]

    def shade(pair: Pair) -> float:
        return 0 if checked and pair.could_be_chance else round(math.log2(pair.lift), 3)

    def about(pair: Pair) -> str:
        doubt = ", could be chance" * (checked and pair.could_be_chance)
        figures = f"{_times(pair.lift)} in {counted(pair.support_count, 'basket')}{doubt}"
        return f"{_escaped(pair.one)}<br>and {_escaped(pair.other)}<br>{figures}"

    top = max(1, *map(shade, pairs))
    steps = [step for step in (1, 2, 3, 5, 10, 30, 100, 1000) if math.log2(step) <= top]
    grid = {
        "type": "heatmap",
        "z": [[pair and shade(pair) for pair in row] for row in cells],
        "text": [[pair and about(pair) for pair in row] for row in cells],
        "hoverinfo": "text",
        "hoverongaps": False,
        "xgap": 1,
        "ygap": 1,
        "zmin": 0,
        "zmax": top,
        "colorscale": [[0, "#e6e9ed"], [0.5, "#7fb2dc"], [1, "#123f6d"]],
        "colorbar": {
            "orientation": "h",
            "thickness": 8,
            "outlinewidth": 0,
            "tickvals": list(map(math.log2, steps)),
            "ticktext": [f"{step}×" for step in steps],
            "tickangle": 0,
            "tickfont": {"size": 10},
        },
    }
    numbered = list(range(0, len(items), 1 if len(items) < 12 else 2))
    columns = {"tickvals": numbered, "ticktext": [str(n + 1) for n in numbered], "tickangle": 0}
    xaxis = FIXED | columns | {"tickfont": {"size": 9}, "ticks": ""}
    caption = (
        "Darker: together more often than basket size explains. Grey: could be chance."
        if checked
        else "Darker: together more often. Not checked for basket size, which alone can do that."
    )
    return Chart(
        title,
        f"{caption} Blank: rare or unlinked. Columns are numbered as the rows are.",
        [grid],
        _layout(_height(items), xaxis=xaxis, yaxis=_rows(items, True), plot_bgcolor="#fafbfc"),
        _pair_table(pairs, checked),
        items,
    )


def scatter(dots: list[Dot]) -> Chart:
    """The page takes this without dots, and puts in those of the rules that pass its filters."""
    traces = []
    for verdict, (name, colour) in VERDICTS.items():
        own = [dot for dot in dots if dot.could_be_chance is verdict]
        sides = ((" + ".join(dot.antecedent), " + ".join(dot.consequent)) for dot in own)
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": name,
                "meta": verdict,
                "x": [dot.support for dot in own],
                "y": [dot.confidence for dot in own],
                "text": [f"{_escaped(left)}<br>→ {_escaped(right)}" for left, right in sides],
                "hovertemplate": "%{text}<br>support %{x:.2%}, confidence %{y:.0%}<extra></extra>",
                "marker": {"size": 6, "opacity": 0.75, "color": colour},
            }
        )
    axis = FIXED | {"showgrid": True, "gridcolor": GRID, "tickformat": ".3~%"}
    ticks = [step * 10.0**power for power in range(-6, 1) for step in (1, 2, 5)]
    xaxis = axis | {"title": {"text": "Support"}, "type": "log", "tickvals": ticks}
    yaxis = axis | {"title": {"text": "Confidence"}, "range": [0, 1.03]}
    return Chart(
        "How common, how reliable",
        f"Each dot is a rule, up to {MOST_DOTS:,}. Higher is more reliable, and further right is "
        "more common.",
        traces,
        _layout(380, xaxis=xaxis, yaxis=yaxis, showlegend=True),
    )


def levels(rows: Sequence[Sequence[int]]) -> Chart:
    """A row has a size, and its candidates, those left after pruning and those found frequent."""
    title = "The search, level by level"
    if not rows:
        return Chart(title, "No set of items was counted.")
    stages = {"Candidates": "#c9d6e3", "Left after pruning": "#7fb2dc", "Frequent": ACCENT}
    bars = [
        {
            "type": "bar",
            "orientation": "h",
            "name": name,
            "marker": {"color": colour},
            "y": [f"{counted(row[0], 'item')} " for row in rows],
            "x": [round(math.log10(1 + row[n]), 3) for row in rows],
            "text": [f"{row[n]:,}" for row in rows],
            "textposition": "outside",
            "constraintext": "none",
            "textfont": {"size": 11},
            "hoverinfo": "text+name",
        }
        for n, (name, colour) in enumerate(stages.items(), 1)
    ]
    longest = math.log10(max(10, *(row[1] for row in rows)))
    xaxis = FIXED | {"visible": False, "range": [0, 1.35 * longest]}
    yaxis = FIXED | {"autorange": "reversed"}
    return Chart(
        title,
        "Sets of each size are built from the frequent ones that are one item smaller. The scale "
        "is logarithmic.",
        bars,
        _layout(60 + 48 * len(rows), xaxis=xaxis, yaxis=yaxis, showlegend=True, bargap=0.15),
        [["Items in a set", *stages], *([f"{count:,}" for count in row] for row in rows)],
    )


def _grouped(pairs: list[Pair]) -> tuple[list[Pair], list[list[str]]]:
    """The links worth drawing, strongest first, and the heart of each community of their items."""
    import networkx  # of the `report` extra

    links = sorted((pair for pair in pairs if pair.lift > 1), key=lambda pair: -pair.gain)
    links = ([link for link in links if not link.could_be_chance] or links)[: 15 * MOST_ITEMS]
    if not links:
        return [], []
    graph: networkx.Graph[str] = networkx.Graph()
    graph.add_weighted_edges_from((link.one, link.other, link.gain) for link in links)
    communities = networkx.community.greedy_modularity_communities(graph, "weight", resolution=1.2)
    community = {item: n for n, members in enumerate(communities) for item in members}
    groups: dict[int, dict[str, None]] = {}
    for link in links:
        groups_after = dict(groups)
        for item in (link.one, link.other):
            groups_after[community[item]] = groups_after.get(community[item], {}) | {item: None}
        sizes = list(map(len, groups_after.values()))
        if max(sizes) <= LARGEST_GROUP and sum(sizes) <= MOST_ITEMS:
            groups = groups_after
    return links, list(map(list, groups.values()))


def _rows(items: list[str], numbered: bool = False) -> dict[str, Any]:
    names = [_wrapped(item) + f"  <b>{n}</b>" * numbered for n, item in enumerate(items, 1)]
    return FIXED | {
        "tickvals": list(range(len(items))),
        "ticktext": names,
        "ticks": "",
        "ticklabelstandoff": 4,
        "tickfont": {"size": 10 if any("<br>" in name for name in names) else 12},
        "range": [len(items) - 0.5, -0.5],
    }


def _height(items: list[str]) -> int:
    lines = max(_wrapped(item).count("<br>") + 1 for item in items)
    return 80 + len(items) * (12 + 10 * lines if lines < 3 else 14 * lines)


def _layout(height: int, **own: Any) -> dict[str, Any]:
    return {
        "height": max(height, 120),
        "font": {"family": "system-ui, Arial, sans-serif", "size": 12, "color": INK},
        "margin": dict.fromkeys("lrtb", 8),
        "dragmode": False,  # so that a finger scrolls the page
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": "white", "bordercolor": GREY, "font": {"color": INK}},
        "showlegend": False,
        "legend": {"orientation": "h", "y": 1, "yanchor": "bottom"},
    } | own


def _pair_table(pairs: list[Pair], checked: bool) -> list[list[str]]:
    rows = [["Pair", "Baskets", "Adjusted lift" if checked else "Lift"]]
    for pair in pairs:
        doubt = " (could be chance)" * (checked and pair.could_be_chance)
        names = f"{pair.one} and {pair.other}{doubt}"
        rows.append([names, f"{pair.support_count:,}", _times(pair.lift)])
    return rows


def _times(lift: float) -> str:
    return f"{lift:,.{2 if lift < 1.1 else 1 if lift < 100 else 0}f}×"


def _wrapped(name: str) -> str:
    return "<br>".join(map(_escaped, textwrap.wrap(name, 22, max_lines=5, placeholder="…")))


def _escaped(text: str) -> str:
    """Plotly reads tags, entities and $mathematics$ in its text."""
    return re.sub(r"[&<>$]", lambda sign: f"&#{ord(sign[0])};", text)
