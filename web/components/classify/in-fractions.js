/** The last two steps for a small model: the product and its normalising, exactly. */

import { html, nothing } from "lit";
import { t } from "../../locales/translate.js";
import { exact, fraction, percent, plain } from "../numbers.js";
import { productOf } from "./figures.js";
import { className } from "./label.js";

/** @typedef {import("./working.js").Page} Page */

/**
 * A factor with a caption that says what it is.
 * @param {string} operator
 * @param {unknown} value
 * @param {string} caption
 */
const term = (operator, value, caption) =>
  html`<span class="term"
    >${operator ? html`<span class="operator">${operator}</span>` : nothing}<span class="captioned"
      ><span>${value}</span><small><bdi>${caption}</bdi></small></span
    ></span
  >`;

/**
 * A line for each class.
 * @param {Page} page
 * @param {import("./working.js").Cell} line
 */
const equations = ({ view, figures }, line) =>
  html`<dl class="equations">
    ${view.classes.map((each, c) => html`<dt>${className(each)}</dt><dd class="math">${line(each, figures.classes[c])}</dd>`)}
  </dl>`;

/** @param {Page} page */
export function productStep(page) {
  const { view, tracer } = page;
  const { countsOthers, hasPrior } = view.structure;
  const lines = equations(page, (each, own) => {
    const prior = fraction(plain(each.documents), plain(view.model.examples));
    const factors = view.words.map(({ word, times }, w) => {
      const { numerator, denominator, remainder } = each.factors[w];
      if (!times && !each.absent) return nothing;
      const value = fraction(plain(times ? numerator : remainder), plain(denominator));
      const number = tracer.number(own.likelihoods[w], value);
      const power =
        times > 1
          ? html`<span class="bracketed">${number}</span><sup>${plain(times)}</sup>`
          : number;
      return term(
        countsOthers ? "÷" : "×",
        power,
        times ? word : t("step.product.without", { word }),
      );
    });
    const listsAll = view.words.length === view.model.vocabulary;
    const absent =
      each.absent && !listsAll
        ? term("×", tracer.number(own.absent, exact(each.absent.exact)), t("step.absent"))
        : nothing;
    return html`${hasPrior ? term("", tracer.number(own.prior, prior), t("step.prior")) : term("", plain(1), "")} ${factors} ${absent}
    ${term("=", tracer.number(own.mass, exact(each.mass)), t(`step.${productOf(view)}`))}`;
  });
  return html`<p>${t(`step.product.${view.variant}`)}</p>${lines}`;
}

/** @param {Page} page */
export function normalisingStep(page) {
  const { view, figures, tracer } = page;
  /** @type {import("./working.js").Cell} */
  const mass = (each, own) => tracer.number(own.mass, exact(each.mass));
  const sum = tracer.number(figures.sum, exact(view.total));
  return html`
    <p>${t("step.normalising.text")}</p>
    <p class="formula math">${view.classes.map((each, c) => html`${c ? " + " : ""}${mass(each, figures.classes[c])}`)} = ${sum}</p>
    ${equations(
      page,
      (each, own) =>
        html`<span>${mass(each, own)} ÷ ${sum}</span>
        <span>= ${tracer.number(own.posterior, exact(each.exact))}</span>
        <span>≈ <strong>${percent(each.probability)}</strong></span>`,
    )}
  `;
}
