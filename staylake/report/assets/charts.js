// Builds the Vega-Lite specification of each kind of chart from a panel's model.
"use strict";

// The first six are from the Okabe-Ito palette, which stays distinct under colour blindness.
const COLORS = {
  blue: "#0072b2", orange: "#d55e00", green: "#009e73", pink: "#cc79a7", amber: "#e69f00",
  sky: "#56b4e9", grey: "#8a939d",
};
const [TEXT_COLOR, MUTED_COLOR, GRID_COLOR] = ["#1d2228", "#5f6872", "#e6e8ea"];
const MAP_COLORS = ["#dbeaf5", "#a3cbe6", "#5fa4d1", "#1f74b0", "#0a4470"];
const CHARACTER_WIDTH = 7;
const GUIDE_STYLE = {
  labelColor: MUTED_COLOR, labelFontSize: 12, titleColor: MUTED_COLOR, titleFontSize: 12,
  titleFontWeight: "normal",
};
const THEME = {
  font: "-apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif",
  aria: false,
  background: "white",
  padding: { left: 0, top: 2, right: 6, bottom: 2 },
  view: { stroke: null },
  text: { fontSize: 13, color: TEXT_COLOR },
  axis: { ...GUIDE_STYLE, domain: false, ticks: false, labelPadding: 6, labelSeparation: 8, titlePadding: 6 },
  legend: { ...GUIDE_STYLE, orient: "top", title: null, labelLimit: 400, symbolOpacity: 1 },
};

const encodePixels = (field) => ({ field, type: "quantitative", scale: null });
const encodeNumber = (field) => ({ field, type: "quantitative" });
const createLayer = (values, mark, encoding) => ({
  data: { values: values.map((value) => ({ ...value })) },
  mark,
  encoding,
});

// Maps each series to its colour. The page draws the legend in HTML, where it can wrap.
function assignColors({ panel, points }) {
  const names = panel.filters?.includes("city")
    ? getChoices("city").map((city) => getOptions("city").get(city))
    : [...new Set(points.map((point) => point.series))];
  const palette = Object.values(COLORS);
  return new Map(names.map((series, index) => {
    const key = panel.colors?.[series] ?? panel.colors?.[points.find((point) => point.series === series)?.name];
    return [series, COLORS[key] ?? palette[index % palette.length]];
  }));
}

function encodeColor(colors, hasLegend) {
  const scale = { domain: [...colors.keys()], range: [...colors.values()] };
  return { field: "series", type: "nominal", scale, legend: hasLegend && !colors.has("") ? {} : null };
}

function encodeValue({ panel, dataset, unit, points }) {
  const { format, domain } = dataset.fields[panel.values[0]];
  const hasNegatedSeries = panel.values.some((name) => dataset.fields[name].is_negated);
  const omittedSign = format === "points" ? "%" : hasNegatedSeries ? "−" : "";
  const axis = {
    title: unit,
    format: FORMATS[format].axis,
    labelExpr: `datum.value ? replace(datum.label, '${omittedSign}', '') : '0'`,
    tickCount: 4,
    gridColor: { expr: `datum.value ? '${GRID_COLOR}' : '${MUTED_COLOR}'` },
  };
  const values = [...(domain ?? []), ...points.flatMap((point) => [point.value, point.low, point.high])].filter(Number.isFinite);
  const scale = domain ? { domain: [Math.min(...values), Math.max(...values)], zero: false, nice: true } : { zero: true };
  return { ...encodeNumber("value"), scale, axis };
}

function encodeTime(points, width, padding) {
  const dates = removeDuplicates(points.map((point) => point.date)).sort();
  const [first, last] = [dates[0], dates.at(-1)].map((date) => date.slice(0, 4) * 12 + (date.slice(5, 7) - 1));
  const step = [1, 2, 3, 6, 12, 24, 36, 60].find((months) => (last - first) / months <= width / (months < 12 ? 85 : 55)) ?? 120;
  const ticks = [];
  for (let month = Math.ceil(first / step) * step; month <= last; month += step) {
    ticks.push(Date.UTC(Math.floor(month / 12), month % 12));
  }
  const isShort = last - first < 3 && dates.length < 5;
  const axis = {
    title: null, grid: false, ticks: true, tickColor: COLORS.grey, labelOverlap: true, labelFlush: false,
    values: isShort ? dates.map(Date.parse) : ticks,
    format: isShort ? "%-d %b %Y" : step >= 12 ? "%Y" : "%b %Y",
  };
  return { field: "time", type: "temporal", scale: { type: "utc", padding }, axis };
}

