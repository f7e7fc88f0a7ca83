// Figures and names as text. Names only ever enter the page as text nodes, or escaped for Plotly.
const $ = (id) => document.getElementById(id);
const decimal = (value, digits = 0) =>
  value.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });
const counted = (count, noun) => decimal(count) + " " + noun + (count === 1 ? "" : "s");
const percent = (share) => Number((100 * share).toPrecision(share < 0.995 ? 2 : 3)) + "%";
const times = (lift) => decimal(lift, lift < 1.1 ? 2 : lift < 100 ? 1 : 0) + "×";
const escaped = (name) => name.replace(/[&<>$]/g, (sign) => "&#" + sign.charCodeAt(0) + ";");
const descending = (key) => (a, b) => key(b) - key(a);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A name on up to two lines for a chart. Names in a range differ at their ends, so those stay.
function wrapped(name, width) {
  const signs = [...name];
  if (signs.length <= width) return escaped(name);
  const space = signs.lastIndexOf(" ", width);
  const cut = space > 2 ? space : width;
  return escaped(signs.slice(0, cut).join("")) + "<br>" + shortened(signs.slice(cut).join("").trim(), width + 1);
}

function shortened(name, width) {
  const signs = [...name];
  const half = Math.floor(width / 2);
  return escaped(signs.length <= width ? name : [...signs.slice(0, half), "…", ...signs.slice(1 - half)].join(""));
}
