/** Pointing at a number, touching it or reaching it by keyboard lights up what it was made from. */

import { html, nothing } from "lit";
import { t } from "../../locales/translate.js";
import { className } from "./label.js";
import { placeOf } from "./rows.js";

/** @typedef {import("./figures.js").Figure} Figure */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * The panel's usual place is the foot of the window, but most of a tall iframe is off the screen.
 * There it goes beside the number, on the side that has more of the screen.
 * @param {Element} number
 * @param {(style: string) => void} use
 */
function placeBeside(number, use) {
  new IntersectionObserver(([{ intersectionRect: seen }], observer) => {
    observer.disconnect();
    const { top, bottom } = number.getBoundingClientRect();
    const [above, below] = [top - seen.top, seen.bottom - bottom];
    const inset = above > below ? `auto ${innerHeight - top + 8}px` : `${bottom + 8}px auto`;
    use(`inset-block: ${inset}; max-block-size: ${Math.max(above, below) - 16}px`);
  }).observe(document.documentElement);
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
  /** @type {Element | undefined} */
  #pinnedNumber;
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
      @pointerenter=${(/** @type {any} */ event) => this.#show(figure, event.target)}
      @pointerleave=${() => this.#show(this.#pinned, this.#pinnedNumber)}
      @focus=${(/** @type {any} */ event) => this.#pin(figure, event.currentTarget)}
      @click=${(/** @type {any} */ event) => this.#pin(figure, event.currentTarget)}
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
   * @param {Element} [number]
   */
  #pin(figure, number) {
    this.#pinned = figure;
    this.#pinnedNumber = number;
    this.#show(figure, number);
    this.#host.requestUpdate();
  }

  /**
   * @param {Figure | null} figure
   * @param {Element} [number]
   */
  #show(figure, number) {
    if (number && parent !== window)
      placeBeside(number, (style) => {
        this.#place = style;
        this.#host.requestUpdate();
      });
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
