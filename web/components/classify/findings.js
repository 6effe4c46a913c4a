/** Rows that an evaluation points to, as they are now, with their labels ready to be changed. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { rich, t } from "../../locales/translate.js";
import { withValue } from "../controls.js";
import { percent } from "../numbers.js";
import { rowPager } from "../paging.js";
import { Part } from "../widget.js";
import { colourStyle } from "./label.js";
import { placeOf } from "./rows.js";

const PAGE = 25;
const CHARACTERS = 300;

/**
 * @typedef {object} Finding
 * @property {number} row its place in the rows that were tested
 * @property {string} [predicted] a label to offer
 * @property {number} [confidence]
 * @property {boolean} [starts] a group of rows that belong together
 * @typedef {{session: import("./session.js").Session, measured: import("./datasets.js").Measured<import("../views.js").Evaluation>}} Subject
 */

export class Findings extends Part {
  static properties = {
    found: { attribute: false },
    subject: { attribute: false },
    first: { state: true },
  };

  constructor() {
    super();
    /** @type {Finding[]} */
    this.found = [];
    this.subject = /** @type {Subject} */ (/** @type {unknown} */ (null));
    this.first = 0;
  }

  /** @param {Map<string, unknown>} changed */
  willUpdate(changed) {
    if (changed.has("found")) this.first = 0;
  }

  /** @param {Finding} finding */
  #line({ row, predicted, confidence, starts }) {
    const { session, measured } = this.subject;
    const tested = measured.test ?? measured.setup;
    const rows = measured.test ?? session.current.setup;
    const id = tested.ids[row];
    const at = placeOf(rows, id);
    const whole = at === undefined ? tested.texts[row] : rows.texts[at];
    const text = html`<bdi>${whole.slice(0, CHARACTERS)}${whole.length > CHARACTERS ? "…" : ""}</bdi>`;
    const kind = starts ? "starts" : "";
    if (at === undefined)
      return html`<li class="removed ${kind}"><s>${text}</s> <span class="hint">${t("improving.removed")}</span></li>`;
    const label = rows.labels[at];
    const style = colourStyle(session.current.colours.get(label));
    if (measured.test || session.locked) return html`<li class=${kind} style=${style}>${text}</li>`;
    const offer = () =>
      html`<button type="button" ?disabled=${label === predicted} @click=${() => session.relabel(id, String(predicted))}>
        ${confidence === undefined ? rich("improving.take", { label: predicted }) : rich("improving.use", { label: predicted, confidence: percent(confidence) })}
      </button>`;
    return html`<li class=${kind} style=${style}>
      ${text}
      <input
        class="class-name"
        dir="auto"
        list="labels"
        spellcheck="false"
        autocapitalize="off"
        aria-label=${t("improving.labelOf", { number: at + 1 })}
        .value=${live(label)}
        @input=${withValue((value) => session.relabel(id, value))}
      />
      ${predicted === undefined ? nothing : offer()}
    </li>`;
  }

  /** @param {number} first */
  async #turn(first) {
    this.first = first;
    await this.updateComplete;
    this.querySelector(".pager")?.scrollIntoView({ block: "nearest" });
  }

  render() {
    const { found, first } = this;
    const pages = rowPager("improving", first, PAGE, found.length, (to) => this.#turn(to));
    return html`<ul class="review">
        ${repeat(
          found.slice(first, first + PAGE),
          ({ row }) => row,
          (each) => this.#line(each),
        )}
      </ul>
      ${found.length > PAGE ? html`<div class="toolbar">${pages}</div>` : nothing}`;
  }
}

customElements.define("plainbayes-findings", Findings);

/**
 * The examples may be changed here, unless they are locked. A test file's rows are only shown.
 * @type {(subject: Subject, found: Finding[]) => unknown}
 */
export const findings = (subject, found) =>
  html`<plainbayes-findings .found=${found} .subject=${subject}></plainbayes-findings>`;

/** @param {Subject} subject the examples that deserve a second look */
export function review(subject) {
  const { conflicts, suspects, mistakes } = subject.measured.result;
  return Object.entries({ conflicts, suspects, mistakes }).map(([name, found]) => {
    const count = found.filter((each) => !("starts" in each) || each.starts).length;
    return html`<details class="step" ?open=${name !== "mistakes"}>
      <summary><h3>${t(`improving.${name}`, { count })}</h3></summary>
      ${count ? findings(subject, found) : html`<p class="hint">${t("improving.none")}</p>`}
    </details>`;
  });
}
