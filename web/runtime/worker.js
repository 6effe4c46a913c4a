/** The worker: starts Python from the bytes that it is sent, then passes requests to the bridge. */

import { boot } from "./boot.js";
import { filesOf, gunzip } from "./bundle.js";
import { install } from "./start.js";

/**
 * @typedef {Uint8Array<ArrayBuffer>} Packed
 * @typedef {{interpreter: Packed, library: Packed}} Start
 * @typedef {{bundle: Packed}} Install
 * @typedef {{request: string, data?: Uint8Array}} Ask
 */

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {(request: string, data: unknown, progress: (share: number) => void) => any} */
let handle;

/** @param {Start} message */
async function start({ interpreter, library }) {
  pyodide = await boot(interpreter, [library]);
  // Models are many small objects and no garbage, so collect less often than Python would.
  pyodide.runPython("import gc; gc.freeze(); gc.set_threshold(50_000)");
  // The package's own module imports all of it, which the first answer should not wait for.
  pyodide.runPython(`import sys, importlib.util as util
sys.modules["plainbayes"] = util.module_from_spec(util.find_spec("plainbayes"))`);
  handle = pyodide.pyimport("plainbayes.bridge").handle;
  return holdLock();
}

/**
 * No event says that a worker was killed, but its locks are then released.
 * @returns {Promise<string>} the name of one that it holds for life, or "" where there are none
 */
function holdLock() {
  const name = `plainbayes-${Math.random()}`;
  return new Promise((resolve) => {
    const forLife = () => new Promise(() => resolve(name));
    (navigator.locks?.request(name, forLife) ?? Promise.reject()).catch(() => resolve(""));
  });
}

/** @param {Ask} message */
function ask({ request, data }) {
  const bytes = pyodide.toPy(data ?? new Uint8Array());
  let reported = performance.now();
  try {
    const reply = handle(request, bytes, (progress) => {
      if (performance.now() - reported < 100) return;
      reported = performance.now();
      self.postMessage({ progress });
    });
    if (typeof reply === "string") return reply;
    const file = reply.toJs();
    reply.destroy();
    return file;
  } finally {
    bytes.destroy();
  }
}

/** @param {Start | Install | Ask} message */
async function answer(message) {
  if ("interpreter" in message) return start(message);
  if ("request" in message) return ask(message);
  install(pyodide.FS, filesOf(await gunzip(message.bundle)));
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

self.onmessage = async ({ data: message }) => {
  try {
    self.postMessage({ reply: await answer(message) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
