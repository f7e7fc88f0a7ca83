// The four charts. Each takes the data to show; those with items take `pick`, to call on a click.
const ACCENT = "#1b5e9e";
const GRID = "#e8ecf0";
const GROUP_COLOURS = ["#1b5e9e", "#d9792b", "#2f9272", "#a2529b", "#c9a227", "#4aa3c9", "#c4504f", "#6b5fb5"];

function plot(id, traces, layout, pick) {
  const box = $(id);
  Plotly.purge(box);
  box.classList.toggle("empty", !traces);
  box.textContent = traces ? "" : "Nothing to show here.";
  if (!traces) return;
  const shared = {
    font: { family: getComputedStyle(box).fontFamily, size: 12, color: "#1c2733" },
    margin: { l: 8, r: 8, t: 8, b: 8 },
    hovermode: "closest",
    hoverlabel: { bgcolor: "white", bordercolor: "#c3ccd6", font: { color: "#1c2733" }, align: "left" },
    showlegend: false,
  };
  Plotly.newPlot(box, traces, { ...shared, ...layout }, { displayModeBar: false, responsive: true });
  if (pick) box.on("plotly_click", (event) => pick(event.points[0]));
}

// The pairs that hold the most extra baskets, as far as they keep within `most` items.
function strongest(pairs, most) {
  const items = new Set();
  const kept = [];
  for (const pair of pairs.filter((each) => each.lift > 1).sort(descending((each) => each.extra))) {
    if (new Set([...items, ...pair.items]).size > most) continue;
    if (kept.length && items.size >= most && pair.extra < kept[0].extra / 5) break;
    pair.items.forEach((item) => items.add(item));
    kept.push(pair);
  }
  return kept.slice(0, 1.6 * most);
}

// The items in groups. Pairs with the highest lift merge their groups first, up to a size.
function grouped(pairs, largest = 7) {
  const groups = new Map(pairs.flatMap((pair) => pair.items).map((item) => [item, [item]]));
  for (const pair of [...pairs].sort(descending((each) => each.lift))) {
    const [a, b] = pair.items.map((item) => groups.get(item));
    if (a === b || a.length + b.length > largest) continue;
    a.push(...b);
    b.forEach((item) => groups.set(item, a));
  }
  return [...new Set(groups.values())].sort(descending((group) => group.length));
}

// Items stand on two arcs, one to a row and next to their group, so that no names can overlap.
function drawNetwork(pairs, picked, pick) {
  const isWordy = (pair) => pair.items.some((item) => item.length > 19); // those take two lines
  const edges = strongest(pairs, picked === null ? (pairs.slice(0, 30).filter(isWordy).length > 15 ? 24 : 30) : 19);
  if (!edges.length) return plot("network");
  const groups = grouped(edges.filter((edge) => !edge.items.includes(picked))).filter((group) => group.length > 1);
  const all = new Set([...groups.flat(), ...edges.flatMap((edge) => edge.items)]);
  const around = [...all].filter((item) => item !== picked);
  const groupOf = (item) => groups.findIndex((group) => group.includes(item));
  const [turn] = [...around.keys()] // where the left arc begins: near the middle, between two groups
    .filter((n) => n === 0 || groupOf(around[n]) < 0 || groupOf(around[n]) !== groupOf(around[n - 1]))
    .sort(descending((n) => -Math.abs(2 * n - around.length)));
  const places = new Map(around.map((item, n) => {
    const [side, row, rows] = n < turn ? [1, n, turn] : [-1, n - turn, around.length - turn];
    const y = (side * (rows - 1 - 2 * row)) / Math.max(rows, 4);
    return [item, { x: side * Math.sqrt(1 - 0.8 * y * y), y }];
  }));
  if (picked !== null) places.set(picked, { x: 0, y: 0 });
  const colour = (item) => (item === picked ? "#1c2733" : GROUP_COLOURS[groupOf(item) % GROUP_COLOURS.length] ?? "#8e9dac");
  const most = Math.max(...edges.map((edge) => edge.count));
  const shapes = edges.map((edge) => {
    const [a, b] = edge.items.map((item) => places.get(item));
    const [first, second] = edge.items.map(groupOf);
    const pull = edge.items.includes(picked) ? 0.5 : Math.max(0.1, 0.36 - 0.4 * Math.hypot(a.x - b.x, a.y - b.y));
    const bend = [(a.x + b.x) * pull, (a.y + b.y) * Math.max(pull, 0.45)];
    const color = first === second && first >= 0 ? colour(edge.items[0]) : "#8e9dac";
    const path = `M${a.x},${a.y} Q${bend} ${b.x},${b.y}`;
    return { type: "path", path, layer: "below", opacity: 0.55, line: { color, width: 0.6 + (4 * edge.count) / most } };
  });
  const items = [...places.keys()];
  const partners = (item) => edges.filter((edge) => edge.items.includes(item)).slice(0, 6).map((edge) =>
    `with ${escaped(edge.items.find((other) => other !== item))}: ${counted(edge.count, "basket")}, lift ${times(edge.lift)}`);
  const hidden = { visible: false, fixedrange: true };
  plot("network", [{
    mode: "markers+text",
    x: items.map((item) => places.get(item).x),
    y: items.map((item) => places.get(item).y),
    text: items.map((item) => (item === picked ? "" : wrapped(item, 19))),
    textposition: items.map((item) => (places.get(item).x > 0 ? "middle right" : "middle left")),
    textfont: { size: items.some((item) => item.length > 19) ? 10 : 12 },
    hovertext: items.map((item) => [`<b>${escaped(item)}</b>`, ...partners(item)].join("<br>")),
    hoverinfo: "text",
    cliponaxis: false,
    marker: { size: items.map((item) => (item === picked ? 22 : 13)), color: items.map(colour), opacity: 1, line: { color: "white", width: 1.5 } },
  }], { shapes, hoverdistance: 80, xaxis: { ...hidden, range: [-2, 2] }, yaxis: { ...hidden, range: [-1.02, 1.02] } },
  (point) => pick(items[point.pointIndex]));
}

