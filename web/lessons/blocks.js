/** What a lesson is made of. A block is made once, for one language, and drawn many times. */

import { html } from "lit";
import { language, t } from "../locales/translate.js";
import { newWidget, resumedWidget } from "../share/open.js";
import { hidable, PANELS } from "../share/panels.js";
import { QUESTIONS_VERSION } from "../share/settings.js";
import { mathematics, prose } from "./prose.js";

/**
 * @typedef {(redraw: () => void) => unknown} Block
 * @typedef {import("../share/settings.js").Settings} Settings
 */

/** @type {(key: string) => Block} */
export const heading = (key) => () => html`<h2>${t(key)}</h2>`;

/** @type {(key: string) => Block} */
export const paragraph = (key) => () => html`<p>${prose(t(key))}</p>`;

/** @type {(key: string) => Block} */
export const formula = (key) => () => {
  const lines = t(key).split("\n");
  return html`<p class="formula" dir="ltr">${lines.map((line, at) => [at ? html`<br />` : "", mathematics(line)])}</p>`;
};

/**
 * A widget that is made when it is first shown, and then kept with whatever is typed into it.
 * @param {(lang: string) => HTMLElement} make
 * @param {"wide" | "narrow"} width
 * @returns {Block}
 */
function live(make, width = "narrow") {
  /** @type {HTMLElement | undefined} */
  let widget;
  return () => {
    widget ??= make(language);
    return html`<div class="live ${width}">${widget}</div>`;
  };
}

/**
 * A widget with only the panels that its paragraph is about.
 * @param {"classifier" | "speller"} kind
 * @returns {(shown: string[], settings?: Settings) => Block}
 */
const showing = (kind) => (shown, settings) => {
  const kept = kind === "classifier" ? [...shown, "working"] : shown; // it holds the steps
  const hide = hidable(PANELS[kind]).filter((panel) => !kept.includes(panel));
  const wide = kind === "speller" || shown.includes("examples") || shown.includes("code");
  return live((lang) => newWidget({ kind, lang, hide, ...settings }), wide ? "wide" : "narrow");
};

export const classifier = showing("classifier");
export const speller = showing("speller");

/**
 * One of the lessons' own widgets.
 * @template {object} Values
 * @param {new () => import("./lesson-widget.js").LessonWidget<Values>} Kind
 * @param {string} key under which the tab keeps what is typed into it
 * @param {string[]} panels
 * @param {Partial<Values>} values
 * @param {"wide" | "narrow"} [width]
 */
export const widget = (Kind, key, panels, values, width) =>
  live((lang) => {
    const made = Object.assign(new Kind(), {
      key: `${key} in ${lang}`,
      panels,
      settings: { lang },
    });
    Object.assign(made.values, values);
    return made;
  }, width);

/** @param {string[]} kinds of question */
export const practice = (kinds, count = 4) => [
  heading("learn.practice"),
  live((lang) =>
    resumedWidget({ kind: "exercise", lang, kinds, count, version: QUESTIONS_VERSION }),
  ),
];
