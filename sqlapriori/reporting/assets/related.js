// What goes with each product, from the stored lists.
const related = data.analyses.related;
const FIRST_OTHERS = 4;

// The lists of the chosen segment: {count, products}. They may be of all baskets, or have segments of their own.
function chosenLists() {
  const name = related.follows ? state.segment.name : state.lists;
  const found = related.segments.find((each) => each.name === name) ?? (related.follows ? null : related.segments[0]);
  if (found) {
    found.byItem ??= new Map(found.products.map(([item, turn, popularity, list]) => [item, { item, turn, popularity, list }]));
  }
  return found;
}

const linkOf = ([other, score, baskets = null, confidence = null, adjusted = null], n) =>
  ({ rank: n + 1, other, score, baskets: baskets || null, confidence, adjusted, basis: baskets ? "item" : baskets === 0 ? "category" : "popular" });
const BASES = { item: "bought together", category: "suits its category", popular: "best seller" };
const fillRelated = related && tableIn("related", "row", 6);

function showRelated() {
  const lists = chosenLists();
  const listed = [...(lists?.byItem.values() ?? [])].filter((product) => product.list);
  const { item } = state;
  if ($("lists")) $("lists").selectedIndex = related.segments.indexOf(lists);
  $("related-title").textContent = "What goes with " + (item === null ? "each product" : nameOf(item));
  $("related-note").textContent = [
    ageOf(related),
    data.by && !related.follows && !$("lists") ? `These are from all baskets, whatever their ${data.by}.` : "",
    lists && listed.length < lists.count ? `This page has the lists of the ${decimal(listed.length)} best sellers among ${counted(lists.count, "product")}.` : "",
  ].join(" ").trim();
  const split = $("lists") ? [textColumn(related.by ?? "Segment", () => lists.name)] : [];
  if (item === null) {
    const others = (product) => product.list.slice(0, FIRST_OTHERS).map(([other]) => other);
    return fillRelated([...split, itemColumn("Product", (product) => [product.item]), itemColumn("Show beside it", others, " · ")], listed);
  }
  fillRelated([
    ...split, itemColumn("Show beside it", (link) => [link.other]), textColumn("Why", (link) => BASES[link.basis]),
    figureColumn("Baskets", "baskets"), figureColumn("Confidence", "confidence", percent), figureColumn("Adjusted lift", "adjusted", times),
  ], lists?.byItem.get(item)?.list?.map(linkOf) ?? []);
}
