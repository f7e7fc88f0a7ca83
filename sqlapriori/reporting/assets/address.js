// All that the reader has chosen lives in the address, so Back, Reload and a copied link show the same.
const NUMBERS = new Map(data.names.map((name, item) => [name, item]));
const BOUNDS = ["confidence", "lift", "baskets"];

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const known = (key) => [...new Set(given.getAll(key).map((name) => NUMBERS.get(name)))].filter((item) => item >= 0);
  return {
    segment: data.segments.find((each) => each.name === given.get("segment")) ?? data.segments[0] ?? NO_SEGMENT,
    item: known("item")[0] ?? null,
    lists: given.get("lists"),
    cart: known("cart"),
    search: given.get("search") ?? "",
    real: given.has("real") && data.checked,
    sort: given.get("sort"),
    ascending: given.has("ascending"),
    ...Object.fromEntries(BOUNDS.map((key) => [key, Number(given.get(key)) > 0 ? Number(given.get(key)) : 0])),
  };
}

// A change to null, false or "" clears its key. Typing replaces the step that Back returns to.
function go(changes, isTyping = false) {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const [key, value] of Object.entries(changes)) {
    given.delete(key);
    for (const each of [value].flat()) if (each) given.append(key, each);
  }
  const address = location.href.split("#")[0] + "#" + given; // in full, or a preview's frame refuses it
  if (String(given) !== location.hash.slice(1)) history[isTyping ? "replaceState" : "pushState"](null, "", address);
  render();
}
