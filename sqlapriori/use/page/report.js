// The page: what is picked, and the parts that follow from it.
const data = JSON.parse($("data").textContent);
const PAGE = 15;
const COLUMNS = [
  { heading: "Baskets with", key: (rule) => rule.left.join(" + "), cell: (rule) => itemButtons(rule.left), isText: true },
  { heading: "Also hold", key: (rule) => rule.right.join(" + "), cell: (rule) => [...itemButtons(rule.right, "right"), ...doubt(rule)], isText: true },
  { heading: "Baskets", key: (rule) => rule.count, cell: (rule) => [decimal(rule.count)] },
  { heading: "Support", key: (rule) => rule.support, cell: (rule) => [percent(rule.support)] },
  { heading: "Confidence", key: (rule) => rule.confidence, cell: (rule) => [percent(rule.confidence)] },
  { heading: "Lift", key: (rule) => rule.lift, cell: (rule) => [times(rule.lift)] },
  { heading: "Adjusted lift", key: (rule) => rule.adjusted ?? 0, cell: (rule) => [rule.adjusted ? times(rule.adjusted) : "not checked"] },
  { heading: "Extra baskets", key: (rule) => rule.extra, cell: (rule) => [decimal(rule.extra)] },
  ...(data.value ? [{ heading: "Value", key: (rule) => rule.value, cell: (rule) => [decimal(rule.value)] }] : []),
];
const state = { segment: null, item: null, cart: [], sort: COLUMNS[7], ascending: false, rows: PAGE };

function withMeasures(segment) {
  const n = segment.baskets;
  const measured = (rule) => {
    const [ab, a, b] = rule.counts;
    const figures = { count: ab, support: ab / n, confidence: ab / a, usual: b / n, lift: (ab * n) / (a * b), extra: ab - (a * b) / n };
    return { ...rule, ...figures, items: [...rule.left, ...rule.right] };
  };
  const [rules, best] = [segment.rules.map(measured), segment.best.map(measured)];
  const pairs = segment.pairs.map(([items, count, lift]) => ({ items, count, lift, extra: count - count / lift }));
  const items = [...new Set([...rules, ...best, ...pairs].flatMap((each) => each.items))].sort((a, b) => a.localeCompare(b));
  const bestOf = new Map(segment.bestOf.map(([item, own]) => [item, own.map(measured)]));
  return { ...segment, rules, best, bestOf, pairs, items };
}

const holdsPicked = (each) => state.item === null || each.items.includes(state.item);
const isPartial = () => state.segment.rules.length < state.segment.ruleCount;
const doubt = (rule) => (rule.chance && rule.lift > 1 ? [element("span", { className: "chance" }, "could be chance")] : []);

function itemButtons(items, className = "") {
  return items.flatMap((item, n) => [
    ...(n ? [element("span", { className: "joint" }, " + ")] : []),
    element("button", { className: "item " + className, onclick: () => pickItem(item) }, item),
  ]);
}

function pickSegment(index) {
  const none = { baskets: 0, itemCount: 0, ruleCount: 0, rules: [], best: [], bestOf: [], pairs: [], levels: [] };
  const segment = (state.segment = withMeasures(data.segments[index] ?? none));
  const where = data.segments.length && data.by ? ` where ${data.by} is ${segment.name}` : "";
  const found = `${counted(segment.ruleCount, "rule")} from ${counted(segment.baskets, "basket")} and ${counted(segment.itemCount, "item")}${where}.`;
  $("overview").textContent = found + (segment.ruleCount ? ` Each stands on at least ${counted(segment.minCount, "basket")}.` : "");
  $("scope").textContent = [
    isPartial() ? `To stay quick, this page holds the best ${decimal(segment.rules.length)} of the ${decimal(segment.ruleCount)} rules.` : "",
    data.segments.length < data.segmentCount ? `It shows ${data.segments.length} of ${counted(data.segmentCount, "segment")}, the largest with rules.` : "",
  ].join(" ");
  $("items").replaceChildren(...segment.items.map((value) => element("option", { value })));
  drawFunnel(segment.levels);
  pickItem(segment.items.includes(state.item) ? state.item : null);
}

function pickItem(item) {
  Object.assign(state, { item, rows: PAGE });
  $("item").value = item ?? "";
  $("clear").hidden = item === null;
  const { pairs, rules, best } = state.segment;
  const own = pairs.filter(holdsPicked);
  const near = new Set(strongest(own, 19).flatMap((pair) => pair.items));
  setCart(item !== null ? [item] : best[0]?.left ?? []);
  showBest();
  showRules();
  drawNetwork(item === null ? pairs : [...own, ...strongest(pairs.filter((pair) => !own.includes(pair) && pair.items.every((each) => near.has(each))), 8)], item, pickItem);
  drawHeatmap(own, pairs, pickItem);
  drawScatter(rules.filter(holdsPicked));
}

