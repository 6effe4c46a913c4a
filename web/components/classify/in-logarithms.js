/** The last two steps where fractions would be too long: a sum of logarithms, and its scaling. */

import { html, nothing } from "lit";
import { rich, t } from "../../locales/translate.js";
import { fixed, percent, plain, small } from "../numbers.js";
import { productOf } from "./figures.js";
import { className } from "./label.js";
import { pullChart } from "./pulls.js";
import { classRow, classSheet } from "./sheet.js";

/** @typedef {import("./working.js").Page} Page */

/**
 * What the router's working has too.
 * @typedef {object} Scores
 * @property {{classes: import("../views.js").ClassOutcome[]} & import("../views.js").Answer} view
 * @property {ReturnType<typeof import("./figures.js").normalised>} figures
 * @property {Page["tracer"]} tracer
 */

/** @param {Scores} page */
const logJoints = (page) =>
  classRow(page, t(`step.${productOf(page.view)}.log`), (each, own) =>
    page.tracer.number(own.mass, fixed(each.logJoint)),
  );

/** @param {Page} page */
export function sumStep(page) {
  const { view, tracer } = page;
  const words = view.words.map(({ word, times }, w) =>
    times
      ? classRow(
          page,
          html`<bdi class="word">${word}</bdi>${times > 1 ? ` × ${plain(times)}` : ""}`,
          (each, own) => tracer.number(own.likelihoods[w], fixed(each.factors[w].log)),
        )
      : nothing,
  );
  const prior = classRow(page, t("step.prior"), (each, own) =>
    tracer.number(own.prior, fixed(each.logPrior)),
  );
  const more = classRow(page, t("step.moreWords", { count: view.moreWords }), (each) =>
    fixed(each.logMoreWords),
  );
  const absent = classRow(page, t("step.absent"), (each, own) =>
    tracer.number(own.absent, fixed(each.absent?.log ?? 0)),
  );
  const { hasPrior, countsAbsence } = view.structure;
  const rows = [
    hasPrior ? prior : nothing,
    words,
    view.moreWords ? more : nothing,
    countsAbsence ? absent : nothing,
  ];
  return html`
    <p>${t(`step.product.${view.variant}`)} ${t("step.logarithms")}</p>
    ${classSheet(view, rows, { foot: logJoints(page) })}
    ${view.pulls ? html`<p>${rich("step.pulls", { first: className(view.ranking[0]), second: className(view.ranking[1]) })}</p>${pullChart(view, view.pulls)}` : nothing}
  `;
}

/** @param {Scores} page */
export function scalingStep(page) {
  const { view, figures, tracer } = page;
  const sum = tracer.number(figures.sum, fixed(view.scaledTotal));
  const others = { count: view.moreClasses, others: small(view.scaledOthers) };
  const rows = [
    logJoints(page),
    classRow(page, t("step.scaling.below"), (each) => fixed(each.belowTop)),
    classRow(page, t("step.scaling.exp"), (each) => small(each.scaled)),
  ];
  const foot = classRow(page, rich("step.scaling.share", { sum }), (each, own) =>
    tracer.number(own.posterior, percent(each.probability)),
  );
  return html`<p>${t("step.scaling.text")} ${view.moreClasses ? rich("step.scaling.others", others) : nothing}</p>
    ${classSheet(view, rows, { foot })}`;
}
