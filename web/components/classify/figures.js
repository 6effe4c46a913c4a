/**
 * Every number of the working as a *figure*: what it means, which figures it was made from, and
 * which training rows. The steps draw figures, and tracing follows them back.
 */

import { rich } from "../../locales/translate.js";
import { className } from "./label.js";

/**
 * @typedef {object} Figure
 * @property {string} id the same wherever the number appears
 * @property {() => unknown} meaning
 * @property {Figure[]} from
 * @property {{label?: string, word?: string}} [rows] which examples it was counted in
 * @typedef {ReturnType<typeof figuresOf>} Figures
 */

/**
 * @param {string} id its first part names its string in the catalogue
 * @param {Record<string, unknown>} values
 * @param {Figure[]} from
 * @param {Figure["rows"]} [rows]
 * @param {string} [form] a suffix to that name, where the meaning depends on the variant
 * @returns {Figure}
 */
export const figure = (id, values, from = [], rows = undefined, form = "") => ({
  id,
  from,
  rows,
  meaning: () => rich(`figure.${id.split(":")[0]}${form && `.${form}`}`, values),
});

/**
 * What a class's product is called. With no prior in it, it is not a joint probability.
 * @param {import("../views.js").Answer} view
 */
export const productOf = (view) =>
  "structure" in view && view.structure.hasPrior ? "joint" : "score";

/**
 * Each class's figures, with those of the last step, which every model has.
 * @template {{mass: Figure}} Own
 * @param {import("../views.js").Answer} view
 * @param {Own[]} own
 */
export function normalised(view, own) {
  const masses = own.map(({ mass }) => mass);
  const sum = figure("sum", {}, masses);
  const classes = own.map((each, c) => {
    const label = className(view.classes[c]);
    return { ...each, posterior: figure(`posterior:${c}`, { label }, [each.mass, sum]) };
  });
  return { classes, sum };
}

/** @param {import("../views.js").Working} view */
export function figuresOf(view) {
  const { variant, structure, words } = view;
  const alpha = figure("alpha", {});
  const examples = figure("examples", { count: view.model.examples }, [], {});
  const listed = words.map(({ word }, w) => figure(`word:${w}`, { word }));
  const vocabulary = figure("vocabulary", { count: view.model.vocabulary }, listed);
  const outcomes = structure.countsAbsence ? figure("outcomes", {}) : vocabulary;

  const classes = view.classes.map((each, c) => {
    const [label, own] = [className(each), { label: each.label }];
    const documents = figure(`documents:${c}`, { label, count: each.documents }, [], own);
    const prior = figure(`prior:${c}`, { label }, [documents, examples], own);
    const counts = words.map(({ word }, w) => {
      const values = { label, word, count: each.factors[w].count };
      return figure(`count:${c}:${w}`, values, [], { ...own, word }, variant);
    });
    const counted = structure.countsOthers ? undefined : own;
    const tokens = figure(`total:${c}`, { label }, counts, counted, variant);
    const total = structure.countsAbsence ? documents : tokens;
    const denominator = figure(`denominator:${c}`, { label }, [total, alpha, outcomes], total.rows);
    const likelihoods = words.map(({ word }, w) => {
      const from = [counts[w], alpha, denominator, ...denominator.from];
      return figure(`likelihood:${c}:${w}`, { label, word }, from, counts[w].rows, variant);
    });
    const lacking = likelihoods.filter((_, w) => !words[w].times);
    const absent = figure(`absent:${c}`, { label }, lacking);
    const parts = [prior, absent, ...likelihoods.filter((_, w) => words[w].times)];
    const form = productOf(view) + (view.inFractions ? "" : ".log");
    const mass = figure(`mass:${c}`, { label }, parts, own, form);
    return { prior, counts, total, denominator, likelihoods, absent, mass };
  });

  return { alpha, listed, vocabulary, outcomes, ...normalised(view, classes) };
}
