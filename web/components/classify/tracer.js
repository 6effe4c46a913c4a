/** Pointing at a number, touching it or reaching it by keyboard lights up what it was made from. */

import { html, nothing } from "lit";
import { t } from "../../locales/translate.js";
import { className } from "./label.js";
import { placeOf } from "./rows.js";

/** @typedef {import("./figures.js").Figure} Figure */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * The panel's usual place is the foot of the window, but an iframe's foot may be off the screen.
 * @param {Element} number
 */
function beside(number) {
  const { top, bottom } = number.getBoundingClientRect();
  return top > innerHeight / 2
    ? `inset-block: auto ${innerHeight - top + 8}px`
    : `inset-block: ${bottom + 8}px auto`;
}

export class Tracer {
  /** @type {Set<number>} the ids of the training rows that are lit */
  rows = new Set();

  /** @type {Figure | null} */
  #shown = null;
  /** @type {Figure | null} chosen by a click or by keyboard; shown when nothing is pointed at */
  #pinned = null;
  /** @type {import("../views.js").Sources | null} */
  #sources = null;
  #place = "";
  #host;
  #findRows;

  /**
   * @param {import("lit").ReactiveControllerHost} host
   * @param {(rows: NonNullable<Figure["rows"]>, use: (sources: import("../views.js").Sources) => void) => void} findRows
   *   its rows are ids
   */
  constructor(host, findRows) {
    this.#host = host;
    this.#findRows = findRows;
  }

  clear() {
    this.#pin(null);
  }

  /**
   * A number that can be traced.
   * @param {Figure} figure
   * @param {unknown} content
   */
  number(figure, content) {
    return html`<button
      type="button"
      class="figure ${this.light(figure)}"
      tabindex="-1"
      data-figure=${figure.id}
      aria-describedby="trace"
      @pointerenter=${(/** @type {Event} */ event) => this.#show(figure, event)}
      @pointerleave=${() => this.#show(this.#pinned)}
      @focus=${(/** @type {Event} */ event) => this.#pin(figure, event)}
      @click=${(/** @type {Event} */ event) => this.#pin(figure, event)}
    >${content}</button>`;
  }

  /**
   * The class name for a figure's place in the current trace.
   * @param {Figure} figure
   */
  light({ id }) {
    if (id === this.#shown?.id) return "traced";
    return this.#shown?.from.some((source) => source.id === id) ? "lit" : "";
  }

  /**
   * Tab stops once in each step, and the arrow keys move among its numbers.
   * @param {KeyboardEvent & {currentTarget: HTMLElement}} event
   */
  onKey(event) {
    if (event.key === "Escape") this.clear();
    const [step, target] = [ARROWS[event.key], /** @type {HTMLButtonElement} */ (event.target)];
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const figures = buttons.filter((each) => each.matches(".figure"));
    if (!step || !figures.length || target.matches("input, select")) return;
    event.preventDefault();
    const at = figures.indexOf(target);
    figures.at(at < 0 ? 0 : (at + step) % figures.length)?.focus();
  }

  /**
   * What the traced number means, and the first rows that it was counted in.
   * @param {import("./rows.js").Rows} rows as they are now
   * @param {(id: number) => void} reveal
   */
  panel(rows, reveal) {
    const excerpts = this.#sources?.excerpts ?? [];
    /** @param {number} id */
    const link = (id) => {
      const at = placeOf(rows, id);
      if (at === undefined) return html`<span class="hint">${t("improving.removed")}</span>`;
      return html`<button type="button" class="link" @click=${() => reveal(id)}>${t("trace.row", { number: at + 1 })}</button>`;
    };
    const more = this.rows.size - excerpts.length;
    return html`<div class="trace ${this.#shown?.id === this.#pinned?.id ? "pinned" : ""}" style=${this.#place} ?hidden=${!this.#shown}>
      <div id="trace">${this.#shown?.meaning()}</div>
      <button type="button" class="quiet icon" aria-label=${t("trace.close")} @click=${() => this.clear()}>
        ×
      </button>
      <ul>
        ${excerpts.map(
          (excerpt) =>
            html`<li>
              ${link(excerpt.row)}
              <bdi>${excerpt.pieces.map((piece, at) => (at % 2 ? html`<mark>${piece}</mark>` : piece))}</bdi>
              ${className(excerpt)}
            </li>`,
        )}
        ${more > 0 ? html`<li class="hint">${t("trace.more", { count: more })}</li>` : nothing}
      </ul>
    </div>`;
  }

  /**
   * @param {Figure | null} figure
   * @param {Event} [event]
   */
  #pin(figure, event) {
    this.#pinned = figure;
    this.#show(figure, event);
    this.#host.requestUpdate();
  }

  /**
   * @param {Figure | null} figure
   * @param {Event} [event]
   */
  #show(figure, event) {
    if (event && parent !== window) this.#place = beside(/** @type {Element} */ (event.target));
    if (figure?.id === this.#shown?.id) return;
    this.#shown = figure;
    this.#sources = null;
    this.rows = new Set();
    this.#host.requestUpdate();
    if (!figure?.rows) return;
    this.#findRows(figure.rows, (sources) => {
      if (this.#shown?.id !== figure.id) return;
      this.#sources = sources;
      this.rows = new Set(sources.rows);
    });
  }
}
