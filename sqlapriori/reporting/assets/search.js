// Finds items by any of their words, in any order, whatever the case, accents and spaces.
const wordsOf = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().split(/\s+/).filter(Boolean);
const WORDS = data.names.map(wordsOf);
const PLAIN = WORDS.map((words) => words.join(" "));
const MOST_MATCHES = 8;

// Best first: the name itself, then whole words, then their beginnings. Among equals, the best seller.
function matches(text) {
  const typed = wordsOf(text);
  const fit = (item) => {
    const own = WORDS[item];
    const whole = typed.filter((word) => own.includes(word)).length;
    const begun = typed.filter((word) => own.some((each) => each.startsWith(word))).length;
    const same = (nameOf(item) === text) + (PLAIN[item] === typed.join(" ")) + (whole === own.length && whole === typed.length);
    return (3 * same + 1) * typed.length + whole + begun;
  };
  return [...data.names.keys()]
    .filter((item) => typed.every((word) => PLAIN[item].includes(word)))
    .map((item) => [fit(item), item])
    .sort((a, b) => b[0] - a[0] || a[1] - b[1]) // items are numbered from the best seller
    .slice(0, MOST_MATCHES)
    .map(([, item]) => item);
}

// A box that lists matches and calls `choose` with one. Left alone, it goes back to `settled()`.
function itemBox(input, settled, choose) {
  const list = element("ul", { id: input.id + "-matches", role: "listbox", hidden: "", "aria-label": "Matching items", tabindex: -1 });
  const missing = element("p", { class: "missing", role: "status" });
  let [found, active] = [[], 0];
  const show = (items, note = "") => {
    found = items;
    list.hidden = !items.length;
    missing.textContent = note;
    input.setAttribute("aria-expanded", !list.hidden);
    input.setAttribute("aria-activedescendant", items.length ? `${list.id}-${active}` : "");
    list.replaceChildren(...items.map((item, n) =>
      element("li", { id: `${list.id}-${n}`, role: "option", "aria-selected": n === active, onclick: () => take(item) }, nameOf(item))));
  };
  const close = () => {
    input.value = settled();
    show([]);
  };
  const take = (item) => {
    choose(item);
    close();
  };
  const search = () => {
    active = 0;
    const items = matches(input.value);
    show(items, items.length ? "" : "No item in this report has such a name.");
  };
  input.setAttribute("aria-controls", list.id);
  input.after(list, missing);
  list.onmousedown = (event) => event.preventDefault(); // which would take the focus
  input.oninput = () => (input.value.trim() ? search() : show([]));
  input.onclick = search;
  input.onfocus = () => input.select();
  input.onblur = close;
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (event.isComposing) return;
    if (step !== undefined) {
      event.preventDefault();
      if (!found.length) return search();
      active = (active + step) % found.length;
      show(found);
    } else if (event.key === "Escape") close();
    else if (event.key === "Enter" && (found.length || !input.value.trim())) take(found[active] ?? null);
  };
  return close;
}
