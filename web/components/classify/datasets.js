/** Sets of examples: the presets, the user's files, and those that a link or an attribute gives. */

import opening from "built:opening";
import { t } from "../../locales/translate.js";
import { newId } from "../../runtime/storage.js";
import { badSetting } from "../../share/settings.js";
import { fileReport } from "./file-report.js";
import { settingsIn } from "./settings.js";

/** @import {Settings} from "../../share/settings.js" */
/** @import {Answer, ClassifierSettings, Evaluation} from "../views.js" */
/** @import {Rows} from "./rows.js" */
/** @import {Report, Source} from "./source.js" */
/**
 * @typedef {Rows & ClassifierSettings & {tokens?: number}} Setup
 * @typedef {{question: string, threshold: number | null, telling: string | null}} Query
 * @typedef {Rows & {name: string, report: Report}} TestFile
 * @typedef {{setup: Setup, threshold: number | null}} Basis all that decides a model's answers
 */
/**
 * A result, and what it was measured on.
 * @template Result
 * @typedef {Basis & {result: Result, test: TestFile | null}} Measured
 */
/**
 * Each keeps its own edits, so that switching loses nothing.
 * @typedef {object} Dataset
 * @property {string} id
 * @property {string} [fileName] if it is no preset
 * @property {Report} [report]
 * @property {Source} [source] the file itself, into which corrections are written
 * @property {Uint8Array} [modelFile] a saved model, which then stands in for the examples
 * @property {boolean} kept in this browser
 * @property {Set<number>} [withheld] the ids of rows that were added, and are not to be kept
 * @property {Setup} original
 * @property {Setup} setup as it is now
 * @property {Query} query
 * @property {Answer | null} view the latest answer
 * @property {Map<string, number>} colours of the labels in that answer
 * @property {{setup: Setup, query: Query}} [answered] what that is the answer to
 * @property {Measured<Evaluation>} [evaluation]
 * @property {Measured<Evaluation>} [review] always by cross-validation
 * @property {Measured<import("./comparison.js").Comparison>} [comparison]
 */

const TOKENS = 2; // the version that Python uses unless it is told otherwise

/**
 * Whether two setups, or two queries, have the same values. Rows are compared by identity.
 * @type {(a: Record<string, unknown>, b: Record<string, unknown>) => boolean}
 */
export const isSame = (a, b) => Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);

/**
 * A preset, a link or work stored by an earlier release may lack the rows' ids, and any setting.
 * @param {Partial<Setup>} given
 * @returns {Setup}
 */
export function setupOf({ texts = [], labels = [], ids, tokens, ...settings }) {
  const own = ids?.length === texts.length ? ids : [...texts.keys()];
  return { ids: own, texts, labels, tokens, ...settingsIn(settings) };
}

/**
 * @param {Partial<Setup>} given
 * @param {string} question
 * @param {number | null} threshold
 */
export function fresh(given, question, threshold = null) {
  const [setup, query] = [setupOf(given), { question, threshold, telling: null }];
  return { original: setup, setup, query, view: null, colours: new Map() };
}

/** @returns {Dataset[]} */
export const presets = () =>
  opening.classifiers.map(({ id, view, question, ...given }) => {
    const start = { ...fresh(given, question), view, colours: new Map(view.model.colours) };
    return { id, kept: true, ...start, answered: { setup: start.setup, query: start.query } };
  });

/**
 * @param {string} fileName
 * @param {Pick<Dataset, "kept" | "source" | "report" | "modelFile">} file
 * @param {Rows & Partial<Setup>} [rows] a saved model has none
 * @returns {Dataset}
 */
export function fromFile(fileName, file, rows) {
  const question = rows?.texts[Math.max(rows.labels.findIndex(Boolean), 0)] ?? "";
  return { id: newId(), fileName, ...file, ...fresh(rows ?? {}, question) };
}

/**
 * The first lesson's examples.
 * @param {string} language
 */
export const firstPreset = (language) => (language === "en" ? "routing" : `routing-${language}`);

/**
 * What a link or a widget's attributes ask for.
 * @param {Settings} given
 * @param {Dataset[]} datasets the presets
 * @param {string} language
 * @returns {Dataset}
 */
export function fromSettings(given, datasets, language) {
  const { examples, model, src, preset = firstPreset(language) } = given;
  const base = datasets.find(({ id }) => id === preset);
  if (!base) throw badSetting("preset");
  if (!(examples || model || src)) return adjusted(base, given);
  const [texts, labels] = [0, 1].map((part) => (examples ?? []).map((pair) => pair[part]));
  const modelFile = model ? new TextEncoder().encode(model) : undefined;
  const start = fresh({ texts, labels }, texts[0] ?? "");
  return adjusted({ id: "shared", modelFile, kept: true, ...start }, given);
}

/** @type {(dataset: Dataset, given: Settings) => Dataset} */
export function adjusted(dataset, given) {
  const { setup, query, view } = dataset;
  const wanted = { ...setup, ...settingsIn(given, setup) };
  const changed = fresh(
    { ...wanted, tokens: given.tokens },
    given.question ?? query.question,
    given.threshold,
  );
  // A preset's first answer may still hold.
  const usual = view && (given.tokens ?? TOKENS) === TOKENS;
  if (usual && isSame(wanted, setup) && isSame(changed.query, query)) return dataset;
  return Object.assign(dataset, changed);
}

/**
 * The reverse of `fromSettings`.
 * @param {Dataset} dataset
 * @returns {Settings}
 */
export function toSettings({ id, modelFile, setup, query }) {
  const asked = { question: query.question, threshold: query.threshold ?? undefined };
  if (modelFile) return { model: new TextDecoder().decode(modelFile), ...asked };
  const { ids, texts, labels, tokens = TOKENS, ...choices } = setup;
  const preset = opening.classifiers.find((each) => each.id === id);
  /** @type {[string, string][]} */
  const examples = texts.map((text, row) => [text, labels[row]]);
  const isPreset = preset?.texts === texts && preset.labels === labels;
  return { ...(isPreset ? { preset: id } : { examples }), ...choices, tokens, ...asked };
}

/** @param {Dataset} dataset */
export const nameOf = ({ id, fileName }) => fileName ?? t(`preset.${id}`);

/** @param {Dataset} dataset */
export function noteOf({ id, fileName, report, modelFile }) {
  if (report) return fileReport(report);
  if (fileName || id === "shared") return modelFile ? t("saved.note") : "";
  return t(`preset.${id.replace(/-(en|fa|zh)$/, "")}.note`);
}
