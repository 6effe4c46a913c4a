/** The word vectors and language packs that labs on this page have turned out to need. */

import bundles from "built:bundles";
import { inlined } from "../../runtime/downloads.js";

/** @type {Set<string>} each new sandbox is given these bundles, and so is a lab's single file */
export const labData = new Set();

/**
 * @param {string} name of a bundle. It comes from the sandbox, so it may be anything
 * @returns {boolean} whether another run would have more than the last
 */
export function addLabData(name) {
  const exists = (/** @type {string} */ each) =>
    inlined.size ? inlined.has(each) : Object.hasOwn(bundles, each);
  if (!/^(vectors|pack)-/.test(name) || !exists(name) || labData.has(name)) return false;
  const companions = name.startsWith("pack") ? [name.replace("pack", "context"), "markup"] : [];
  for (const each of [name, ...companions].filter(exists)) labData.add(each);
  return true;
}