// Returns a width in pixels at which bars on a time axis do not overlap.
function getBarWidth(points, width) {
  const times = removeDuplicates(points.map((point) => point.time)).sort((a, b) => a - b);
  const gaps = times.slice(1).map((time, index) => time - times[index]).sort((a, b) => a - b);
  const typicalGap = gaps[Math.floor(gaps.length / 10)];
  return gaps.length ? Math.max(1.5, Math.min(44, (width * typicalGap) / (times.at(-1) - times[0] + typicalGap))) : 44;
}

// One row for each category. A label goes above its row if it does not fit beside it.
function buildRowChart(model, points, width, hasLegend) {
  const { panel } = model;
  const colors = assignColors(model);
  const labelWidth = Math.max(...points.map((point) => point.label.length)) * CHARACTER_WIDTH;
  const isStacked = labelWidth > width * 0.45;
  const [marks, labels, headings] = [[], [], []];
  let y = 2;
  for (const [group, members] of Map.groupBy(points, (point) => point.group)) {
    const categories = [...Map.groupBy(members, (point) => (panel.label ? point.rowIndex : point.name)).values()];
    const shown = categories.slice(0, members[0].isMuted ? Math.ceil(panel.limit / 2) : panel.limit);
    const count = shown.length < categories.length && `first ${shown.length} of ${categories.length}`;
    if (group || count) {
      headings.push({ y: y + 14, label: capitalize([group, count].filter(Boolean).join(", ")) });
      y += 26;
    }
    for (const category of shown) {
      const lineLength = Math.floor((width - 10) / CHARACTER_WIDTH);
      const lines = isStacked ? wrapText(category[0].label, lineLength) : [category[0].label];
      const [top, labelHeight] = [y, isStacked ? lines.length * 15 + 1 : 0];
      y += labelHeight + category.length * 16 + 8;
      const labelY = isStacked ? top + 10 : (top + y) / 2;
      labels.push({ rowIndex: category[0].rowIndex, label: lines, y: labelY, top, bottom: y });
      marks.push(...category.map((point, index) => ({ ...point, y: top + labelHeight + 12 + index * 16 })));
    }
  }
  const [x, row] = [encodeValue(model), { y: encodePixels("y") }];
  const color = { condition: { test: "datum.isMuted", value: "#b9c0c7" }, ...encodeColor(colors, hasLegend) };
  const valid = marks.filter((point) => point.value != null);
  const text = { ...row, text: { field: "text" } };
  const labelStyle = isStacked ? { align: "left", x: 0 } : { align: "right", x: -8 };
  const layers = panel.chart === "bars"
    ? [
        createLayer(valid.map((point) => ({ ...point, zero: 0 })), { type: "rule", strokeWidth: 14 }, { ...row, x: { ...x, field: "zero" }, x2: { field: "value" }, color }),
        createLayer(marks.map((point) => ({ ...point, end: Math.max(point.value, 0) })), { type: "text", align: "left", dx: 5 }, { ...text, x: encodeNumber("end") }),
      ]
    : [
        createLayer(marks, { type: "rule", color: GRID_COLOR, x: 0, x2: "width" }, row),
        createLayer(valid.filter((point) => point.low != null), { type: "rule", strokeWidth: 2.5 }, { ...row, x: { ...x, field: "low" }, x2: { field: "high" }, color }),
        createLayer(valid, { type: "circle", size: 80, opacity: 1 }, { ...row, x, color }),
        createLayer(marks, { type: "text", align: "left", x: "width", dx: 8 }, text),
      ];
  // Grid lines would run through the labels; an interval plot keeps only the line at zero.
  x.axis.gridOpacity = { expr: panel.chart === "bars" || isStacked ? `datum.value ? 0 : ${panel.chart === "bars" ? 0 : 0.6}` : "1" };
  Object.assign(x.axis, { domain: true, domainColor: GRID_COLOR, ticks: true, tickColor: COLORS.grey });
  const labelEncoding = { ...row, text: { field: "label" } };
  const layer = [
    ...layers,
    createLayer(labels, { type: "text", lineHeight: 15, ...labelStyle }, labelEncoding),
    createLayer(headings, { type: "text", align: "left", x: 0, fontSize: 12, fontWeight: 700, color: MUTED_COLOR }, labelEncoding),
    createLayer(labels, { type: "rect", opacity: 0, x: 0, x2: "width" }, { y: encodePixels("top"), y2: { field: "bottom" } }),
  ];
  return { colors, spec: { height: y + 2, layer } };
}

