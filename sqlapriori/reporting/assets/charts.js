// Draws the figures that charts.py defines, each with its caption and the same in words.
const escaped = (text) => text.replace(/[&<>$]/g, (sign) => "&#" + sign.charCodeAt(0) + ";");

function draw(id, chart) {
  const [box, words] = [$(id), $(id + "-words")];
  $(id + "-title").textContent = chart.title;
  $(id + "-caption").textContent = chart.caption;
  box.hidden = !chart.data.length;
  box.style.height = chart.layout.height + "px";
  box.rows = chart.items.map((name) => NUMBERS.get(name));
  if (words) {
    const [headings = [], ...rows] = chart.table;
    const line = (cells, kind) => element("tr", {}, ...cells.map((cell, n) => element(kind, { class: n ? "figure" : "text" }, cell)));
    words.hidden = !rows.length;
    words.lastElementChild.replaceChildren(line(headings, "th"), ...rows.map((row) => line(row, "td")));
  }
  Plotly.purge(box);
  if (box.hidden) return;
  Plotly.newPlot(box, structuredClone(chart.data), structuredClone(chart.layout), { displayModeBar: false, responsive: true, doubleClick: false });
  box.on("plotly_afterplot", () => markItem(box));
}

function drawRules(rules) {
  const dots = rules.slice(0, data.scatter.most);
  const traces = data.scatter.data.map((trace) => {
    const own = dots.filter((rule) => rule.chance === trace.meta);
    const text = own.map((rule) => `${escaped(joined(rule.left))}<br>→ ${escaped(joined(rule.right))}`);
    return { ...trace, x: own.map((rule) => rule.support), y: own.map((rule) => rule.confidence), text };
  });
  draw("scatter", dots.length ? { ...data.scatter, data: traces } : { ...data.scatter, data: [], caption: "No rule to show." });
}

const rowLabels = (box) => [...box.querySelectorAll(".ytick text")];

function markItem(box) {
  rowLabels(box).forEach((label, row) => label.classList.toggle("picked", box.rows[row] === state.item));
}

// A click anywhere on an item's row picks it. Plotly would give the nearest point, perhaps a neighbour's.
function pickRow({ currentTarget: box, clientY }) {
  const plot = box.querySelector(".nsewdrag").getBoundingClientRect();
  const item = box.rows[Math.floor((box.rows.length * (clientY - plot.top)) / plot.height)];
  if (item !== undefined) showItem(item);
}
