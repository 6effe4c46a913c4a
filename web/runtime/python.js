/** The Python that all the widgets of a page share: a queue of jobs, and a worker to do them. */

import { fetchBundles } from "./downloads.js";
import { Failure } from "./failure.js";
import { Interpreter } from "./interpreter.js";
import { request } from "./request.js";

/**
 * @typedef {import("./request.js").Request} Request
 * @typedef {object} Job
 * @property {object} owner
 * @property {number} slot
 * @property {Request | null} model fills the slot first, if this worker has not seen it
 * @property {Request | Plan<unknown> | null} request
 * @property {() => void} onStart
 * @property {import("./interpreter.js").OnProgress} onProgress
 * @property {(result: any) => void} onResult
 * @property {(failure: Failure) => void} onFailure
 */

/**
 * Work of several requests.
 * @template Reply
 * @typedef {(interpreter: Interpreter, onProgress: Job["onProgress"]) => Promise<Reply>} Plan
 */

const NO_MODEL = request("empty", {});

/** Fires "change" when `state`, `progress` or `failure` does. */
class Python extends EventTarget {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  state = "idle";
  progress = 0;
  /** @type {Failure | null} why it could not start */
  failure = null;

  /** @type {Interpreter | null} */
  #interpreter = null;
  /** @type {Job[]} */
  #queue = [];
  /** @type {Job | null} */
  #running = null;
  #working = false;
  #slots = 0;

  /** A place in the worker for one widget's model. */
  newSlot() {
    return ++this.#slots;
  }

  /**
   * Free a model's memory. It is built again if it is used again.
   * @param {number} slot
   */
  release(slot) {
    if (!this.#interpreter?.holds(slot)) return;
    const ignore = () => {};
    const listeners = { onStart: ignore, onProgress: ignore, onResult: ignore, onFailure: ignore };
    this.submit({ owner: this, slot, model: NO_MODEL, request: null, ...listeners });
  }

  /** Start, or try again after a failure. Jobs that are waiting are kept, and then done. */
  start() {
    if (this.state === "failed") this.#report("idle");
    this.#work();
  }

  /**
   * Download bundles without holding up the queue.
   * @param {string[]} names
   */
  async prefetch(names) {
    await fetchBundles(names, () => {}, new AbortController().signal);
  }

  /** @param {Job} job */
  submit(job) {
    this.#queue.push(job);
    this.#work();
  }

  /**
   * Forget an owner's jobs that have not started.
   * @param {object} owner
   */
  withdraw(owner) {
    this.#queue = this.#queue.filter((job) => job.owner !== owner);
  }

  /**
   * Stop an owner's jobs, even in the middle.
   * @param {object} owner
   */
  cancel(owner) {
    this.withdraw(owner);
    if (this.#running?.owner === owner) this.#interpreter?.end();
  }

  async #work() {
    if (this.#working || this.state === "failed") return;
    this.#working = true;
    for (let interpreter = await this.#alive(); interpreter; interpreter = await this.#alive()) {
      this.#running = this.#queue.shift() ?? null;
      if (!this.#running) break;
      const { slot, model, request, onStart, onProgress, onResult, onFailure } = this.#running;
      onStart();
      try {
        if (model) await interpreter.fill(slot, model, onProgress);
        if (typeof request === "function") onResult(await request(interpreter, onProgress));
        else onResult(request && (await interpreter.ask(slot, request, onProgress)));
      } catch (error) {
        onFailure(Failure.from(error));
      }
      this.#running = null;
    }
    this.#working = false;
  }

  /** A worker that is ready, or null if none will start. */
  async #alive() {
    if (this.#interpreter?.alive) return this.#interpreter;
    this.#report("loading");
    try {
      const interpreter = new Interpreter();
      this.#interpreter = interpreter;
      await interpreter.start((share) => interpreter.alive && this.#report("loading", share));
      this.#report("ready");
      interpreter.whenEnded(() => queueMicrotask(() => this.#work())); // even an idle one is replaced at once
      return interpreter;
    } catch (error) {
      const failure = Failure.from(error);
      this.#interpreter?.end(failure);
      this.#report("failed", 0, failure);
      return null;
    }
  }

  /**
   * @param {Python["state"]} state
   * @param {number} progress
   * @param {Failure | null} failure
   */
  #report(state, progress = 0, failure = null) {
    Object.assign(this, { state, progress, failure });
    document.documentElement.dataset.python = state;
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new Python();