function buildColumnChart(model, points, width, hasLegend) {
  const colors = assignColors(model);
  const barWidth = model.panel.date ? getBarWidth(points, width - 90) : (width - 60) / points.length;
  const x = model.panel.date
    ? encodeTime(points, width, barWidth / 2 + 4)
    : { field: "label", type: "nominal", sort: null, axis: { title: null, labelAngle: 0, labelOverlap: true } };
  const opacity = { condition: { test: "datum.isPartial", value: 0.35 }, value: 1 };
  const layer = [
    createLayer(points, { type: "bar", width: barWidth * 0.8, orient: "vertical" }, { x, y: encodeValue(model), color: encodeColor(colors, hasLegend), opacity }),
    createLayer(points, { type: "rule", strokeWidth: barWidth, opacity: 0 }, { x }),
  ];
  return { colors, spec: { height: 200, layer } };
}

function buildLineChart(model, points, width, hasLegend) {
  const { panel, dataset, rows } = model;
  const colors = assignColors(model);
  const [markers, shaded] = [[panel.marker, COLORS.orange], [panel.shading, "#f3e3bd"]].map(([name, fill]) => {
    const matching = points.filter((point) => rows[point.rowIndex][name]);
    const series = matching.length && getFieldLabel(dataset, name);
    if (matching.length) colors.set(series, fill);
    return matching.map((point) => ({ ...point, series }));
  });
  const [x, y, color] = [encodeTime(points, width, 12), encodeValue(model), encodeColor(colors, hasLegend)];
  const { true: partial = [], false: complete = [] } = Object.groupBy(points, (point) => point.isPartial);
  const runs = Map.groupBy(complete, (point) => point.run);
  const lines = Map.groupBy(complete, (point) => point.series);
  const dots = complete.filter((point) => (lines.get(point.series).length < 30 || runs.get(point.run).length === 1) && point.low == null);
  const breaks = model.breaks.map(({ date, series }) => ({ time: Date.parse(date), series }));
  const months = shaded.map((point) => ({ ...point, time: point.time - 16 * DAY_MS, end: point.time + 16 * DAY_MS }));
  const layer = [
    createLayer(months, { type: "rect", clip: true }, { x, x2: { field: "end" }, color }),
    createLayer(breaks, { type: "rule", strokeDash: [3, 3] }, { x, color }),
    createLayer(points.filter((point) => point.low != null), { type: "area", opacity: 0.25 }, { x, y: { ...y, field: "low" }, y2: { field: "high" }, color }),
    createLayer(complete, { type: "line", strokeWidth: 2 }, { x, y, color, detail: { field: "run" } }),
    createLayer(dots, { type: "circle", size: 40, opacity: 1 }, { x, y, color }),
    createLayer(partial, { type: "point", size: 50, opacity: 1, fill: "white", strokeWidth: 1.5 }, { x, y, color }),
    createLayer(markers, { type: "point", shape: "diamond", filled: true, size: 100, opacity: 1 }, { x, y, color }),
    // Invisible, and large enough as a touch target.
    createLayer(points, { type: "circle", size: 600, opacity: 0 }, { x, y }),
  ];
  return { colors, spec: { height: panel.span > 6 ? 260 : 200, layer } };
}

