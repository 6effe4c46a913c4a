/** Starts Python in a worker, from the bundles that the page has sent it. */

import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { filesOf, gunzip } from "./bundle.js";
import { startPython } from "./start.js";

/**
 * @param {Uint8Array<ArrayBuffer>} interpreter
 * @param {Uint8Array<ArrayBuffer>[]} libraries
 * @param {Parameters<typeof startPython>[1]} [options]
 */
export async function boot(interpreter, libraries, options) {
  const unpacking = Promise.all(libraries.map(gunzip));
  const [[, wasm]] = filesOf(await gunzip(interpreter));
  // Pyodide would hang, with no error, where a security policy forbids WebAssembly.
  await WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  // Pyodide fetches its interpreter and a library zip. It gets both from memory.
  const { fetch } = self;
  self.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? wasm : "", {
      headers: { "Content-Type": "application/wasm" },
    });
  const pyodide = await startPython((await unpacking).flatMap(filesOf), {
    ...options,
    indexURL: "memory://pyodide/",
    createPyodideModule,
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
  });
  self.fetch = fetch;
  return pyodide;
}
