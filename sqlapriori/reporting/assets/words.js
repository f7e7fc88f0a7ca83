// The page's data, and figures and names as text. A name enters the page only as a text node.
const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const nameOf = (item) => data.names[item];
const joined = (items, joint = " + ") => items.map(nameOf).join(joint);
const decimal = (value, digits = 0) =>
  value.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });
const counted = (count, noun) => decimal(count) + " " + noun + (count === 1 ? "" : "s");
const percent = (share) => (share ? (100 * share).toPrecision(share < 0.995 ? 2 : 3) : 0) + "%";
const times = (lift) => decimal(lift, lift < 1.1 ? 2 : lift < 100 ? 1 : 0) + "×";

function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) made[name] = value;
    else made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

const strong = (text) => element("strong", {}, text);
const tag = (text, kind) => element("span", { class: "tag " + kind }, text);
const joint = (text) => element("span", { class: "joint" }, text);
const itemButtons = (items, between = " + ") =>
  items.flatMap((item, n) => [
    ...(n ? [joint(between)] : []),
    element("button", { class: "item", onclick: () => showItem(item) }, nameOf(item)),
  ]);