// Categories by time, shaded by value.
function buildGridChart(model, points, width) {
  const { format, domain } = model.dataset.fields[model.panel.values[0]];
  const labels = removeDuplicates(points.map((point) => point.label)).slice(0, model.panel.limit);
  const offset = model.dataset.fields[model.panel.date].format === "quarter" ? 45 * DAY_MS : 0;
  const cells = points.filter((point) => labels.includes(point.label)).map((point) => ({ ...point, time: point.time + offset }));
  const labelWidth = Math.min(width * 0.45, Math.max(...labels.map((label) => label.length)) * CHARACTER_WIDTH);
  const cellWidth = getBarWidth(cells, width - labelWidth - 30);
  const encoding = {
    x: encodeTime(cells, width - labelWidth, cellWidth / 2 + 2),
    y: { field: "label", type: "nominal", sort: labels, axis: { title: null, labelColor: TEXT_COLOR, labelLimit: width * 0.5, grid: true, gridColor: GRID_COLOR } },
    color: {
      ...encodeNumber("value"),
      scale: { range: [MAP_COLORS[0], MAP_COLORS[2], MAP_COLORS[4]], interpolate: "lab", domain },
      legend: { title: model.unit, format: FORMATS[format].axis, gradientLength: 120, gradientThickness: 8 },
    },
  };
  const mark = { type: "tick", orient: "vertical", thickness: Math.max(cellWidth - 0.5, 2), size: 18, opacity: 1 };
  return { colors: new Map(), spec: { height: labels.length * 20, layer: [createLayer(cells, mark, encoding)] } };
}

// Each shade has about as many distinct values, so that one outlier does not flatten the rest.
function buildMapChart(model, points, width, hasLegend) {
  const sorted = points.filter((point) => Object.hasOwn(site.shapes, point.label)).sort((a, b) => a.value - b.value);
  const ties = [...Map.groupBy(sorted, (point) => point.text).values()];
  const classes = Map.groupBy(ties, (tie, index) => MAP_COLORS[Math.floor(((index + 0.5) * MAP_COLORS.length) / ties.length)]);
  const [colors, areas] = [new Map(), new Map()];
  for (const [color, groups] of classes) {
    const series = removeDuplicates([groups[0][0].text, groups.at(-1)[0].text]).join(" to ");
    colors.set(series, color);
    for (const point of groups.flat()) areas.set(point.label, { ...point, series });
  }
  const noFigure = "Withheld, or no listings";
  if (areas.size < Object.keys(site.shapes).length) colors.set(noFigure, "#f1eee8");
  const features = Object.entries(site.shapes).map(([label, geometry]) => ({
    ...(areas.get(label) ?? { label, series: noFigure }), type: "Feature", geometry,
  }));
  const vertices = features.flatMap((feature) => feature.geometry.coordinates.flat(2));
  const [right, bottom] = [0, 1].map((axis) => vertices.reduce((max, vertex) => Math.max(max, vertex[axis]), 1));
  const mark = { type: "geoshape", strokeWidth: 0.7, strokeJoin: "round" };
  const stroke = { condition: { test: "isValid(datum.value)", value: "white" }, value: "#c4beb1" };
  const layer = [createLayer(features, mark, { color: encodeColor(colors, hasLegend), stroke })];
  return { colors, spec: { height: Math.min((width * bottom) / right, 520), projection: { type: "identity" }, layer } };
}

const CHARTS = {
  bars: buildRowChart,
  intervals: buildRowChart,
  columns: buildColumnChart,
  lines: buildLineChart,
  grid: buildGridChart,
  map: buildMapChart,
};

function wrapText(text, lineLength) {
  return text.match(new RegExp(`\\S.{0,${lineLength - 1}}(?=\\s|$)|\\S{1,${lineLength}}`, "g")) ?? [""];
}

// Returns the chart's `spec`, and the `colors` of its legend. A mark's `rowIndex` finds its row.
function buildChart(model, width, hasLegend = false) {
  const rowIndexes = new Map(model.rows.map((row, index) => [row, index]));
  const points = model.points.map(({ row, ...point }) => ({
    ...point, rowIndex: rowIndexes.get(row), time: Date.parse(point.date), isPartial: Boolean(row.is_partial),
  }));
  const { colors, spec } = CHARTS[model.panel.chart](model, points, width, hasLegend);
  const layer = spec.layer.filter(({ data }) => data.values.length);
  return { colors, spec: { ...spec, layer, width, autosize: { type: "fit-x", contains: "padding" } } };
}

async function createView(element, spec) {
  const options = { mode: "vega-lite", config: THEME, renderer: "svg", actions: false, tooltip: false };
  return (await vegaEmbed(element, spec, { ...options, defaultStyle: false, hover: false })).view;
}
