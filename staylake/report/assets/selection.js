// Selects a panel's rows for the current choices, and formats its date, finding and notes.
// No figure is computed here: each one is a cell of a published view.
"use strict";

const DAY_MS = 86_400_000;
const MAX_LINE_GAP_DAYS = 550;
const MAX_RANKED_AGE_DAYS = 366;
const MAX_LISTED_ITEMS = 3;

const countDays = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;
const findLatestDate = (rows) => rows.reduce((date, row) => (row.snapshot_date > date ? row.snapshot_date : date), "");

const isStayQuote = (field, row) => field.breaks?.includes("price_basis") && row.price_basis === "stay_quote";

function getSnapshotMode(panel, dataset) {
  if (!dataset.hasSnapshots || panel.date === "snapshot_date") return "all";
  return panel.snapshots ?? "latest";
}

// The snapshot is chosen before the filters apply, so that a filter never selects an older one.
function selectSnapshots(panel, dataset, hasValue) {
  const mode = getSnapshotMode(panel, dataset);
  if (mode === "all") return { rows: dataset.rows };
  if (mode === "each_city") {
    const [month] = getChoices("as_of");
    const eligible = dataset.rows.filter((row) => month === "latest" || row.snapshot_date.slice(0, 7) <= month);
    const rows = [...Map.groupBy(eligible, (row) => row.city).values()].flatMap((cityRows) => {
      const date = findLatestDate(cityRows.filter(hasValue)) || findLatestDate(cityRows);
      return cityRows.filter((row) => row.snapshot_date === date);
    });
    return { rows };
  }
  const [choice] = getChoices("snapshot");
  const latest = shownSnapshots.at(-1);
  const fallback = mode === "latest" && findLatestDate(dataset.rows.filter(hasValue));
  const date = choice === "latest" ? fallback || latest.snapshot_date : choice;
  return {
    rows: dataset.rows.filter((row) => row.snapshot_date === date),
    snapshot: getSnapshot(latest.city, date) ?? latest,
    skippedSnapshot: choice === "latest" && date < latest.snapshot_date ? latest : null,
  };
}

// Returns why `rows` have no value in `field`, or null. A row's reasons cover all of its columns,
// so only those that the field names count.
function explainNull(field, rows, snapshot) {
  const unreported = (field.inputs ?? []).filter((column) => snapshot?.unreported_columns?.includes(column));
  if (unreported.length) {
    const subject = snapshot.listings_file === "summary" ? "Only the summary file is available, and it" : "The snapshot";
    return `${subject} does not report ${unreported.join(" or ")}.`;
  }
  const minimum = site.vars.min_group_hosts;
  const published = rows.filter((row) => !row.is_withheld);
  if (rows.length && !published.length) return `Groups of fewer than ${minimum} hosts are withheld.`;
  if (published.some((row) => row[field.sample] != null && row[field.sample] < minimum)) {
    return `Fewer than ${minimum} listings have this figure.`;
  }
  const codes = published.flatMap((row) => row.unavailable_reason?.split(/, ?/) ?? []);
  return formatReasons(codes.filter((code) => !field.inputs || field.reasons?.includes(code)).join()) || null;
}

function abbreviateList(items, noun) {
  return items.length > MAX_LISTED_ITEMS ? formatCount(items.length, noun) : formatList(items);
}

// Groups the rows that have no value by their reason.
function describeMissingRows(rows, field, getName, noun) {
  const byReason = Map.groupBy(rows, (row) => explainNull(field, [row], row) ?? "");
  return [...byReason].map(([reason, group]) =>
    `Not shown: ${abbreviateList(removeDuplicates(group.map(getName)), noun)}. ${reason}`,
  );
}

function describeExtremes(points, hasMissingRows) {
  const sorted = points.filter((point) => point.value != null).toSorted((a, b) => b.value - a.value);
  if (sorted.length < 2) return null;
  const [highest, lowest] = [sorted[0], sorted.at(-1)].map(({ text }) => {
    const labels = sorted.filter((point) => point.text === text).map((point) => point.label);
    return { text, names: labels.length > MAX_LISTED_ITEMS ? `${labels.length} are tied` : formatList(labels) };
  });
  const scope = hasMissingRows ? " of those shown" : "";
  if (highest.text === lowest.text) return `All${scope} are at ${highest.text}.`;
  return `Highest${scope}: ${highest.names}, at ${highest.text}. Lowest${scope}: ${lowest.names}, at ${lowest.text}.`;
}

