/** Where a teacher sees which of many examples an exercise shows, and chooses others. */

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { checkbox, withValue } from "../components/controls.js";
import { t } from "../locales/translate.js";

const LISTED = 50;
const CHARACTERS = 200;

export class Sampling {
  #search = "";
  /** @type {Set<number>} a row that has been ticked stays in the list, so that it can be again */
  #shown = new Set();
  #host;

  /** @param {import("lit").LitElement} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * The suggested rows come first, unless the teacher is searching.
   * @param {[string, string][]} examples
   * @param {number[]} chosen
   */
  #listed(examples, chosen) {
    const wanted = this.#search.trim().toLowerCase();
    if (!this.#shown.size) this.#shown = new Set(chosen);
    const listed = new Set(wanted ? [] : this.#shown);
    const most = listed.size + LISTED;
    for (let at = 0; at < examples.length && listed.size < most; at++) {
      const cells = examples[at];
      const found = cells.some((cell) => cell.toLowerCase().includes(wanted));
      if (found && cells.every((cell) => cell.trim())) listed.add(at);
    }
    return [...listed].filter((at) => at < examples.length);
  }

  /** @param {import("./handout.js").Handout} handout */
  draw(handout) {
    const { sample, rows, examples, isSampled, holds } = handout.choices;
    if (!sample || !isSampled || holds === "nothing") return nothing;
    /** @type {(at: number, on: boolean) => void} */
    const tick = (at, on) =>
      handout.change({
        rows: on ? [...rows, at].sort((a, b) => a - b) : rows.filter((row) => row !== at),
      });
    /** @param {string} search */
    const find = (search) => {
      this.#search = search;
      this.#shown = new Set(rows);
      this.#host.requestUpdate();
    };
    /** @param {number} at */
    const row = (at) => {
      const [text, label] = examples[at];
      const shown = text.length > CHARACTERS ? `${text.slice(0, CHARACTERS)}…` : text;
      const content = html`<bdi>${shown}</bdi> <bdi class="hint">${label}</bdi>`;
      return checkbox(content, rows.includes(at), (on) => tick(at, on));
    };
    return html`<div class="notice sample">
      <div role="status">${t("share.sample", { count: rows.length, total: sample.total })}</div>
      <details>
        <summary>${t("share.sample.choose")}</summary>
        <p class="hint">${t("share.sample.limits", sample.limits)}</p>
        <label class="field">
          ${t("share.sample.search")}
          <input type="search" dir="auto" .value=${this.#search} @input=${withValue(find)} />
        </label>
        <div class="rows">${repeat(this.#listed(examples, rows), (at) => at, row)}</div>
      </details>
    </div>`;
  }
}
