// Tables of rows that can be extended, copied and downloaded.
// A column has a heading, a row's plain `value` for files and sorting, and its `cell` for the page.
const itemColumn = (heading, items, between = " + ") =>
  ({ heading, isText: true, value: (row) => joined(items(row), between), cell: (row) => itemButtons(items(row), between) });
const textColumn = (heading, value, kind) =>
  ({ heading, isText: true, value, cell: (row) => (value(row) ? [kind ? tag(value(row), kind(row)) : value(row)] : []) });
const figureColumn = (heading, key, format = decimal) =>
  ({ heading, key, value: (row) => row[key] ?? null, cell: (row) => [(row[key] ?? null) === null ? "–" : format(row[key])] });

// Text that a spreadsheet would run as a formula gets a leading apostrophe, as in every saved file.
function delimited(columns, rows, delimiter) {
  const formula = new RegExp(data.formula);
  const field = (value) => {
    if (typeof value !== "string") return value === null ? "" : Number.isInteger(value) ? value : Number(value.toPrecision(10));
    const text = value.replace(formula, "'$1");
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const lines = [columns.map((column) => column.heading), ...rows.map((row) => columns.map((column) => column.value(row)))];
  return lines.map((line) => line.map(field).join(delimiter) + "\r\n").join("");
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" })); // the mark tells Excel of UTF-8
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Puts a table at the end of a section, and returns the function that fills it.
function tableIn(id, noun, firstRows) {
  const table = element("table", { class: "rows", "aria-labelledby": id + "-title" }, element("thead", {}), element("tbody", {}));
  const status = element("span", { class: "hint count", role: "status" });
  let [columns, rows, shown] = [[], [], 0];
  const lengthen = (count) => {
    table.tBodies[0].append(...rows.slice(shown, shown + count).map((row) => element("tr", {}, ...columns.map((column) =>
      element("td", { class: column.isText ? "text" : "figure", "data-heading": column.heading }, ...column.cell(row))))));
    shown = Math.min(rows.length, shown + count);
    status.textContent = rows.length ? `${decimal(shown)} of ${counted(rows.length, noun)}` : `No ${noun} to show.`;
    more.hidden = shown === rows.length;
  };
  const showMore = () => {
    const next = shown;
    lengthen(50);
    table.tBodies[0].rows[next].querySelector("button").focus();
  };
  // A file says which segment it is of.
  const inFile = (delimiter) => {
    const named = data.by && (data.analyses[id]?.follows ?? true);
    return delimited([...(named ? [textColumn(data.by, () => state.segment.name)] : []), ...columns], rows, delimiter);
  };
  const copyRows = async () => {
    try {
      await navigator.clipboard.writeText(inFile("\t"));
      status.textContent = `Copied ${counted(rows.length, noun)}.`;
    } catch {
      status.textContent = "This browser does not allow copying. Download the rows instead.";
    }
  };
  const more = element("button", { class: "more", onclick: showMore }, "Show more");
  const copy = element("button", { class: "copy", onclick: copyRows }, "Copy");
  const save = element("button", { class: "save", onclick: () => download(id + ".csv", inFile(",")) }, "Download CSV");
  $(id).append(table, element("div", { class: "tools" }, status, more, copy, save));

  return (newColumns, newRows, heading = (column) => element("th", { scope: "col" }, column.heading)) => {
    [columns, rows, shown] = [newColumns, newRows, 0];
    table.hidden = copy.hidden = save.hidden = !rows.length;
    table.tHead.replaceChildren(element("tr", {}, ...columns.map((column) => {
      const cell = heading(column);
      cell.className = column.isText ? "text" : "figure";
      return cell;
    })));
    table.tBodies[0].replaceChildren();
    lengthen(firstRows);
  };
}
