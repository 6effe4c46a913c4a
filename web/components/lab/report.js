/** Reads a report from the sandbox. The code that ran there could have written anything in it. */

import { attempt } from "./shared.js";

/** @typedef {import("../views.js").LabReport} Report */

const LONGEST = 2_000_000; // characters of JSON
const MOST_ITEMS = 100;

const TEXTS = "slip call expected found missing extra left right name traceback output needs";
const FAULT = {
  ...Object.fromEntries(TEXTS.split(" ").map((name) => [name, ""])),
  working: [""],
  line: 0,
};
/** The shape of LabReport in py/plainbayes/course/labs/report.py. */
const SHAPE = {
  tests: [{ name: "", title: "", verdict: "", fault: FAULT, output: "" }],
  broken: FAULT,
  fault: FAULT,
  output: "",
  stopped: "",
  trial: { scores: [{ name: "", right: 0, wrong: 0, abstained: 0 }], misses: [[""]], fault: FAULT },
};

/**
 * What is missing, or of another type, becomes empty.
 * @type {(value: any, shape: any) => any}
 */
function shaped(value, shape) {
  if (typeof shape !== "object") return typeof value === typeof shape ? value : shape;
  if (Array.isArray(shape)) {
    const items = Array.isArray(value) ? value.slice(0, MOST_ITEMS) : [];
    return items.map((item) => shaped(item ?? {}, shape[0]));
  }
  if (value === null || value === undefined) return null;
  return Object.fromEntries(Object.keys(shape).map((key) => [key, shaped(value[key], shape[key])]));
}

/**
 * @param {unknown} text
 * @param {Report | null} earlier the first came before any code ran, so its number of tests is true
 * @returns {Report | null}
 */
export function readReport(text, earlier) {
  if (typeof text !== "string" || text.length > LONGEST) return null;
  /** @type {Report | null | undefined} */
  const report = attempt(() => shaped(JSON.parse(text), SHAPE));
  if (!report || (earlier && report.tests.length !== earlier.tests.length)) return null;
  const isStop = ["time", "output", "memory"].includes(String(report.stopped));
  return { ...report, stopped: isStop ? report.stopped : null };
}

/** @param {Report | null} report in the order in which they are shown */
export const faultsOf = (report) =>
  [report?.fault, ...(report?.tests ?? []).map(({ fault }) => fault), report?.trial?.fault].flatMap(
    (fault) => fault ?? [],
  );

/** @param {Report | null} report */
export const scoreOf = (report) => ({
  score: report?.tests.filter(({ verdict }) => verdict === "passed").length ?? 0,
  total: report?.tests.length ?? 0,
});
