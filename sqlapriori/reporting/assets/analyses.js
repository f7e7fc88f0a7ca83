// The bundles, substitutes and changes that are stored beside the run.
const side = (n) => (row) => row.sides[n];
const bothGroups = (heading, key, format) =>
  [1, 2].map((group) => figureColumn(`${heading}, group ${group}`, `${key}_${group}`, format));
const COUNTS = [figureColumn("Baskets", "support_count"), figureColumn("Expected", "expected_count"), figureColumn("Adjusted lift", "adjusted_lift", times)];
const ANALYSES = {
  bundles: ["bundle", [
    itemColumn("Bundle", side(0)), ...COUNTS,
    figureColumn("Customers", "customers"), figureColumn("Value", "value"), figureColumn("Extra value", "extra_value")]],
  substitutes: ["pair", [
    itemColumn("Either", side(0)), itemColumn("Or", side(1)), ...COUNTS,
    figureColumn("Customers of both", "customers_of_both"), figureColumn("Crossover", "crossover", times)]],
  changes: ["change", [
    itemColumn("Baskets with", side(0)), itemColumn("Also hold", side(1)),
    textColumn("In group 2", (row) => row.change, (row) => (row.change === "stronger" ? "real" : "doubt")),
    ...bothGroups("Confidence", "confidence", percent), ...bothGroups("Lift", "lift", times), ...bothGroups("Baskets", "support_count")]],
};

const ageOf = ({ day }) => (day && day < data.day ? `These were made on ${day}, and are older than the rules.` : "");

// One that is split as the run is follows the chosen segment. Any other says what it is of.
const showAnalyses = Object.entries(ANALYSES).filter(([id]) => id in data.analyses).map(([id, [noun, possible]]) => {
  const { rows, total, follows, apart, by } = data.analyses[id];
  const columns = possible.filter((column) => !column.key || column.key in (rows[0] ?? {}));
  const fill = tableIn(id, noun, 6);
  if (apart) columns.unshift(textColumn(by ?? "Segment", (row) => row.segment));
  return () => {
    const own = rows.filter((row) => !follows || row.segment === state.segment.name);
    $(id + "-note").textContent = [
      ageOf(data.analyses[id]),
      own[0]?.baskets_1 && !apart ? `Group 1 has ${counted(own[0].baskets_1, "basket")}, and group 2 has ${decimal(own[0].baskets_2)}.` : "",
      state.item === null ? "" : `Only those with ${nameOf(state.item)}.`,
      data.by && !follows ? (apart ? "These have segments of their own." : `These are from all baskets, whatever their ${data.by}.`) : "",
      rows.length < total ? `This page holds the first ${decimal(rows.length)} of ${decimal(total)}.` : "",
    ].join(" ").trim();
    fill(columns, own.filter((row) => state.item === null || row.sides.flat().includes(state.item)));
  };
});