function showBest() {
  const rules = state.item === null ? state.segment.best : state.segment.bestOf.get(state.item) ?? [];
  const about = state.item === null ? "" : " for " + state.item;
  const strong = (text) => element("strong", {}, text);
  $("best-title").textContent = !rules.length ? `No rule${about} shows a link between items`
    : rules[0].chance ? `No rule${about} beats chance. These come closest` : "Best rules" + about;
  $("best").replaceChildren(...rules.map((rule) => element("li", {},
    element("h3", {}, ...itemButtons(rule.left), " ",
      element("span", { className: "then" }, element("span", { className: "joint" }, "→"), ...itemButtons(rule.right, "right"))),
    element("p", {},
      strong(percent(rule.confidence)), ` of baskets with ${rule.left.join(" and ")} also hold ${rule.right[0].trim()}: `,
      strong(times(rule.lift)), ` the usual ${percent(rule.usual)}`,
      rule.adjusted ? `, and ${times(rule.adjusted)} that of baskets of the same size` : " (not checked for basket size)",
      `. Seen in ${counted(rule.count, "basket")}${rule.customers ? " of " + counted(rule.customers, "customer") : ""}.`, ...doubt(rule)))));
}

function showRules() {
  const words = $("search").value.toLowerCase().split(/\s+/);
  const found = (rule) => words.every((word) => rule.items.some((item) => item.toLowerCase().includes(word)));
  const { key, isText } = state.sort;
  const order = (a, b) => (isText ? key(a).localeCompare(key(b)) : key(a) - key(b)) * (state.ascending ? 1 : -1);
  const rules = state.segment.rules.filter((rule) => holdsPicked(rule) && found(rule)).sort(order);
  $("shown").textContent = `${decimal(Math.min(state.rows, rules.length))} of ${counted(rules.length, "rule")}`;
  $("more").hidden = rules.length <= state.rows;
  COLUMNS.forEach((column, n) => {
    $("rules").tHead.rows[0].cells[n].ariaSort = column !== state.sort ? null : state.ascending ? "ascending" : "descending";
  });
  $("rules").tBodies[0].replaceChildren(...rules.slice(0, state.rows).map((rule) =>
    element("tr", {}, ...COLUMNS.map((column) => element("td", {}, ...column.cell(rule))))));
}

function sortBy(column) {
  Object.assign(state, { sort: column, ascending: column === state.sort ? !state.ascending : Boolean(column.isText) });
  showRules();
}

// The rules come in the order in which `recommend` ranks them, so an item's first is its best.
function setCart(items) {
  const cart = (state.cart = [...new Set(items)]);
  const offers = new Map();
  for (const rule of state.segment.rules) {
    const [item] = rule.right;
    if (rule.suggests && !cart.includes(item) && !offers.has(item) && rule.left.every((each) => cart.includes(each))) offers.set(item, rule);
  }
  $("cart").replaceChildren(...cart.map((item) =>
    element("button", { title: "Take out", onclick: () => setCart(cart.filter((other) => other !== item)) }, item + " ×")));
  $("suggestions").replaceChildren(...[...offers].slice(0, 6).map(([item, rule]) => element("li", {},
    element("div", {},
      element("button", { className: "item right", title: "Add to the cart", onclick: () => setCart([...cart, item]) }, item), ...doubt(rule),
      element("p", { className: "hint" }, `because of ${rule.left.join(" + ")}; lift ${times(rule.lift)}`)),
    element("span", { className: "meter", style: "--share: " + 100 * rule.confidence + "%" }),
    element("strong", { title: "Confidence" }, percent(rule.confidence)))));
  $("cart-note").textContent = [
    cart.length && !offers.size ? "No rule suggests anything for this cart." : "",
    isPartial() ? "Only the rules in this page are used." : "",
  ].join(" ");
}

// Calls `act` with the item that is chosen from the list, or named in part before Enter.
function onItem(input, act) {
  input.oninput = (event) => {
    const isTyping = event.inputType && event.inputType !== "insertReplacementText";
    if (!isTyping && state.segment.items.includes(input.value)) act(input.value);
  };
  input.onkeydown = (event) => {
    const { items } = state.segment;
    const typed = input.value.toLowerCase();
    input.setCustomValidity("");
    if (event.key !== "Enter") return;
    const tests = [(item) => item === input.value, (item) => item.toLowerCase() === typed, (item) => item.toLowerCase().includes(typed)];
    const item = typed ? tests.map((test) => items.find(test)).find((each) => each !== undefined) : null;
    if (item !== undefined) return act(item);
    input.setCustomValidity("No rule in this page has such an item.");
    input.reportValidity();
  };
}

$("rules").tHead.rows[0].append(...COLUMNS.map((column) =>
  element("th", {}, element("button", { onclick: () => sortBy(column) }, column.heading))));
if (data.by) {
  $("segment").append(...data.segments.map((segment, value) => element("option", { value }, segment.name)));
  $("segment").onchange = () => pickSegment($("segment").value);
}
onItem($("item"), pickItem);
onItem($("cart-item"), (item) => {
  $("cart-item").value = "";
  if (item !== null) setCart([...state.cart, item]);
});
$("clear").onclick = () => pickItem(null);
$("search").oninput = showRules;
$("more").onclick = () => {
  state.rows += 100;
  showRules();
};
pickSegment(0);
