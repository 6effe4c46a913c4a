/** A confusion matrix. Of many classes it shows a readable part: those confused with each other. */

import { html, nothing } from "lit";
import { rich, t } from "../../locales/translate.js";
import { menu } from "../controls.js";
import { plain } from "../numbers.js";
import { Part } from "../widget.js";
import { className } from "./label.js";

const SHOWN = 10;

/** @import {Cell} from "../views.js" */
/** @import {Finding} from "./findings.js" */

export class Confusion extends Part {
  static properties = {
    evaluation: { attribute: false },
    findings: { attribute: false },
    colours: { attribute: false },
    around: { state: true },
    opened: { state: true },
  };

  constructor() {
    super();
    /** @type {Pick<import("../views.js").Evaluation, "cells" | "classes" | "moreCells">} */
    this.evaluation = { cells: [], classes: [], moreCells: 0 };
    /** @type {(found: Finding[]) => unknown} draws a cell's rows */
    this.findings = () => nothing;
    /** @type {Map<string, number>} */
    this.colours = new Map();
    /** The class to centre on, or "" for the worst confusions of all. */
    this.around = "";
    /** @type {(Cell & {found: Finding[]})[]} */
    this.opened = [];
  }

  /** @param {Map<string, unknown>} changed */
  willUpdate(changed) {
    if (changed.has("evaluation") || changed.has("around")) this.opened = [];
    if (!this.evaluation.classes.some(({ label }) => label === this.around)) this.around = "";
  }

  /** @param {string} label */
  #name(label) {
    return className({ label, colour: this.colours.get(label) });
  }

  /** The classes to show. Those that are confused with each other end up side by side. */
  #chosen() {
    const { cells, classes } = this.evaluation;
    const { around } = this;
    if (classes.length <= SHOWN) return classes.map(({ label }) => label).sort();
    const confused = cells
      .filter(
        ({ label, predicted }) => label !== predicted && ["", label, predicted].includes(around),
      )
      .flatMap(({ label, predicted }) => [label, predicted]);
    const first = around
      ? [around, ...confused]
      : [...confused, ...classes.map(({ label }) => label)];
    return [...new Set(first)].slice(0, SHOWN);
  }

  /**
   * @param {Cell[]} cells one, or all those of a row that are in columns not shown
   * @param {number} support
   */
  #cell(cells, support) {
    if (!cells.length) return html`<td></td>`;
    const count = cells.reduce((sum, cell) => sum + cell.count, 0);
    const [{ label, predicted }] = cells;
    const meaning = t("confusion.cell", {
      count,
      label,
      predicted: cells[1] ? t("confusion.others") : predicted,
    });
    return html`<td>
      <button
        type="button"
        class=${label === predicted ? "right" : "wrong"}
        style="--share: ${Math.sqrt(count / support)}"
        aria-label=${meaning}
        aria-pressed=${this.opened[0]?.rows === cells[0].rows}
        @click=${() => this.#open(cells)}
      >${plain(count)}</button>
    </td>`;
  }

  /** @param {Cell[]} cells */
  #open(cells) {
    this.opened = cells.map((cell) => {
      const offer = cell.label === cell.predicted ? undefined : cell.predicted;
      return { ...cell, found: cell.rows.map((row) => ({ row, predicted: offer })) };
    });
  }

  render() {
    const { cells, classes, moreCells } = this.evaluation;
    const chosen = this.#chosen();
    const partial = chosen.length < classes.length;
    const labels = classes.map(({ label }) => label).sort();
    const centre = html`<p class="toolbar hint">
      <label for="around">${t("confusion.around")}</label>
      ${menu(
        { id: "around" },
        ["", ...labels],
        this.around,
        (around) => Object.assign(this, { around }),
        (label) => label || t("confusion.worst"),
      )}
      ${moreCells ? t("confusion.more", { count: moreCells }) : nothing}
    </p>`;
    const rows = chosen.map((label, at) => {
      const own = cells.filter((cell) => cell.label === label);
      const support = classes.find((each) => each.label === label)?.support ?? 1;
      const others = own.filter(({ predicted }) => !chosen.includes(predicted));
      return html`<tr>
        <th scope="row"><span class="hint">${plain(at + 1)}</span> ${this.#name(label)}</th>
        ${chosen.map((column) =>
          this.#cell(
            own.filter(({ predicted }) => predicted === column),
            support,
          ),
        )}
        ${partial ? this.#cell(others, support) : nothing}
      </tr>`;
    });
    const opened = this.opened.map(({ label, predicted, count, found }) => {
      const names = { count, label: this.#name(label), predicted: this.#name(predicted) };
      return html`<p role="status">${rich("confusion.cell", names)}</p>${this.findings(found)}`;
    });
    return html`${partial ? centre : nothing}
      <div class="matrix"><div class="scroll">
        <table class="confusion">
          <thead>
            <tr>
              <td></td>
              ${chosen.map(
                (label, at) =>
                  html`<th scope="col" class="hint" title=${label}>${plain(at + 1)}<span class="unseen"> ${label}</span></th>`,
              )}
              ${partial ? html`<th scope="col" class="hint">${t("confusion.others")}</th>` : nothing}
            </tr>
          </thead>
          <tbody>${rows}</tbody>
        </table>
      </div>
      <div class="cell-rows" ?hidden=${!this.opened.length}>
        ${opened}
      </div></div>`;
  }
}

customElements.define("plainbayes-confusion", Confusion);