function drawHeatmap(pairs, allPairs, pick) {
  const items = grouped(strongest(pairs, 18)).flat();
  if (!items.length) return plot("heatmap");
  const cells = items.map(() => items.map(() => null));
  for (const pair of allPairs) {
    const [a, b] = pair.items.map((item) => items.indexOf(item));
    if (a >= 0 && b >= 0) cells[a][b] = cells[b][a] = pair;
  }
  const each = (read) => cells.map((row) => row.map((pair) => pair && read(pair)));
  const top = Math.max(1, ...each((pair) => Math.log2(pair.lift)).flat());
  const steps = [0.5, 1, 2, 5, 10, 20, 50, 100, 500];
  const axis = (width) => ({
    tickvals: items.map((_, n) => n), ticktext: items.map((item) => shortened(item, width)), tickfont: { size: 10.5 },
    ticks: "", showgrid: false, zeroline: false, automargin: true, fixedrange: true,
  });
  plot("heatmap", [{
    type: "heatmap",
    z: each((pair) => Math.log2(pair.lift)),
    text: each((pair) => `${pair.items.map(escaped).join("<br>and ")}<br>${counted(pair.count, "basket")}, lift ${times(pair.lift)}`),
    hoverinfo: "text", hoverongaps: false, xgap: 1, ygap: 1, zmin: -1, zmax: top,
    colorscale: [[0, "#e9a15f"], [1 / (1 + top), "#eef1f4"], [(1 + top / 2) / (1 + top), "#7fb2dc"], [1, "#123f6d"]],
    colorbar: { thickness: 10, outlinewidth: 0, tickvals: steps.map(Math.log2), ticktext: steps.map((step) => step + "×") },
  }], { xaxis: { ...axis(24), tickangle: -55 }, yaxis: { ...axis(26), autorange: "reversed" } },
  (point) => pick(items[point.y]));
}

function drawScatter(rules) {
  if (!rules.length) return plot("scatter");
  const dots = [...rules].sort(descending((rule) => -rule.lift));
  const axis = (text) => ({ title: { text, standoff: 8 }, ticksuffix: "%", gridcolor: GRID, zeroline: false, automargin: true });
  const supports = dots.map((rule) => 100 * rule.support);
  const ticks = [1e-4, 1e-3, 0.01, 0.1, 1, 10, 100].flatMap((tens) => [tens, 2 * tens, 5 * tens]);
  const spread = Math.max(...supports) > 6 * Math.min(...supports);
  plot("scatter", [{
    mode: "markers",
    x: supports,
    y: dots.map((rule) => 100 * rule.confidence),
    text: dots.map((rule) => `${rule.left.map(escaped).join(" + ")}<br>→ ${rule.right.map(escaped).join(" + ")}<br>`
      + `${counted(rule.count, "basket")}, confidence ${percent(rule.confidence)}, lift ${times(rule.lift)}`),
    hoverinfo: "text",
    marker: {
      size: dots.length > 500 ? 5 : 9, opacity: 0.8, color: dots.map((rule) => rule.lift),
      cmin: dots[0].lift, cmax: dots[Math.floor(0.98 * dots.length)].lift, // a few outliers would pale the rest
      colorscale: [[0, "#b9d6ee"], [0.5, "#3f88c5"], [1, "#0e2c4d"]],
      colorbar: { title: { text: "Lift" }, thickness: 10, outlinewidth: 0, ticksuffix: "×" },
    },
  }], { xaxis: { ...axis("Support"), ...(spread && { type: "log", tickvals: ticks, ticktext: ticks.map((tick) => percent(tick / 100)) }) }, yaxis: axis("Confidence") });
}

function drawFunnel(levels) {
  if (!levels.length) return plot("funnel");
  const stages = [["Candidates", "#c9d6e3"], ["Left after pruning", "#7fb2dc"], ["Frequent", ACCENT]];
  const most = Math.max(10, ...levels.map((level) => level[1]));
  plot("funnel", stages.map(([name, color], n) => ({
    type: "bar", orientation: "h", name, marker: { color },
    y: levels.map((level) => counted(level[0], "item")),
    x: levels.map((level) => Math.log10(1 + level[n + 1])),
    text: levels.map((level) => decimal(level[n + 1])),
    textposition: levels.length > 9 ? "none" : "outside", constraintext: "none", textfont: { size: 11 }, hoverinfo: "text+name",
  })), {
    showlegend: true, legend: { orientation: "h", y: 1.1 }, bargap: 0.15,
    xaxis: { title: { text: "Sets of items (logarithmic scale)" }, range: [0, 1.2 * Math.log10(most)], showticklabels: false, showgrid: false, automargin: true, fixedrange: true },
    yaxis: { autorange: "reversed", automargin: true, fixedrange: true, ticksuffix: " " },
  });
}
