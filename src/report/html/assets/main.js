// What is chosen, and what is drawn when that changes. The address keeps it, so that it can be shared.

const PROFILES = {
  controlled: "Every subject is told the same sources and sinks, which measures the engine.",
  native: "Real APIs and only what the vendor ships, which measures coverage.",
  review: "A pull request with a planted flaw, and its clean twin.",
};

const view = { group: null, filter: "All", search: "", rows: [], limit: PAGE_ROWS, open: null };

function remember() {
  const address = new URLSearchParams({ in: view.group.title });
  if (view.open) {
    address.set("pair", DATA.pairs[view.rows[view.open.row][0]].name);
    address.set("subject", view.group.cards[view.open.column].label);
  }
  history.replaceState(null, "", `#${address}`);
}

function showRows() {
  view.rows = matchingRows(view.group, view.filter, view.search);
  view.limit = PAGE_ROWS;
  const filter = (name) =>
    choice("button", name === view.filter, () => {
      view.filter = name;
      showRows();
    }, name);
  fillChoices(byId("filters"), Object.keys(FILTERS).map(filter));
  drawMatrix(view.group, view.rows, view.limit);
}

function showRowsUpTo(row) {
  if (row < view.limit) return;
  view.limit = row + PAGE_ROWS;
  drawMatrix(view.group, view.rows, view.limit);
}

function showGroup(group) {
  view.group = group;
  const choose = (other) => () => {
    showGroup(other);
    remember();
  };
  const tabs = Map.groupBy(DATA.groups, ({ tab }) => tab);
  const tab = ([name, groups]) => {
    const nearest = groups.find(({ language }) => language === group.language) ?? groups[0];
    return choice("button", name === group.tab, choose(nearest), capitalized(name));
  };
  const tile = (other) =>
    choice("button", other === group, choose(other), thumbnail(other), el("span", el("b", other.language), el("small", other.size)));
  fillChoices(byId("profiles"), [...tabs].map(tab));
  fillChoices(byId("languages"), tabs.get(group.tab).map(tile));
  byId("languages").hidden = tabs.get(group.tab).length < 2;
  fill(byId("profile-note"), PROFILES[group.profile], " Whatever ignores the code gets 50% right.");
  fill(byId("scorecards"), scorecards(group));
  fill(byId("templates-title"), "Templates ", el("small", group.title));
  fill(byId("breakdowns"), breakdowns(group));
  showRows();
}

function openCell(row, column) {
  if (!view.rows[row] || !view.group.cards[column]) return;
  const dialog = byId("drilldown");
  const focused = dialog.contains(document.activeElement) ? document.activeElement : null;
  const scrolled = view.open?.row === row ? dialog.querySelector(".pair").scrollTop : 0;
  const next = focused?.id ? `#${focused.id}` : focused?.hasAttribute("aria-pressed") ? '[aria-pressed="true"]' : ".pair";
  view.open = { row, column };
  drawDrilldown({ group: view.group, row: view.rows[row], column, position: row, count: view.rows.length, go });
  if (!dialog.open) dialog.showModal();
  dialog.querySelector(".pair").scrollTop = scrolled;
  dialog.querySelector(next).focus({ preventScroll: true });
  remember();
}

const go = (rows, columns) => openCell(view.open.row + rows, view.open.column + columns);

function wireDrilldown() {
  const dialog = byId("drilldown");
  dialog.addEventListener("close", () => {
    if (dialog.open || !view.open) return;
    const { row, column } = view.open;
    view.open = null;
    showRowsUpTo(row);
    matrixButton(row, column)?.focus();
    remember();
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    const step = { j: [1, 0], k: [-1, 0], h: [0, -1], l: [0, 1] }[event.key.toLowerCase()];
    if (step && !event.ctrlKey && !event.metaKey && !event.altKey) go(...step);
  });
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const named = DATA.groups.find(({ title }) => title === address.get("in"));
  // Without a choice, start where the most subjects can be compared.
  const fullest = DATA.groups.reduce((best, next) => (plottable(next).length > plottable(best).length ? next : best));
  Object.assign(view, { filter: "All", search: "", open: null });
  byId("search").value = "";
  showGroup(named ?? fullest);
  const row = view.rows.findIndex(([pair]) => DATA.pairs[pair].name === address.get("pair"));
  const column = view.group.cards.findIndex(({ label }) => label === address.get("subject"));
  if (named && row >= 0) openCell(row, Math.max(column, 0));
  else byId("drilldown").close();
}

function wireTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const label = () => fill(byId("theme"), isDark() ? "Light theme" : "Dark theme");
  byId("theme").addEventListener("click", () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    label();
  });
  system.addEventListener("change", label);
  label();
}

/** Paper has no tabs, so it gets every scorecard, and every row of the chosen matrix. */
function wirePrinting() {
  const unfoldSubjects = (isOpen) => byId("subjects").querySelectorAll("details").forEach((node) => (node.open = isOpen));
  addEventListener("beforeprint", () => {
    fill(byId("scorecards"), DATA.groups.map(scorecards));
    drawMatrix(view.group, view.rows, Infinity);
    unfoldSubjects(true);
  });
  addEventListener("afterprint", () => {
    fill(byId("scorecards"), scorecards(view.group));
    unfoldSubjects(false);
    drawMatrix(view.group, view.rows, view.limit);
  });
}

function start() {
  document.title = `sinkbench: ${DATA.subjects.map(({ label }) => printable(label)).join(", ")}`;
  fill(byId("run"), DATA.headline);
  fill(byId("footer"), DATA.footer);
  fill(byId("subjects"), DATA.subjects.map(subjectCard));
  wireTheme();
  if (DATA.groups.length === 0) {
    fill(byId("templates"), el("p.note", "This run has no cells."));
    return;
  }
  wireMatrix(openCell);
  wireDrilldown();
  wirePrinting();
  byId("search").addEventListener("input", ({ target }) => {
    view.search = target.value;
    showRows();
  });
  byId("more").addEventListener("click", () => {
    const first = view.limit;
    showRowsUpTo(first);
    matrixButton(first, 0).focus();
  });
  addEventListener("hashchange", followAddress);
  followAddress();
}

start();
