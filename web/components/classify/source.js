/** A user's own file: how it was read, and what is needed to give it back in its own form. */

import { t } from "../../locales/translate.js";
import { stem } from "../files.js";
import { only, placeOf } from "./rows.js";

/**
 * @typedef {import("../views.js").Preview} Preview
 * @typedef {import("./rows.js").Rows} Rows
 * @typedef {{name: string, data: Uint8Array, options: import("../views.js").ReadingOptions, extension: string}} Source
 * @typedef {{number: number, name: string}} Column
 * @typedef {{headerRow: number | null, named: boolean, text: Column[], label: Column | null, sheet: string | null, encoding: string | null}} Taken
 * @typedef {import("../views.js").Skips & {header: string[], merged: [string, string][], taken?: Taken}} Report
 *   release 0.1.0 stored no `taken`
 */

/**
 * What was worked out is written into the options, so that a later release, which may guess
 * otherwise, still puts each correction into the right cell.
 * @param {string} name
 * @param {Uint8Array} data
 * @param {Source["options"]} chosen
 * @param {Preview} preview
 * @returns {Source}
 */
export function sourceOf(name, data, chosen, preview) {
  const { text, label = -1, headerRow, named, sheet, separator, extension = "csv" } = preview;
  const header = named ? {} : headerRow ? { headerRow } : { header: false };
  const options = { ...chosen, ...header, text, sheet: sheet ?? undefined };
  // A file that is called .csv or .txt and has tabs keeps that name.
  const called = separator && /^[ct]sv$/.test(extension) && /\.(csv|tsv|txt)$/i.exec(name)?.[1];
  return {
    name,
    data,
    options: { ...options, label: label < 0 ? false : label },
    extension: called || extension,
  };
}

/**
 * @param {Preview} preview
 * @param {boolean} keepsUnlabelled whether rows without a label are taken in, and so not skipped
 * @returns {Report}
 */
export function reportOf(preview, keepsUnlabelled) {
  const { examples, header = [], text = [], label = -1, named = false } = preview;
  const { headerRow = null, sheet = null, encoding = null } = preview;
  /** @param {number} at */
  const column = (at) => ({ number: at + 1, name: header[at] ?? "" });
  const columns = { text: text.map(column), label: label < 0 ? null : column(label) };
  let { skipped, skippedCount } = examples ?? preview.toLabel ?? { skipped: [], skippedCount: 0 };
  if (examples && keepsUnlabelled) {
    skipped = skipped.filter(({ reason }) => reason !== "no_label");
    const errors = skipped.filter(
      ({ row, reason }) =>
        reason === "error_value" && examples.unlabelled.rows.includes(Number(row)),
    );
    skippedCount -= examples.unlabelled.rows.length - errors.length;
  }
  const taken = { headerRow, named, sheet, encoding, ...columns };
  return { header, skipped, skippedCount, merged: examples?.merged ?? [], taken };
}

/**
 * All the rows that have a text, in the file's order. A row's id is its number in the file.
 * @param {import("../views.js").ExamplesFile} examples
 * @returns {Rows}
 */
export function rowsIn({ rows, texts, labels, unlabelled }) {
  const [allIds, allTexts] = [rows.concat(unlabelled.rows), texts.concat(unlabelled.texts)];
  const order = [...allIds.keys()].sort((a, b) => allIds[a] - allIds[b]);
  return {
    ids: order.map((at) => allIds[at]),
    texts: order.map((at) => allTexts[at]),
    labels: order.map((at) => labels[at] ?? ""),
  };
}

/**
 * What the user has done to a file's rows, as `FileEdits` in views/preview.py.
 * @param {Rows} original
 * @param {Rows} now
 */
export function editsBetween(original, now) {
  const changed = now.ids.flatMap((row, at) => {
    const was = placeOf(original, row);
    if (was === undefined) return [];
    const [text, label] = /** @type {const} */ (["texts", "labels"]).map((part) =>
      now[part][at] === original[part][was] ? null : now[part][at],
    );
    return text === null && label === null ? [] : [{ row, text, label }];
  });
  const added = only(now, (id, at) => placeOf(original, id) === undefined && now.texts[at].trim());
  return {
    changed,
    deleted: original.ids.filter((id) => placeOf(now, id) === undefined),
    added: added.texts.map((text, at) => ({ text, label: added.labels[at] })),
  };
}

/**
 * A name that is never the source's own, so that saving the file cannot overwrite it.
 * @param {string} key of the string that says what was done
 * @param {string} name
 * @param {string} extension
 */
export const nameFor = (key, name, extension) => `${t(key, { name: stem(name) })}.${extension}`;
