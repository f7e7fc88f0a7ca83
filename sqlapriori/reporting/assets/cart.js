// The cart. It gives the answer of `recommend`, or else says that it has none.

// The rules come in the order in which `recommend` ranks them, so an item's first is its best.
function fromRules(segment, cart) {
  if (cart.length > (segment.largestCart ?? Infinity)) return null;
  const best = new Map();
  for (let n = 0; n < segment.suggesting && best.size < data.suggestions; n++) {
    const [left, [item]] = segment.rules[n];
    if (!best.has(item) && !cart.includes(item) && left.every((each) => cart.includes(each))) best.set(item, segment.rules[n]);
  }
  return [...best].map(([item, row]) => {
    const rule = measured(row, segment);
    return { item, why: `In ${percent(rule.confidence)} of baskets with ${joined(rule.left, " and ")}`, chance: rule.chance };
  });
}

// A product scores its popularity, and the links to it from the cart's items.
function fromLists(lists, cart) {
  if (!lists) return null;
  const { byItem, count } = lists;
  const isLeftOut = (item) => (byItem.has(item) ? !byItem.get(item).list : byItem.size < count);
  if (cart.some(isLeftOut)) return null;
  const offers = new Map();
  for (const { item, turn, popularity } of byItem.values()) {
    if (!cart.includes(item)) offers.set(item, { item, turn, score: popularity, strongest: 0, why: "A best seller" });
  }
  for (const { item, list } of cart.flatMap((each) => byItem.get(each) ?? []).sort((a, b) => a.turn - b.turn)) {
    for (const { other, score, basis } of list.map(linkOf)) {
      const offer = offers.get(other);
      if (!offer || score < related.faintest) continue;
      offer.score += score;
      if (score > offer.strongest) Object.assign(offer, { strongest: score, why: (basis === "item" ? "Goes with " : "Suits the category of ") + nameOf(item) });
    }
  }
  return [...offers.values()].sort((a, b) => b.score - a.score || a.turn - b.turn).slice(0, data.suggestions);
}

const suggest = (cart) => (related ? fromLists(chosenLists(), cart) : fromRules(state.segment, cart));

function showCart() {
  const { segment, cart, item } = state;
  const set = (items) => go({ cart: items.map(nameOf) });
  const adder = (each, kind) => element("button", { class: kind, "aria-label": `Add ${nameOf(each)} to the cart`, onclick: () => set([...cart, each]) }, nameOf(each));
  const offers = cart.length ? suggest(cart) : [];
  $("cart-items").replaceChildren(...cart.map((each) =>
    element("button", { class: "chip", "aria-label": `Take ${nameOf(each)} out`, onclick: () => set(cart.filter((other) => other !== each)) }, nameOf(each))));
  $("suggestions").replaceChildren(...(offers ?? []).map((offer) => element("li", {},
    adder(offer.item, "item"), ...(offer.chance ? [tag(VERDICTS.get(true), "doubt")] : []), element("p", { class: "hint" }, offer.why))));
  const examples = cart.length ? [item] : [item, ...segment.best.slice(0, 3).map(([left]) => left[0])];
  const tries = [...new Set(examples)].filter((each) => each !== null && !cart.includes(each));
  $("examples").replaceChildren(...tries.map((each) => adder(each, "example")));
  $("cart-note").textContent = !offers ? "This page cannot answer for this cart: to stay small, it leaves out data that the answer needs."
    : cart.length && !offers.length ? "Nothing is suggested for this cart."
    : cart.length && $("lists") ? `For the segment ${chosenLists().name}, as chosen above.` : "";
}
