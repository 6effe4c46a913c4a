/** All the models side by side, and accuracy against alpha. */

import opening from "built:opening";
import { html } from "lit";
import { rich, t } from "../../locales/translate.js";
import { chart, shareAxis } from "../chart.js";
import { fixed, percent, plain, quantity } from "../numbers.js";
import { sheet, sheetRow } from "./sheet.js";

/**
 * As much as has been worked out.
 * @typedef {object} Comparison
 * @property {Map<string, import("../views.js").Summary>} models
 * @property {import("../views.js").AlphaCurve | null} curve
 */

export const MODELS = opening.settings.find(({ name }) => name === "variant")?.choices ?? [];

/** @param {Comparison} result what a screen reader says as each model finishes */
export function latest({ models }) {
  const [model, { accuracy }] = [...models][models.size - 1];
  const values = { name: t(`variant.${model}`), count: models.size, total: MODELS.length };
  return t("comparing.latest", { ...values, accuracy: percent(accuracy) });
}

/**
 * @param {Comparison} result
 * @param {boolean} working
 * @param {(variant: string) => void} use
 */
export function comparison({ models, curve }, working, use) {
  const accuracies = [...models.values()].map(({ accuracy }) => accuracy);
  const best = models.size === MODELS.length ? Math.max(...accuracies) : null;
  const rows = MODELS.map((model) => {
    const [name, summary] = [t(`variant.${model}`), models.get(model)];
    if (!summary)
      return html`<tr class="hint">
        <th scope="row">${name}</th><td colspan="4">${t(working ? "comparing.waiting" : "comparing.stopped")}</td>
      </tr>`;
    const { accuracy, interval, macroF1, ece } = summary;
    const choice = html`<button type="button" class="link" aria-label=${t("comparing.use", { name })} @click=${() => use(model)}>
      ${name}
    </button>`;
    const cells = [percent(accuracy), interval.map(percent).join("–"), fixed(macroF1), fixed(ece)];
    return sheetRow(choice, cells, accuracy === best ? "best" : "");
  });
  const headings = [
    "settings.variant",
    "measure.accuracy",
    "comparing.interval",
    "measure.macroF1",
    "measure.ece",
  ].map((key) => t(key));
  return html`<div class="scroll">${sheet(headings, rows, { kind: "wide" })}</div>
    ${curve && alphaCurve(curve)}`;
}

/** @param {import("../views.js").AlphaCurve} curve */
function alphaCurve({ variant, alpha, points }) {
  const ticks = [0.001, 0.01, 0.1, 1, 10];
  const alphas = { name: t("chart.alpha"), ticks, format: plain, scale: Math.log };
  const accuracies = points.map(([, accuracy]) => accuracy);
  return html`<p class="hint">${rich("comparing.alpha", { alpha: quantity(alpha) })}</p>
    <section class="step">
      <h3>${t("comparing.curve", { name: t(`variant.${variant}`) })}</h3>
      ${chart(alphas, shareAxis(t("measure.accuracy"), accuracies), points, { radius: () => 3 })}
    </section>`;
}