// Numbers the runs of comparable points in each series, and returns the breaks between them.
function splitLines(points, dataset) {
  const breaks = [];
  let run = 0;
  for (const line of Map.groupBy(points, (point) => point.series).values()) {
    let previous = null;
    run += 1;
    for (const point of line) {
      if (point.value == null) run += 1;
      if (point.value == null || point.row.is_partial) continue;
      const changed = previous && dataset.fields[point.name].breaks?.find((column) => point.row[column] !== previous.row[column]);
      const isAfterGap = previous && countDays(previous.date, point.date) > MAX_LINE_GAP_DAYS;
      if (changed || isAfterGap) {
        const reason = changed ? site.reasons[`${changed}_changed`] : `no figure since ${formatDay(previous.date)}`;
        breaks.push({ date: point.date, series: point.series, reason });
        run += 1;
      }
      // Two snapshots' quotes are for different stays, so their medians do not form a trend.
      if (isStayQuote(dataset.fields[point.name], point.row)) run += 1;
      point.run = run;
      previous = point;
    }
  }
  return breaks;
}

// Only snapshots that are recent, complete and of one price basis are ranked together.
function groupCities(points, field) {
  const latest = findLatestDate(points.map((point) => point.row));
  const isOld = ({ row }) => countDays(row.snapshot_date, latest) > MAX_RANKED_AGE_DAYS;
  const { old = [], partial = [], ranked = [] } = Object.groupBy(points, (point) =>
    isOld(point) ? "old" : point.row.is_partial ? "partial" : "ranked",
  );
  const getBasis = ({ row }) => (field.breaks?.includes("price_basis") ? row.price_basis : "");
  const byBasis = Map.groupBy(ranked, getBasis);
  old.sort((a, b) => b.row.snapshot_date.localeCompare(a.row.snapshot_date));
  const groups = [
    ...[...byBasis].map(([basis, members]) => [
      basis === "stay_quote" ? "Stay quotes" : byBasis.size > 1 ? "Listed prices" : "",
      members,
    ]),
    ["Partial snapshots: not ranked", partial, true],
    ["Over a year older: not ranked", old, true],
  ];
  return groups.flatMap(([group, members, isMuted]) => members.map((point) => ({ ...point, group, isMuted })));
}

function createPoints(panel, dataset, rows) {
  const isByCity = panel.snapshots === "each_city";
  return rows.flatMap((row) =>
    panel.values.map((name) => {
      const field = dataset.fields[name];
      const fieldLabel = getFieldLabel(dataset, name);
      const label = panel.label ? fillTemplate(panel.label, dataset, row) : fieldLabel;
      const hasSeries = panel.values.length > 1 && (panel.label || panel.date);
      return {
        row,
        name,
        label: isByCity ? `${label}, ${formatMonth(row.snapshot_date)}${formatFlags(row)}` : label,
        series: (panel.series ? fillTemplate(panel.series, dataset, row) : hasSeries ? fieldLabel : "") ?? "",
        date: row[panel.date],
        value: row[name] != null && field.is_negated ? -row[name] : row[name],
        low: row[field.low],
        high: row[field.high],
        text: formatCell(dataset, name, row),
      };
    }),
  );
}

function describePeriod(panel, dataset, rows, snapshot, fillFromRows) {
  if (panel.period) return fillFromRows(panel.period);
  if (snapshot) return formatDay(snapshot.snapshot_date);
  const column = panel.date ?? "snapshot_date";
  const dated = rows.filter((row) => row[column]).toSorted((a, b) => a[column].localeCompare(b[column]));
  const ends = dated.length ? [dated[0], dated.at(-1)] : [];
  return removeDuplicates(ends.map((row) => formatCell(dataset, column, row))).join(" to ");
}

