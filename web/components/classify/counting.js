/** The first three steps of the working: tokens, counts and smoothing. */

import { html, nothing } from "lit";
import { rich, t } from "../../locales/translate.js";
import { fraction, plain, quantity } from "../numbers.js";
import { classRow, classSheet } from "./sheet.js";

/** @typedef {import("./working.js").Page} Page */

/** @param {import("../views.js").Answer["tokens"][number]} token */
function chip({ text, known, stopped, repair }) {
  if (repair) return html`<li class="repaired"><s>${text}</s> <span>${repair}</span></li>`;
  if (known) return html`<li><span>${text}</span></li>`;
  const why = t(stopped ? "step.tokens.stopped" : "step.tokens.left");
  return html`<li class="unknown"><span>${text}</span> <small>${why}</small></li>`;
}

/** @param {{view: import("../views.js").Answer}} page */
export function tokensStep({ view }) {
  const unknown = view.tokens.some(({ known, stopped }) => !known && !stopped);
  const form = "structure" in view ? "" : ".router";
  return html`
    <p>${t(`step.tokens.text${form}`)} ${unknown ? t(`step.tokens.unknown${form}`) : nothing}</p>
    <ul class="tokens" dir="auto">
      ${view.tokens.map(chip)}
      ${view.moreTokens ? html`<li class="hint">${t("step.more", { count: view.moreTokens })}</li>` : nothing}
    </ul>
    ${view.tokens.length ? nothing : html`<p class="hint">${t("step.tokens.none")}</p>`}
  `;
}

/** @param {Page} page */
export function countsStep(page) {
  const { view, figures, tracer } = page;
  const words = view.words.map(({ word, times }, w) =>
    classRow(
      page,
      html`<bdi class="word ${tracer.light(figures.listed[w])}">${word}</bdi>`,
      (each, own) => tracer.number(own.counts[w], plain(each.factors[w].count)),
      times ? "asked" : "unasked",
    ),
  );
  const totals = classRow(page, t(`step.counts.total.${view.variant}`), (each, own) =>
    tracer.number(own.total, plain(each.factors[0].total)),
  );
  const vocabulary = tracer.number(figures.vocabulary, plain(view.model.vocabulary));
  return html`
    <p>
      ${t(`step.counts.${view.variant}`)} ${rich("step.counts.vocabulary", { vocabulary })}
      ${view.moreClasses ? t("step.counts.leaders", { count: view.classes.length }) : nothing}
      ${view.moreWords ? t("step.counts.telling", { count: view.moreWords }) : nothing}
    </p>
    ${classSheet(view, words, { foot: totals, others: view.structure.countsOthers })}
  `;
}

/** @param {Page} page */
export function smoothingStep(page) {
  const { view, figures, tracer } = page;
  const alpha = tracer.number(figures.alpha, quantity(view.alpha));
  const denominators = classRow(page, t("step.smoothing.total"), ({ factors: [factor] }, own) => {
    const total = tracer.number(own.total, plain(factor.total));
    const outcomes = tracer.number(figures.outcomes, plain(factor.outcomes));
    return html`<span>${total}+${alpha}×${outcomes}</span>
      <span>= ${tracer.number(own.denominator, quantity(factor.smoothedTotal))}</span>`;
  });
  const rows = view.words.map(({ word, times }, w) => {
    if (!times && !(view.structure.countsAbsence && view.inFractions)) return nothing;
    const heading = html`<bdi class="word">${word}</bdi>`;
    /** @type {import("./working.js").Cell} */
    const cell = ({ factors: { [w]: factor } }, own) => {
      const sum = html`${tracer.number(own.counts[w], plain(factor.count))}+${alpha}`;
      const share = fraction(plain(factor.numerator), plain(factor.denominator));
      return html`${fraction(sum, tracer.number(own.denominator, quantity(factor.smoothedTotal)))}
        <span>= ${tracer.number(own.likelihoods[w], share)}</span>`;
    };
    return classRow(page, heading, cell, times ? "asked" : "unasked");
  });
  return html`
    <p>${t(view.alpha ? "step.smoothing.text" : "step.smoothing.none")}</p>
    <p class="formula math">
      ${t(view.structure.countsOthers ? "formula.likelihood.complement" : "formula.likelihood")} =
      ${fraction(
        t("formula.numerator"),
        t(view.structure.countsAbsence ? "formula.denominator.bernoulli" : "formula.denominator"),
      )}
    </p>
    ${classSheet(view, rows, { above: denominators, others: view.structure.countsOthers })}
  `;
}
