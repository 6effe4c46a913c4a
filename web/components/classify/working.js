/** The working, step by step: tokens → counts → smoothing → product → normalising. */

import { html, nothing } from "lit";
import { t } from "../../locales/translate.js";
import { countsStep, smoothingStep, tokensStep } from "./counting.js";
import { normalisingStep, productStep } from "./in-fractions.js";
import { scalingStep, sumStep } from "./in-logarithms.js";

/**
 * What every step is drawn from.
 * @typedef {object} Page
 * @property {import("../views.js").Working} view
 * @property {import("./figures.js").Figures} figures
 * @property {import("./tracer.js").Tracer} tracer
 * @typedef {(each: Page["view"]["classes"][0], figures: Page["figures"]["classes"][0]) => unknown} Cell
 * @typedef {[name: string, content: unknown][]} Steps
 */

/** @type {(page: Page) => Steps} those that there is something to show for */
export function textbookSteps(page) {
  const { words, reason, inFractions } = page.view;
  const all = Object.entries({
    tokens: tokensStep,
    counts: countsStep,
    smoothing: smoothingStep,
    product: inFractions ? productStep : sumStep,
    normalising: inFractions ? normalisingStep : scalingStep,
  });
  const shown =
    reason === "no_known_terms" ? (words.length ? 2 : 1) : reason === "all_zero" ? 4 : 5;
  return all.slice(0, shown).map(([name, step]) => [name, step(page)]);
}

/**
 * @param {import("./tracer.js").Tracer} tracer
 * @param {Steps} list
 * @param {string[]} hidden the others keep their numbers, unless "headings" are hidden too
 */
export function steps(tracer, list, hidden) {
  const titled = !hidden.includes("headings");
  /** @param {number} number */
  const badge = (number) => html`<span>${t("examples.number", { number })}</span>`;
  return html`${titled ? html`<h2>${t("working.title")}</h2><p class="hint">${t("working.hint")}</p>` : nothing}
    ${list.map(([name, content], at) =>
      hidden.includes(name)
        ? nothing
        : html`<div
          class="step"
          role="group"
          tabindex="0"
          aria-labelledby="step-${name}"
          @keydown=${(/** @type {any} */ event) => tracer.onKey(event)}
        >
          <h3 id="step-${name}">${titled ? badge(at + 1) : nothing} ${t(`step.${name}`)}</h3>
          ${content}
        </div>`,
    )}`;
}
