/** Tables of numbers. */

import { html, nothing } from "lit";
import { rich } from "../../locales/translate.js";
import { className } from "./label.js";

/**
 * @param {unknown[]} headings the first is null over a column that needs none
 * @param {unknown} rows
 * @param {{above?: unknown, foot?: unknown, kind?: string}} extras
 */
export const sheet = (headings, rows, { above, foot, kind = "" } = {}) =>
  html`<table class="sheet ${kind}">
    <thead><tr>${headings.map((each) => (each ? html`<th scope="col">${each}</th>` : html`<td></td>`))}</tr></thead>
    ${above ? html`<tbody class="above">${above}</tbody>` : nothing}
    <tbody>${rows}</tbody>
    ${foot ? html`<tfoot>${foot}</tfoot>` : nothing}
  </table>`;

/**
 * A table with a column for each class, or for all the classes other than it.
 * @param {import("../views.js").Answer} view
 * @param {unknown} rows
 * @param {{above?: unknown, foot?: unknown, others?: boolean}} extras
 */
export function classSheet({ classes }, rows, extras) {
  const names = classes.map(className);
  const headings = extras.others ? names.map((label) => rich("step.notClass", { label })) : names;
  return html`<div class="scroll">${sheet([null, ...headings], rows, extras)}</div>`;
}

/** @type {(heading: unknown, cells: unknown[], kind?: string) => unknown} */
export const sheetRow = (heading, cells, kind = "") =>
  html`<tr class=${kind}>
    <th scope="row">${heading}</th>
    ${cells.map((cell) => html`<td><span class="math">${cell}</span></td>`)}
  </tr>`;

/**
 * A row of a `classSheet`.
 * @template Class, Own
 * @param {{view: {classes: Class[]}, figures: {classes: Own[]}}} page
 * @param {unknown} heading
 * @param {(each: Class, figures: Own) => unknown} cell
 */
export function classRow({ view, figures }, heading, cell, kind = "") {
  const cells = view.classes.map((each, c) => cell(each, figures.classes[c]));
  return sheetRow(heading, cells, kind);
}
