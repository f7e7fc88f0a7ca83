// Brings the page in line with the address, and wires up its controls.
const NO_SEGMENT = { baskets: 0, itemCount: 0, ruleCount: 0, rules: [], best: [], bestOf: {}, charts: {}, completeAbove: null };
let state = {};

function render() {
  const before = state;
  state = readAddress();
  const changed = (...keys) => keys.some((key) => (key === "cart" ? String(before.cart) !== String(state.cart) : before[key] !== state[key]));
  keepingFocus(() => {
    showControls();
    if (changed("segment")) showSegment();
    if (changed("segment", "item")) {
      showFindings();
      showAnalyses.forEach((show) => show());
      [$("network"), $("heatmap")].forEach(markItem);
    }
    if (related && changed("segment", "lists", "item")) showRelated();
    if (changed("segment", "lists", "item", "cart")) showCart();
    if (changed("segment", "item", "search", "real", "sort", "ascending", ...BOUNDS)) showRules();
  });
}

// If the button with the focus is replaced, the focus goes to the one in its place, or else the nearest.
function keepingFocus(act) {
  const section = document.activeElement.closest("section");
  const controls = () => [...section.querySelectorAll("button, input")].filter((each) => each.offsetParent);
  const place = section && controls().indexOf(document.activeElement);
  act();
  if (section && !section.contains(document.activeElement)) {
    (controls()[place] ?? controls().at(-1) ?? section.querySelector("h2")).focus({ preventScroll: true });
  }
}

function showControls() {
  if (data.by) $("segment").selectedIndex = data.segments.indexOf(state.segment);
  $("clear").hidden = state.item === null;
  $("real").checked = state.real;
  if ($("search").value !== state.search) $("search").value = state.search;
  for (const key of BOUNDS) if (Number($(key).value) !== state[key]) $(key).value = state[key] || "";
  settleItemBox();
}

function showSegment() {
  const { segment } = state;
  const where = data.by && data.segments.length ? `${data.by}: ${segment.name}. ` : "";
  const some = data.segments.length < data.segmentCount ? ` This page has ${data.segments.length} of the ${decimal(data.segmentCount)} segments: the largest with rules.` : "";
  $("overview").textContent = `${where}${counted(segment.ruleCount, "rule")} from ${counted(segment.baskets, "basket")} and ${counted(segment.itemCount, "item")}.`
    + (segment.ruleCount ? ` Each stands on at least ${counted(segment.minCount, "basket")}.` : "") + some;
  for (const [kind, chart] of Object.entries(segment.charts)) draw(kind, chart);
}

function jumpTo(section) {
  section.querySelector("h2").focus({ preventScroll: true });
  section.scrollIntoView();
}

// What is said of an item begins at the top, so the reader is taken there.
function showItem(item) {
  go({ item: nameOf(item) });
  jumpTo($("findings"));
}

const settleItemBox = itemBox($("item"), () => nameOf(state.item) ?? "", (item) => go({ item: nameOf(item) }));
itemBox($("cart-item"), () => "", (item) => item !== null && go({ cart: [...new Set([...state.cart, item])].map(nameOf) }));
const chosenName = (select, segments) => segments[select.selectedIndex].name;
if (data.by) $("segment").onchange = () => go({ segment: chosenName($("segment"), data.segments) });
if ($("lists")) $("lists").onchange = () => go({ lists: chosenName($("lists"), related.segments) });
$("clear").onclick = () => {
  go({ item: null });
  $("item").focus();
};
for (const key of ["search", ...BOUNDS]) $(key).oninput = () => go({ [key]: $(key).value }, true);
for (const key of BOUNDS) $(key).onblur = () => ($(key).value = state[key] || "");
$("real").onchange = () => go({ real: $("real").checked });
$("sort").append(...RULE_COLUMNS.map((column) => element("option", { value: column.key }, column.heading)));
$("sort").onchange = () => sortBy($("sort").value);
$("network").onclick = $("heatmap").onclick = pickRow;
$("contents").append(...[...document.querySelectorAll("[data-short]")].map((section) =>
  element("button", { onclick: () => jumpTo(section) }, section.dataset.short)));
for (const heading of document.querySelectorAll("h2")) heading.tabIndex = -1;
onpopstate = onpageshow = render;
render();
