/** One model's results on held-out examples. */

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { list, rich, t } from "../../locales/translate.js";
import { chart, shareAxis } from "../chart.js";
import { fixed, percent, plain } from "../numbers.js";
import "./confusion.js";
import { findings } from "./findings.js";
import { className } from "./label.js";
import { sheet, sheetRow } from "./sheet.js";

/** @typedef {import("../views.js").Evaluation} Evaluation */

/** @param {Evaluation} result */
function headline({ accuracy, interval, rows, macroF1, coverage, answeredAccuracy, ece, brier }) {
  const [low, high] = interval.map(percent);
  const measures = [
    ["macroF1", fixed(macroF1)],
    ["coverage", percent(coverage)],
    ["ece", fixed(ece)],
    ["brier", fixed(brier)],
  ];
  return html`<div class="card">
    <p class="verdict" role="status">
      <strong>${t("measure.accuracy")} ${percent(accuracy)}</strong>
      <span class="hint">${t("measure.interval", { low, high, rows })}</span>
    </p>
    <dl class="measures">
      ${measures.map(
        ([name, value]) =>
          html`<div>
            <dt>${t(`measure.${name}`)}</dt>
            <dd class="math">${value}</dd>
            <dd class="hint">${t(`measure.${name}.hint`, { accuracy: percent(answeredAccuracy) })}</dd>
          </div>`,
      )}
    </dl>
  </div>`;
}

/** @param {Evaluation} result */
const reliability = ({ reliability: bins, rows }) =>
  chart(
    shareAxis(t("chart.confidence")),
    shareAxis(t("chart.accuracy")),
    bins.map(({ confidence, accuracy }) => [confidence, accuracy]),
    { diagonal: true, radius: (at) => 2 + 8 * Math.sqrt(bins[at].rows / rows) },
  );

/** @type {(result: Evaluation, colours: Map<string, number>) => unknown} */
function classTable({ classes }, colours) {
  const headings = ["class", "rows", "precision", "recall", "f1"].map((key) => t(`measure.${key}`));
  const rows = classes.map(({ label, support, precision, recall, f1 }) => {
    const cells = [plain(support), percent(precision), percent(recall), fixed(f1)];
    return sheetRow(className({ label, colour: colours.get(label) }), cells);
  });
  return html`<div class="scroll tall" tabindex="0" role="region" aria-label=${t("classes.title")}>
    ${sheet(headings, rows, { kind: "wide classes" })}
  </div>`;
}

/** @param {import("./findings.js").Subject} subject */
export function evaluation(subject) {
  const { result } = subject.measured;
  const { colours } = subject.session.current;
  const remarks = /** @type {const} */ (["notEvaluated", "unknownLabels"]).map((key) =>
    result[key].length
      ? html`<p class="hint">${rich(`testing.${key}`, { labels: list(result[key]) })}</p>`
      : nothing,
  );
  return html`${headline(result)} ${remarks}
    <section class="step">
      <h3>${t("confusion.title")}</h3>
      <p>${t("confusion.text")}</p>
      <plainbayes-confusion .evaluation=${result} .findings=${findings.bind(null, subject)} .colours=${colours}></plainbayes-confusion>
    </section>
    <div class="side-by-side"><section class="step">
      <h3>${t("reliability.title")}</h3>
      <p>${t("reliability.text")}</p>
      ${reliability(result)}
    </section>
    <section class="step">
      <h3>${t("classes.title")}</h3>
      ${guard([result], () => classTable(result, colours))}
    </section></div>`;
}