// Returns the partial flag and the warnings of each snapshot among `rows`.
function listFlags(rows) {
  const isMultiCity = new Set(rows.map((row) => row.city)).size > 1;
  const snapshots = removeDuplicates(rows.map((row) => getSnapshot(row.city, row.snapshot_date)));
  return snapshots.flatMap((snapshot) => {
    const prefix = `${isMultiCity ? `${snapshot.city_name}, ` : ""}${formatDay(snapshot.snapshot_date)}`;
    const partial = snapshot.is_partial ? [`Partial snapshot. ${snapshot.partial_reason ?? ""}`] : [];
    return [...partial, ...(snapshot.warnings ?? [])].map((text) => `${prefix}: ${text}`);
  });
}

// Returns why the panel has nothing to draw, or null if it has something.
function explainEmptyPanel({ panel, dataset, rows, snapshot }, candidates, unfiltered, defaultReason) {
  const field = dataset.fields[panel.values[0]];
  if (panel.date === "snapshot_date" && !dataset.is_metadata) {
    if (shownSnapshots.length === 1) return "Only one snapshot is available, so there is nothing to compare it with.";
    if (panel.chart === "lines" && rows.length === 1 && !panel.series) {
      return `Only the snapshot of ${formatDay(rows[0].snapshot_date)} has this figure.`;
    }
    if (!rows.length && defaultReason) return defaultReason;
  }
  if (rows.length) return null;
  if (unfiltered.length && !candidates.length) return "Nothing matches these choices.";
  const lastRows = snapshot ? candidates : candidates.slice(-1);
  return explainNull(field, lastRows, snapshot ?? lastRows[0]) ?? (defaultReason || "There is no such figure.");
}

