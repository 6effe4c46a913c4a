/** The editor of training examples. Only one page of rows is ever in the document. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { t } from "../../locales/translate.js";
import { menu, withValue } from "../controls.js";
import { Paging, rowPager } from "../paging.js";
import { Part } from "../widget.js";
import { colourStyle } from "./label.js";
import { followedBy, only, placeOf, search } from "./rows.js";

const FEW = 20; // rows, which need neither pages nor a search
const PAGE = 50;
const PART = 1_000; // characters of a long example
const SUGGESTED_LABELS = 1_000;
const SHORT_LABEL = 12; // characters that fit beside a text in a narrow column

/** @typedef {import("./rows.js").Rows} Rows */

/** Fires "edit" with the new rows, and the key of a message if the edit should offer to be undone. */
export class ExamplesEditor extends Part {
  static properties = {
    rows: { attribute: false },
    colours: { attribute: false },
    lit: { attribute: false },
    locked: { attribute: false },
    first: { state: true },
  };

  #pagings = Array.from({ length: PAGE }, () => new Paging(PART, () => this.requestUpdate()));
  /** @type {{words: string, label: string | null}} */
  #sought = { words: "", label: null };
  /** @type {number[] | null} the ids that a search found. A row stays listed while it is edited */
  #found = null;
  /** @type {number[]} the ids of the rows to list */
  #listed = [];

  constructor() {
    super();
    /** @type {Rows} */
    this.rows = { ids: [], texts: [], labels: [] };
    /** @type {Map<string, number>} */
    this.colours = new Map();
    /** @type {Set<number>} the ids of the rows behind the number that is being traced */
    this.lit = new Set();
    this.locked = false;
    this.first = 0;
  }

  /**
   * Turn to a row, and put the cursor in it.
   * @param {number} id
   */
  async reveal(id) {
    const at = placeOf(this.rows, id);
    if (at === undefined) return;
    this.#search({ words: "", label: null });
    this.first = at - (at % PAGE);
    await this.updateComplete;
    this.querySelectorAll("textarea")[at % PAGE]?.focus();
  }

  willUpdate() {
    const { rows } = this;
    this.#listed = this.#found?.filter((id) => placeOf(rows, id) !== undefined) ?? rows.ids;
    const last = Math.max(this.#listed.length - 1, 0);
    this.first = Math.min(this.first, last - (last % PAGE));
  }

  /** @param {{words?: string, label?: string | null}} change */
  #search(change) {
    const { words, label } = Object.assign(this.#sought, change);
    this.#found = words.trim() || label !== null ? search(this.rows, words, label) : null;
    this.#turn(0);
  }

  /** @param {number} first */
  #turn(first) {
    this.first = first;
    this.querySelector("ol")?.scrollTo(0, 0);
    this.requestUpdate();
  }

