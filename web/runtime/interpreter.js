/** One worker with Python in it, from its start to its end. It does one thing at a time. */

import { gunzip } from "./bundle.js";
import { fetchBundles, inlined } from "./downloads.js";
import { Failure } from "./failure.js";
import { request } from "./request.js";

const START_MS = 60_000; // once everything is downloaded; a slow phone needs a few seconds

/**
 * @typedef {(share: number) => void} OnProgress
 * @typedef {import("./request.js").Request} Request
 */

/** A browser that is too old lacks one of these. docs/hosting.md names the oldest. */
export function requireModernBrowser() {
  const isModern =
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    typeof DecompressionStream === "function" &&
    "toSorted" in Array.prototype;
  if (!isModern) throw new Failure("old_browser");
}

/** @param {ArrayBuffer} script */
export const scriptAsData = (script) =>
  `data:text/javascript,${new TextDecoder().decode(script).replace(/[%#\t\n]/g, encodeURIComponent)}`;

/** @type {string | undefined} */
let scriptUrl;

/**
 * A page may not start a worker from another origin's file, so its script is a download like any
 * other. Where the page has no origin, in a sandbox or on file://, only a data: URL will do.
 * @param {ArrayBuffer} script
 */
function newWorker(script) {
  scriptUrl ??=
    origin === "null" || location.protocol === "file:"
      ? scriptAsData(script)
      : URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(scriptUrl, { type: "module" });
}

export class Interpreter {
  /** @type {Worker | undefined} */
  #worker;
  #life = new AbortController();
  /** @type {Set<string>} */
  #installed = new Set();
  /** @type {Map<number, Request>} the request that last filled each slot */
  #slots = new Map();

  get alive() {
    return !this.#life.signal.aborted;
  }

  /** @param {() => void} listener the function that is returned removes it */
  whenEnded(listener) {
    this.#life.signal.addEventListener("abort", listener);
    return () => this.#life.signal.removeEventListener("abort", listener);
  }

  /** @param {OnProgress} onProgress */
  async start(onProgress) {
    requireModernBrowser();
    const [[interpreter, library]] = await Promise.all([
      this.#fetch(["interpreter", "start"], onProgress),
      this.#spawn(),
    ]);
    const timer = setTimeout(() => this.end(new Failure("stalled")), START_MS);
    try {
      const lock = await this.#send({ interpreter, library });
      if (lock)
        navigator.locks.request(String(lock), () => this.end(Failure.from("It was ended.")));
    } finally {
      clearTimeout(timer);
    }
  }

  async #spawn() {
    const [script] = await this.#fetch(["worker"], () => {});
    const source = await gunzip(script);
    this.#life.signal.throwIfAborted();
    this.#worker = newWorker(source);
    this.#worker.onerror = (event) =>
      this.end(event.message ? Failure.from(event.message) : new Failure("forbidden"));
  }

  /**
   * Python cannot be interrupted, so ending the worker is the only way to stop its work.
   */
  end(reason = new Failure("cancelled")) {
    this.#worker?.terminate();
    this.#life.abort(reason);
  }

  /** @param {number} slot */
  holds(slot) {
    return this.alive && this.#slots.has(slot);
  }

  /**
   * Make sure that a slot holds the model that a request builds.
   * @param {number} slot
   * @param {Request} model
   * @param {OnProgress} onProgress
   */
  async fill(slot, model, onProgress) {
    if (this.#slots.get(slot) === model) return;
    this.#slots.delete(slot);
    await this.ask(slot, model, onProgress);
    this.#slots.set(slot, model);
  }

  /**
   * @param {number} slot
   * @param {Request} asked
   * @param {OnProgress} onProgress
   * @returns {Promise<any>}
   */
  async ask(slot, asked, onProgress) {
    const { values, data, bundles = [] } = asked;
    const view = /^(\w+)\./.exec(values.action)?.[1]; // as in "workbench.open"
    const needed = view ? [...bundles, `view-${view}`] : bundles;
    const missing = needed.filter((name) => !this.#installed.has(name));
    for (const [at, bundle] of (await this.#fetch(missing, onProgress)).entries()) {
      await this.#send({ bundle });
      this.#installed.add(missing[at]);
    }
    const json = JSON.stringify({ ...values, slot });
    const reply = await this.#send({ request: json, data }, onProgress);
    if (typeof reply !== "string") return reply; // a file
    const { result, error } = JSON.parse(reply);
    // Python finds out for itself which word vectors it needs.
    const wanted = error?.code === "missing_data" && error.values.bundle;
    if (wanted && !this.#installed.has(wanted)) {
      if (inlined.size && !inlined.has(wanted)) {
        await this.ask(slot, request("do_without", { bundle: wanted }), onProgress);
        this.#installed.add(wanted);
      }
      return this.ask(slot, { ...asked, bundles: [...bundles, wanted] }, onProgress);
    }
    if (error) throw new Failure(error.code, error);
    return result;
  }

  /**
   * @param {string[]} names
   * @param {OnProgress} onProgress
   */
  #fetch(names, onProgress) {
    return fetchBundles(names, onProgress, this.#life.signal).finally(() =>
      this.#life.signal.throwIfAborted(),
    );
  }

  /**
   * @param {object} message
   * @param {OnProgress} [onProgress]
   * @returns {Promise<string | Uint8Array>}
   */
  #send(message, onProgress) {
    const { signal } = this.#life;
    const worker = /** @type {Worker} */ (this.#worker);
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.onabort = () => reject(signal.reason);
      worker.onmessage = ({ data }) => {
        if ("progress" in data) onProgress?.(data.progress);
        else if ("reply" in data) resolve(data.reply);
        else if (data.failure.includes("MemoryError")) this.end(new Failure("memory"));
        else this.end(Failure.from(data.failure));
      };
      worker.postMessage(message);
    });
  }
}
