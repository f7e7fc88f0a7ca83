// The findings, and the table of all rules with its filters.
const VERDICTS = new Map([[false, "beats chance"], [true, "could be chance"], [null, ""]]);
const verdictKind = (rule) => (rule.chance ? "doubt" : "real");

function measured([left, right, ab, a, b, adjusted = null, customers = null, chance = null, value = null], segment) {
  const n = segment.baskets;
  const plain = { baskets: ab, support: ab / n, confidence: ab / a, usual: b / n, lift: (ab * n) / (a * b) };
  const extra = ab - ab / (adjusted ?? plain.lift);
  return { left, right, ...plain, adjusted, customers, chance, value, extra };
}

const rulesOf = (segment) => (segment.measured ??= segment.rules.map((row) => measured(row, segment)));

function showFindings() {
  const { segment, item } = state;
  const rules = (item === null ? segment.best : segment.bestOf[item] ?? []).map((row) => measured(row, segment));
  const about = item === null ? "" : " for " + nameOf(item);
  const allChance = data.checked && rules.every((rule) => rule.chance);
  const tooFew = rules.every((rule) => rule.baskets < data.tooFew);
  $("findings-title").textContent = !rules.length ? `No rule${about} stands out`
    : allChance ? `No rule${about} beats chance` : (data.checked ? "Findings" : "Best rules") + about;
  $("findings-note").textContent = !rules.length ? ""
    : !data.checked ? "These rules were not checked for basket size, which alone can give a high lift."
    : allChance ? (tooFew ? "The baskets are too few to judge. " : "") + "These come closest."
    : "Big baskets hold more of everything, so each rule is compared with baskets of the same size.";
  $("best").replaceChildren(...rules.map((rule) => element("li", {},
    element("h3", {}, ...itemButtons(rule.left), element("span", { class: "then" }, joint("→"), ...itemButtons(rule.right))),
    element("p", { class: "headline" }, strong(times(rule.adjusted ?? rule.lift)), rule.adjusted ? " adjusted lift" : " lift",
      rule.adjusted ? tag(VERDICTS.get(rule.chance), verdictKind(rule)) : tag("not checked for basket size", "doubt")),
    element("p", {}, strong(percent(rule.confidence)),
      ` of baskets with ${joined(rule.left, " and ")} also hold ${joined(rule.right)}, against ${percent(rule.usual)} of all.`),
    element("p", { class: "evidence" }, `Seen in ${counted(rule.baskets, "basket")}${rule.customers ? " of " + counted(rule.customers, "customer") : ""}`))));
}

const hasFigure = (place) => data.segments.some((segment) => segment.rules.some((row) => (row[place] ?? null) !== null));
const RULE_COLUMNS = [
  { ...itemColumn("Baskets with", (rule) => rule.left), key: "left" },
  { ...itemColumn("Also hold", (rule) => rule.right), key: "right" },
  figureColumn("Baskets", "baskets"),
  hasFigure(6) && figureColumn("Customers", "customers"),
  figureColumn("Support", "support", percent),
  figureColumn("Confidence", "confidence", percent),
  figureColumn("Lift", "lift", times),
  hasFigure(5) && figureColumn("Adjusted lift", "adjusted", times),
  data.value && figureColumn("Value", "value"),
  data.checked && { ...textColumn("Check", (rule) => VERDICTS.get(rule.chance), verdictKind), key: "chance" },
].filter(Boolean);
const fillRules = tableIn("rules", "rule", 10);

function sorted(rules, column) {
  if (!column) { // the findings first, and among equals those that gain the most baskets
    const place = (rule) => (rule.chance === false ? 0 : rule.chance ? 1 : 2);
    return rules.sort((a, b) => place(a) - place(b) || b.extra - a.extra);
  }
  const compare = column.isText ? new Intl.Collator().compare : (a, b) => a - b;
  const isEmpty = (value) => value === null || value === "";
  return rules.map((rule) => [column.value(rule), rule])
    .sort(([a], [b]) => isEmpty(a) - isEmpty(b) || compare(a, b) * (state.ascending ? 1 : -1))
    .map(([, rule]) => rule);
}

function sortBy(key) {
  const column = RULE_COLUMNS.find((each) => each.key === key);
  go({ sort: key, ascending: key === state.sort ? !state.ascending : column?.isText });
}

function showRules() {
  const { segment, item } = state;
  const words = wordsOf(state.search);
  const holds = (rule, test) => rule.left.some(test) || rule.right.some(test);
  const column = RULE_COLUMNS.find((each) => each.key === state.sort);
  const rules = sorted(rulesOf(segment).filter((rule) =>
    100 * rule.confidence >= state.confidence - 1e-9 && rule.lift >= state.lift && rule.baskets >= state.baskets
    && (!state.real || rule.chance === false)
    && (item === null || holds(rule, (each) => each === item))
    && words.every((word) => holds(rule, (each) => PLAIN[each].includes(word)))), column);
  $("rules-title").textContent = item === null ? "All rules" : "Rules with " + nameOf(item);
  $("sort").value = column?.key ?? "";
  const complete = Math.ceil(100 * segment.completeAbove);
  $("rules-note").textContent = segment.completeAbove === null ? ""
    : `To stay small, this page holds ${decimal(segment.rules.length)} of the ${decimal(segment.ruleCount)} rules`
      + (complete < 100 ? `, with every one whose confidence is above ${complete}%.` : ". Even some of the most confident are left out.");
  fillRules(RULE_COLUMNS, rules, (each) => element("th",
    { scope: "col", ...(each === column && { "aria-sort": state.ascending ? "ascending" : "descending" }) },
    element("button", { onclick: () => sortBy(each.key) }, each.heading)));
  drawRules(rules);
}