  /**
   * @param {Partial<Rows>} rows
   * @param {string} [undoable]
   */
  #edit(rows, undoable) {
    this.rows = { ...this.rows, ...rows };
    this.dispatchEvent(new CustomEvent("edit", { detail: { rows, undoable } }));
  }

  #add() {
    const label = this.#sought.label ?? this.rows.labels.at(-1) ?? "";
    this.#edit(followedBy(this.rows, { texts: [""], labels: [label] }));
    this.reveal(this.rows.ids[this.rows.ids.length - 1]);
  }

  /**
   * Two cells from a spreadsheet fill both fields. More rows than one are opened as a file.
   * @param {number} at
   * @param {ClipboardEvent} event
   */
  #pasteRow(at, event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const [, text, label] = /^([^\t\n]+)\t([^\t\n]+)$/.exec(pasted.trim()) ?? [];
    if (!label || this.locked) return;
    event.preventDefault();
    const { texts, labels } = this.rows;
    this.#edit({ texts: texts.with(at, text), labels: labels.with(at, label) });
  }

  /**
   * @param {number} id
   * @param {Paging} paging
   */
  #row(id, paging) {
    const at = Number(placeOf(this.rows, id));
    const [text, label, number] = [this.rows.texts[at], this.rows.labels[at], at + 1];
    paging.show(text);
    const type = paging.listener((value) => this.#edit({ texts: this.rows.texts.with(at, value) }));
    return html`<li class=${this.lit.has(id) ? "lit" : ""} style=${colourStyle(this.colours.get(label))}>
      <span class="row-number" aria-hidden="true">${t("examples.number", { number })}</span>
      <textarea
        rows="1"
        dir="auto"
        spellcheck="false"
        ?readonly=${this.locked}
        aria-label=${t("examples.textOf", { number })}
        placeholder=${t("examples.text")}
        .value=${live(paging.part.replace(/\r\n?/g, "\n"))}
        @paste=${(/** @type {ClipboardEvent} */ event) => this.#pasteRow(at, event)}
        @beforeinput=${type}
        @input=${type}
      ></textarea>
      <input
        dir="auto"
        list="labels"
        spellcheck="false"
        ?readonly=${this.locked}
        autocapitalize="off"
        aria-label=${t("examples.labelOf", { number })}
        placeholder=${t("examples.label")}
        .value=${live(label)}
        @input=${withValue((value) => this.#edit({ labels: this.rows.labels.with(at, value) }))}
      />
      <button
        type="button"
        class="quiet icon"
        ?hidden=${this.locked}
        aria-label=${t("examples.remove", { number })}
        @click=${() =>
          this.#edit(
            only(this.rows, (each) => each !== id),
            "examples.removed",
          )}
      >
        ×
      </button>
      ${paging.pager(null)}
    </li>`;
  }

  /** @param {string[]} labels */
  #searchBar(labels) {
    const { words, label } = this.#sought;
    const choices = [...new Set([null, "", ...labels.map((each) => each.trim()).sort(), label])];
    /** @param {string | null} choice */
    const name = (choice) => choice || t(choice === null ? "examples.all" : "examples.unlabelled");
    return html`<div class="toolbar search">
      <input
        type="search"
        dir="auto"
        aria-label=${t("examples.search")}
        placeholder=${t("examples.search")}
        .value=${live(words)}
        @input=${withValue((value) => this.#search({ words: value }))}
      />
      ${menu({ label: t("examples.filter") }, choices, label, (label) => this.#search({ label }), name)}
    </div>`;
  }

  render() {
    const shown = this.#listed.slice(this.first, this.first + PAGE);
    const labels = [...this.colours.keys()].slice(0, SUGGESTED_LABELS);
    const widest = Math.max(0, ...labels.map(widthOf));
    const many = this.rows.ids.length > FEW || this.#found !== null;
    const none = html`<p class="hint" role="status">${t("examples.noneFound")}</p>`;
    return html`
      ${many ? this.#searchBar(labels) : nothing}
      <ol class="examples ${widest > SHORT_LABEL ? "long-labels" : ""}" style="--label: ${widest}ch">
        ${shown.map((id, at) => this.#row(id, this.#pagings[at]))}
      </ol>
      ${many && !shown.length ? none : nothing}
      <datalist id="labels">${labels.map((label) => html`<option value=${label}></option>`)}</datalist>
      <div class="toolbar">
        <button type="button" class="quiet" ?hidden=${this.locked} @click=${this.#add}>+ ${t("examples.add")}</button>
        ${many && shown.length ? rowPager("examples", this.first, PAGE, this.#listed.length, (first) => this.#turn(first)) : nothing}
      </div>
    `;
  }
}

/** @param {string} label a Chinese character is as wide as two letters, and a capital nearly so */
const widthOf = (label) =>
  label.length +
  (label.match(/[\u2e80-\uffef]/g)?.length ?? 0) +
  0.3 * (label.match(/[A-Z]/g)?.length ?? 0);

customElements.define("plainbayes-examples", ExamplesEditor);
