/** The router's working: repairs, each word's pull, and whether to answer at all. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { rich, t } from "../../locales/translate.js";
import { chart, shareAxis } from "../chart.js";
import { button, menu, withValue } from "../controls.js";
import { bar, fixed, percent, plain, signed, wholePercent } from "../numbers.js";
import { tokensStep } from "./counting.js";
import { figure, normalised } from "./figures.js";
import { scalingStep } from "./in-logarithms.js";
import { className, colourStyle } from "./label.js";
import { pullChart } from "./pulls.js";
import { sheet, sheetRow } from "./sheet.js";

/** @import {RouterPull, Routing} from "../views.js" */
/** @typedef {(view: Routing, session: import("./session.js").Session) => unknown} Step */

const UNCOUNTED = ["meaning", "unlabelled"]; // parts of a pull that no one example's word makes

/**
 * Words of a class, each of which leads to its examples.
 * @param {import("../views.js").Labelled & {words: {word: string, examples: number}[]}} owner
 * @param {string} id
 * @param {import("./tracer.js").Tracer} tracer
 */
function wordList(owner, id, tracer) {
  const items = owner.words.map(({ word, examples: count }, at) => {
    const values = { word, count, label: className(owner) };
    const source = figure(`count:${id}:${at}`, values, [], { label: owner.label, word }, "binary");
    return html`<li><span class="class-name">${word}</span> ${count ? tracer.number(source, plain(count)) : nothing}</li>`;
  });
  return html`<ul class="tokens" dir="auto" style=${colourStyle(owner.colour)}>${items}</ul>`;
}

/** @param {RouterPull} pull */
function featureTable({ features, moreFeatures }) {
  const rows = features.map(({ kind, text, counts, counted, corrected }) =>
    sheetRow(
      html`<span class="hint">${t(`feature.${kind}`)}</span> <bdi class="word">${text}</bdi>`,
      !UNCOUNTED.includes(kind)
        ? [counts.map(plain).join(" : "), signed(counted), signed(corrected)]
        : ["", signed(counted), ""],
    ),
  );
  return html`${sheet([null, t("feature.examples"), t("step.counted"), t("step.corrected")], rows)}
    ${moreFeatures ? html`<span class="hint">${t("step.more", { count: moreFeatures })}</span>` : nothing}`;
}

/** @type {Step} */
function weighingStep(view, { answering: { tracer } }) {
  const names = { first: className(view.ranking[0]), second: className(view.ranking[1]) };
  /**
   * @param {"counted" | "corrected" | "pull"} key
   * @returns {[string, (part: RouterPull, at: number) => unknown]}
   */
  const column = (key) => [
    t(`step.${key}`),
    (part, at) => {
      const { word, kind } = part;
      if (kind === "moreWords") return signed(part[key]);
      const favoured = view.ranking[Number(part.examples[1] > part.examples[0])].label;
      const rows = word && part.examples.some(Boolean) ? { label: favoured, word } : undefined;
      const traced = key === "counted" ? rows : undefined;
      const plainly = figure(`pull:${at}:${key}`, { word, ...names }, [], traced, word ? "" : kind);
      const meaning = () => html`${plainly.meaning()} ${traced ? nothing : featureTable(part)}`;
      return tracer.number({ ...plainly, meaning }, signed(part[key]));
    },
  ];
  const likenesses = view.pulls.parts.map(
    ({ like }, at) =>
      like &&
      html`<p>${rich("step.resembles", { word: like.word, label: className(like) })}</p>
        ${wordList(like, `like:${at}`, tracer)}`,
  );
  return html`<p>${rich("step.weighing.text", names)} ${view.meaning ? t("step.weighing.meaning") : nothing}</p>
    ${pullChart(view, view.pulls, [column("counted"), column("corrected"), column("pull")])}
    ${likenesses}`;
}

/** @type {Step} */
function decidingStep({ strength, threshold, knownShare, tradeoff, meaning }, session) {
  const { query } = session.current;
  const points = tradeoff?.points ?? [];
  const highest = Math.ceil(Math.max(points.at(-1)?.threshold ?? 0, strength, threshold, 1));
  const current = tradeoff?.current;
  const outcome = current
    ? t("step.tradeoff", {
        coverage: percent(current.coverage),
        accuracy: percent(current.accuracy),
      })
    : t(tradeoff ? "step.tradeoff.none" : `step.uncalibrated${meaning ? ".meaning" : ""}`);
  const accuracies = points.map(({ accuracy }) => accuracy);
  const curve = chart(
    shareAxis(t("chart.coverage")),
    shareAxis(t("chart.accuracy"), accuracies),
    points.map(({ coverage, accuracy }) => [coverage, accuracy]),
    { marked: current && [current.coverage, current.accuracy] },
  );
  const reset = () => session.ask({ threshold: null });
  return html`<p>${t(`step.deciding.${meaning ? "meaning" : "text"}`, { known: wholePercent(knownShare) })}</p>
    <div class="gauges">
      <span>${t("step.strength")}</span> ${bar(strength / highest)} <span class="math">${fixed(strength)}</span>
      <label for="threshold">${t("step.threshold")}</label>
      <input
        id="threshold"
        type="range"
        min="0"
        max=${highest}
        step="any"
        .value=${live(String(query.threshold ?? threshold))}
        @input=${withValue((value) => session.ask({ threshold: Number(value) }))}
      />
      <span class="math">${fixed(threshold)}</span>
    </div>
    <p>${outcome} ${query.threshold === null ? nothing : button(t("step.threshold.reset"), reset, "link hint")}</p>
    ${tradeoff ? curve : nothing}`;
}

/** @type {Step} */
function tellingStep({ telling, model }, session) {
  const labels = new Map(
    model.colours.map(([form, own]) => /** @type {const} */ ([own, form])).reverse(),
  );
  return html`<p class="toolbar">
      <label for="telling">${t("step.telling.class")}</label>
      ${menu({ id: "telling" }, [...labels.values()].sort(), telling.label, (telling) => session.ask({ telling }))}
    </p>
    ${wordList(telling, "telling", session.answering.tracer)}`;
}

/**
 * @param {Routing} view
 * @param {import("./session.js").Session} session
 * @param {boolean} locked its threshold
 */
export function routerSteps(view, session, locked) {
  const { tracer } = session.answering;
  const scores = view.classes.map((each, c) => ({
    mass: figure(`score:${c}`, { label: className(each) }),
  }));
  const scored = view.reason !== "no_known_terms" && {
    weighing: weighingStep(view, session),
    normalising: scalingStep({ view, figures: normalised(view, scores), tracer }),
    deciding: html`<fieldset ?disabled=${locked}>${decidingStep(view, session)}</fieldset>`,
  };
  return Object.entries({
    tokens: tokensStep({ view }),
    ...scored,
    telling: tellingStep(view, session),
  });
}
