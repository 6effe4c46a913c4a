/** <plainbayes-edits>: the four edits of any word, and the known words that they reach. */

import { html, nothing } from "lit";
import { wordBox } from "../components/controls.js";
import { widgetStyles } from "../components/widget.js";
import { t } from "../locales/translate.js";
import { request } from "../runtime/request.js";
import styles from "../styles/edits.css";
import { LessonWidget } from "./lesson-widget.js";

/** @import {EditKind, FourEdits, Requests} from "../components/views.js" */

/** @param {EditKind} kind */
const card = ({ name, count, sample, known }) =>
  html`<div class="card">
    <h3>${t(`edits.${name}`)}</h3>
    <p class="hint">${t("edits.made", { count })}</p>
    <ul class="strings">
      ${sample.map(([before, changed, after]) => html`<li><bdi>${before}<mark>${changed}</mark>${after}</bdi></li>`)}
      ${count > sample.length ? html`<li>…</li>` : nothing}
    </ul>
    <p class="hint">${t("edits.known", { count: known.length })}</p>
    <ul class="known">${known.map((word) => html`<li><bdi>${word}</bdi></li>`)}</ul>
  </div>`;

/** @extends {LessonWidget<Requests["edits"]>} */
export class Edits extends LessonWidget {
  static styles = widgetStyles(styles);

  /** @type {import("../runtime/request.js").Request | null} */
  #dictionary = null;
  /** @type {FourEdits | null} */
  #view = null;

  ask() {
    const language = this.language === "fa" ? "fa" : "en";
    this.#dictionary ??= request("language", { language }, { bundles: [`pack-${language}`] });
    this.task.run(this.#dictionary, request("edits", { ...this.values }), (view) => {
      this.#view = view;
    });
  }

  /** @param {FourEdits} view */
  #summary({ count, known, limit, kinds }) {
    if (kinds.length) return t("edits.summary", { count, known });
    return this.values.word.trim() ? t("edits.tooLong", { limit }) : t("edits.empty");
  }

  draw() {
    const view = this.#view;
    return html`<div class="toolbar">
        <label for="word">${t("edits.word")}</label>
        ${wordBox(this.values.word, (word) => this.change({ word }))}
      </div>
      ${this.status()}
      <p role="status">${view ? this.#summary(view) : nothing}</p>
      <div class="kinds">${view?.kinds.map(card)}</div>`;
  }
}

customElements.define("plainbayes-edits", Edits);