// Returns everything that a panel shows. If `emptyReason` is set, it has no figures.
function buildPanelModel(panel, repeatValue) {
  const dataset = site.datasets[panel.dataset];
  const field = dataset.fields[panel.values[0]];
  const hasValue = (row) => panel.values.some((name) => row[name] != null);
  const { rows: unfiltered, snapshot, skippedSnapshot } = selectSnapshots(panel, dataset, hasValue);
  const filters = (panel.filters ?? []).map((name) => [name, getChoices(name)]);
  const candidates = unfiltered.filter(
    (row) => (!panel.repeat || row[panel.repeat] === repeatValue) && filters.every(([name, values]) => values.includes(row[name])),
  );
  const rows = candidates.filter(hasValue);
  const missingRows = candidates.filter((row) => !hasValue(row));
  if (panel.is_ranked) rows.sort((a, b) => b[panel.values[0]] - a[panel.values[0]]);

  const extraValues = { measure: getFieldLabel(dataset, panel.values[0]) };
  const fill = (template, row) => fillTemplate(template, dataset, row, extraValues);
  const fillFromRows = (template) =>
    fill(template, rows.findLast((row) => fill(template, row)) ?? candidates.at(-1));
  const filterLabels = filters
    .filter(([name, [value]]) => value !== "all" && !site.controls[name].max_choices)
    .map(([name, [value]]) => getOptions(name).get(value));
  const title = fill(panel.title, panel.repeat && dataset.rows.find((row) => row[panel.repeat] === repeatValue));
  const id = [title, panel.chart === "figure" && "headline"].filter(Boolean).join(" ");
  const model = {
    panel,
    dataset,
    rows,
    snapshot,
    title,
    id: id.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, ""),
    period: removeDuplicates([describePeriod(panel, dataset, rows, snapshot, fillFromRows), ...filterLabels]).join(" · "),
  };

  const emptyReason = explainEmptyPanel(model, candidates, unfiltered, fillFromRows(panel.empty));
  if (emptyReason) return { ...model, emptyReason };

  const notes = (panel.notes ?? []).flatMap((template) => candidates.map((row) => fill(template, row)));
  const isLineChart = panel.chart === "lines";
  let points = createPoints(panel, dataset, isLineChart ? candidates : rows);
  if (isLineChart) {
    model.breaks = splitLines(points, dataset);
    const descriptions = model.breaks.map(({ date, series, reason }) =>
      `${panel.series ? `${series}, ` : ""}${formatDay(date)} (${reason})`);
    if (descriptions.length) notes.push(`Breaks: ${removeDuplicates(descriptions).join("; ")}.`);
    if (rows.some((row) => row.is_partial)) notes.push("A hollow point is a partial snapshot.");
    if (panel.date === "snapshot_date") {
      const getName = (row) => `${panel.series ? `${row.city_name} on ` : ""}${formatDay(row.snapshot_date)}`;
      notes.push(...describeMissingRows(missingRows, field, getName, "snapshot"));
    }
  } else if (panel.label && !panel.date) {
    notes.push(...describeMissingRows(missingRows, field, (row) => fill(panel.label, row), "other"));
  }
  if (!panel.label && !panel.date && panel.chart === "bars") {
    const missingPoints = points.filter((point) => point.value == null);
    const byReason = Map.groupBy(missingPoints, ({ name, row }) => explainNull(dataset.fields[name], [row], snapshot) ?? "");
    for (const [reason, group] of byReason) notes.push(`Not shown: ${group.map((point) => point.label).join("; ")}. ${reason}`);
  }
  const drawnNames = new Set(points.filter((point) => point.value != null).map((point) => point.name));
  points = points.filter((point) => point.value != null || (panel.label && drawnNames.has(point.name)));
  if (panel.snapshots === "each_city") {
    points = groupCities(points, field);
    model.rows = removeDuplicates(points.map((point) => point.row));
  }
  if (rows.some((row) => isStayQuote(field, row))) notes.push(site.reasons.stay_quotes);
  if (!dataset.hasSnapshots && rows.some((row) => row.is_partial)) notes.push("The period includes a partial snapshot.");

  const fallbackReason = skippedSnapshot && (explainNull(field, [], skippedSnapshot) ?? "");
  return {
    ...model,
    points,
    about: fillFromRows(panel.about),
    unit: removeDuplicates(rows.map((row) => fill(field.unit ?? field.label, row))).join(", then "),
    finding: panel.finding === "extremes"
      ? describeExtremes(points.filter((point) => point.row.trait_value !== "unknown"), missingRows.length)
      : fillFromRows(panel.finding),
    notice: skippedSnapshot && `The latest snapshot, of ${formatDay(skippedSnapshot.snapshot_date)}, cannot give this figure. ${fallbackReason}`,
    notes: removeDuplicates(notes),
    flags: panel.values[0] === "warning" || (dataset.is_metadata && !panel.links) ? [] : listFlags(rows),
    isPartial: dataset.hasSnapshots && rows.some((row) => row.is_partial),
  };
}

// Returns the columns of a panel's table and tooltip, each with a heading and a cell formatter.
function listTableColumns({ panel, dataset, rows, snapshot }) {
  const placeholders = [...`${panel.label} ${panel.series}`.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  const dateColumn = panel.date ?? (panel.snapshots === "each_city" ? "snapshot_date" : null);
  const keys = placeholders.filter((name) => !panel.details?.includes(name));
  const columns = removeDuplicates([...keys, dateColumn, ...panel.values, ...(panel.details ?? [])]).flatMap((name) => {
    const { format, low, high } = dataset.fields[name];
    const isNumeric = "axis" in FORMATS[format];
    const heading = getFieldLabel(dataset, name);
    const cell = { names: [name], heading, isNumeric, formatRow: (row) => formatCell(dataset, name, row, true) + (name === "snapshot_date" ? formatFlags(row) : "") };
    const interval = { names: [low, high], isNumeric, formatRow: (row) => formatInterval(dataset, name, row) };
    return low ? [cell, { ...interval, heading: getFieldLabel(dataset, low) }] : [cell];
  });
  const isFlagged = !snapshot && panel.chart !== "table" && !dataset.is_metadata && listFlags(rows).length;
  const formatRow = (row) => [row.is_partial && "Partial snapshot.", ...(row.warnings ?? [])].filter(Boolean).join(" ");
  return isFlagged ? [...columns, { names: [], heading: "Warnings", formatRow }] : columns;
}
