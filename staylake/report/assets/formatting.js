// Formats figures as text. A null is a dash, never a zero.
"use strict";

const MISSING = "–";
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const numberFormats = new Map();

function formatNumber(value, decimals = 0, signDisplay = "negative") {
  const key = `${decimals}${signDisplay}`;
  if (!numberFormats.has(key)) {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    numberFormats.set(key, new Intl.NumberFormat("en", { ...digits, signDisplay }));
  }
  return numberFormats.get(key).format(value).replace("-", "−");
}

const formatSigned = (value, decimals) => formatNumber(value, decimals, "exceptZero");
const formatMonth = (date) => `${MONTHS[date.slice(5, 7) - 1]} ${date.slice(0, 4)}`;
const formatDay = (date) => `${Number(date.slice(8, 10))} ${formatMonth(date)}`;
const formatMoney = (value, currency) => `${currency ?? ""}\u00a0${formatNumber(value)}`.trim();
const formatCount = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
const formatList = (items) => new Intl.ListFormat("en-GB").format(items);
const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const formatCode = (code) => capitalize(code.replaceAll("_", " "));

// Formats the comma-separated codes of an unavailable_reason column.
function formatReasons(codes) {
  const sentences = removeDuplicates(codes.split(/, ?/)).map((code) => {
    const [, column] = code.match(/^(.*)_not_reported$/) ?? [];
    return site.reasons[code] ?? (column ? `The snapshot does not report ${column}.` : `${formatCode(code)}.`);
  });
  return sentences.join(" ");
}

// `text` takes the value, its row, and whether to add a decimal. `axis` is a d3 format.
const FORMATS = {
  count: { text: (value) => formatNumber(value), axis: ",~f" },
  decimal: { text: (value) => formatNumber(value, 1), axis: ",~f" },
  score: { text: (value) => formatNumber(value, 2), axis: ".2~f" },
  difference: { text: (value) => formatSigned(value, 2), axis: "+.2~f" },
  percent: {
    text: (value, row, isPrecise) =>
      `${formatNumber(value * 100, isPrecise || (value && value < 0.095) ? 1 : 0)}%`,
    axis: ".1~%",
  },
  change: { text: (value) => `${formatSigned(value * 100, 1)}%`, axis: "+.1~%" },
  points: { text: (value) => formatSigned(value * 100, 1), axis: "+.1~%" },
  money: { text: (value, row) => formatMoney(value, row.currency), axis: ",~f" },
  euros: { text: (value) => formatMoney(value, "EUR"), axis: ",~f" },
  day: { text: formatDay },
  month: { text: formatMonth },
  quarter: { text: (date) => `${date.slice(0, 4)} Q${Math.ceil(date.slice(5, 7) / 3)}` },
  month_of_year: { text: (value) => MONTHS[value - 1] },
  boolean: { text: (value) => (value ? "Yes" : "No") },
  list: { text: (values) => values.join(" ") },
  name: { text: (text) => text.split(/[- ]/).map(capitalize).join(" ") },
  reasons: { text: formatReasons },
  code: { text: formatCode },
  text: { text: String },
};

function formatCell(dataset, name, row, isPrecise = false) {
  if (row[name] == null) return MISSING;
  return FORMATS[dataset.fields[name].format].text(row[name], row, isPrecise);
}

function formatInterval(dataset, name, row) {
  const { low, high, format } = dataset.fields[name];
  if (row[low] == null || row[high] == null) return MISSING;
  return [low, high].map((end) => FORMATS[format].text(row[end], row, true)).join(" to ");
}

// Returns null if a placeholder's value is null.
function fillTemplate(template = "", dataset, row = {}, extraValues = {}) {
  let isComplete = true;
  const text = template.replace(/\{(\w+)\}/g, (placeholder, name) => {
    if (name in extraValues) return extraValues[name];
    if (name in site.vars) {
      return name === "release_date" ? formatDay(site.vars[name]) : site.vars[name];
    }
    if (name === "currency") return row.currency ?? "Local currency";
    isComplete &&= row[name] != null;
    return isComplete ? formatCell(dataset, name, row) : "";
  });
  return isComplete ? text : null;
}

const getFieldLabel = (dataset, name) => fillTemplate(dataset.fields[name].label, dataset);
const removeDuplicates = (items) => [...new Set(items)].filter((item) => item != null && item !== "");

// Strings among `children` become text nodes, so no text from the data is parsed as HTML.
function createElement(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}
