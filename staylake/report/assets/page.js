// Renders the page for the choices in the URL, and again whenever they change.
"use strict";

const dialog = document.getElementById("figures");
// By panel: the choices that its models and elements were made for.
const renderedPanels = new Map();
let isDrawing = false;

function listModels(panel) {
  if (panel.choice && getChoices(panel.choice)[0] !== panel.values[0]) return [];
  const rows = site.datasets[panel.dataset].rows;
  const repeatValues = panel.repeat ? removeDuplicates(rows.map((row) => row[panel.repeat])) : [null];
  const models = repeatValues.map((value) => buildPanelModel(panel, value));
  return panel.chart === "map" ? models.map(checkBoundaries) : models;
}

function checkBoundaries(model) {
  if (model.emptyReason) return model;
  const count = model.points.filter((point) => !Object.hasOwn(site.shapes, point.label)).length;
  if (count === model.points.length) return { ...model, emptyReason: site.reasons.no_boundaries };
  if (count) model.notes.push(`No boundary is available for ${formatCount(count, "neighbourhood")}.`);
  return model;
}

// Returns the panel's models, each with its element. Unchanged choices reuse them.
function renderPanel(panel, section) {
  const mode = getSnapshotMode(panel, site.datasets[panel.dataset]);
  const dateControl = mode === "all" ? null : mode === "each_city" ? "as_of" : "snapshot";
  const key = JSON.stringify(removeDuplicates([dateControl, panel.choice, ...(panel.filters ?? [])]).map(getChoices));
  const previous = renderedPanels.get(panel);
  if (previous?.key === key) return previous.models;
  const names = (panel.filters ?? []).filter((name) => !section.controls?.includes(name));
  const controls = names.length && (previous?.controls ?? createElement("div", { class: "controls" }));
  const models = listModels(panel).map((model, index) => {
    if (controls) renderControls(controls, names, model.id);
    const isListed = model.emptyReason && panel.chart !== "figure" && !controls?.firstChild;
    const element = isListed ? null : createPanel(model, controls);
    // The chart keeps its height until it is redrawn, so that the page does not jump.
    const [before, after] = [previous?.models[index]?.element, element].map((each) => each?.querySelector(".chart"));
    if (before?.offsetHeight && after) after.style.minHeight = `${before.offsetHeight}px`;
    return { ...model, element };
  });
  renderedPanels.set(panel, { key, models, controls });
  return models;
}

function renderNotices() {
  const notices = listInvalidChoices();
  if (site.datasets.held_back && !document.getElementById("audit")) {
    notices.push(...site.datasets.held_back.rows.map((row) => `The audit held back the new files of ${formatDay(row.snapshot_date)}, so these figures do not include them.`));
  }
  const isCityPage = document.querySelector(".top [data-controls]");
  const snapshot = isCityPage && (getSnapshot(shownSnapshots[0].city, getChoices("snapshot")[0]) ?? shownSnapshots.at(-1));
  const flags = snapshot ? listFlags([snapshot]) : [];
  // The partial flag, which comes first, is never collapsed.
  if (snapshot?.is_partial) notices.push(flags.shift());
  const elements = [...notices.map((text) => createParagraph("notice", text)), createFlags({ flags })];
  document.getElementById("notices").replaceChildren(...elements.filter(Boolean));
}

function renderDialog(models) {
  const model = models.find(({ id, emptyReason }) => id === getParameters().get("figures") && !emptyReason);
  if (!model) return dialog.close();
  dialog.replaceChildren(
    createElement("button", { type: "button", onclick: () => dialog.close() }, "Close"),
    createElement("h2", { id: "figures-title" }, model.title),
    createParagraph("period", `${site.title} · ${model.period}`),
    createTable(model),
    createParagraph("note", describeSource(model)),
  );
  if (!dialog.open) dialog.showModal();
}

function renderPage() {
  const focusedId = document.activeElement.id;
  tooltip.hidden = true;
  for (const container of document.querySelectorAll("[data-controls]")) {
    const names = container.dataset.controls.split(" ").filter(Boolean);
    renderControls(container, names, container.closest("section")?.id ?? "page");
  }
  const models = site.sections.flatMap((section) => {
    const container = document.getElementById(section.id);
    const sectionModels = section.panels.flatMap((panel) => renderPanel(panel, section));
    const elements = sectionModels.map((model) => model.element);
    elements.push(createEmptyPanels(sectionModels.filter((model) => !model.element)));
    container.querySelector(".intro").textContent = fillTemplate(section.intro);
    container.querySelector(".grid").replaceChildren(...elements.filter(Boolean));
    return sectionModels;
  });
  renderNotices();
  document.getElementById(focusedId)?.focus({ preventScroll: true });
  renderDialog(models);
  drawPendingCharts();
}

// One chart at a time, nearest to the viewport first, so that the page stays responsive.
async function drawPendingCharts() {
  if (isDrawing) return;
  isDrawing = true;
  document.body.ariaBusy = "true";
  const getDistance = (element) => Math.abs(element.getBoundingClientRect().top - innerHeight / 3);
  for (;;) {
    const [element] = [...document.querySelectorAll(".chart")]
      .filter((chart) => chart.clientWidth && Number(chart.dataset.width) !== chart.clientWidth)
      .sort((a, b) => getDistance(a) - getDistance(b));
    if (!element) break;
    await drawChart(element).catch(console.error);
    element.style.minHeight = 0;
    await new Promise((resolve) => setTimeout(resolve));
  }
  document.body.ariaBusy = "false";
  isDrawing = false;
}

dialog.addEventListener("close", () => {
  if (!dialog.open && getParameters().has("figures")) setChoices("figures", []);
});
addEventListener("pointerdown", () => (tooltip.hidden = true));
addEventListener("keydown", ({ key }) => (tooltip.hidden ||= key === "Escape"));
addEventListener("resize", drawPendingCharts);
addEventListener("popstate", renderPage);
renderPage();
// The browser scrolled to the fragment before the panels existed.
document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
