/** One line of work for an element, such as answering its question. Only the newest counts. */

import { Failure } from "./failure.js";
import { python } from "./python.js";

/** @import {Request} from "./request.js" */

const SLOW_MS = 300; // quicker work shows no progress bar, so that typing does not flicker

export class Task {
  /** Whether it has run for long enough to show progress and offer to cancel. */
  slow = false;
  /** @type {number | null} */
  progress = null;
  /** @type {Failure | null} */
  failure = null;

  /** How long the worker took over the last result. */
  milliseconds = 0;

  #started = 0;
  /** @type {import("./python.js").Job | null} */
  #job = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #again = () => {};
  #host;
  #slot;

  /**
   * @param {{requestUpdate: () => void, seen: Promise<unknown>}} host is redrawn when the task's state
   *   changes. Work waits until it has been seen
   * @param {number} slot
   */
  constructor(host, slot) {
    this.#host = host;
    this.#slot = slot;
  }

  get pending() {
    return this.#job !== null;
  }

  /**
   * Replace any earlier run: its result, if one still comes, is dropped.
   * @template Reply
   * @param {Request | null} model
   * @param {Request<Reply> | import("./python.js").Plan<Reply>} request
   * @param {(reply: Reply) => void} use
   */
  run(model, request, use) {
    // Slow work on a model that is no longer wanted is not worth waiting for.
    if (this.slow && this.#job?.model !== model) python.cancel(this);
    else python.withdraw(this);
    /** @type {import("./python.js").Job} */
    const job = {
      owner: this,
      slot: this.#slot,
      model,
      request,
      onStart: () => {
        this.#started = performance.now();
        this.#timer ??= setTimeout(() => this.#update({ slow: true }), SLOW_MS);
      },
      onProgress: (share) => {
        const progress = Math.round(50 * share) / 50; // each step redraws the whole widget
        if (this.#job && progress !== this.progress) this.#update({ progress });
      },
      onFailure: (failure) => this.#job === job && this.#finish(failure),
      onResult: (result) => {
        if (this.#job !== job) return;
        this.milliseconds = performance.now() - this.#started;
        this.#finish(null);
        use(result);
      },
    };
    this.#job = job;
    this.#again = () => this.run(model, request, use);
    this.#host.seen.then(() => this.#job === job && python.submit(job));
    this.#host.requestUpdate();
  }

  /**
   * Like `run`, as a promise. It never settles if the run fails or is replaced.
   * @template Reply
   * @param {Request | null} model
   * @param {Request<Reply>} request
   * @returns {Promise<Reply>}
   */
  result(model, request) {
    return new Promise((resolve) => this.run(model, request, resolve));
  }

  retry() {
    this.#update({ failure: null });
    this.#again();
  }

  /** Stop the work, and say so. */
  cancel() {
    this.stop();
    this.#update({ failure: new Failure("cancelled") });
  }

  /** Stop the work, which is no longer wanted. */
  stop() {
    python.cancel(this);
    this.#finish(null);
  }

  /**
   * Drop any result that is still to come.
   * @param {Failure | null} failure what to show instead
   */
  reset(failure = null) {
    python.withdraw(this);
    this.#finish(failure);
  }

  /** @param {Failure | null} failure */
  #finish(failure) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#job = null;
    this.#update({ slow: false, progress: null, failure });
  }

  /** @param {Partial<Pick<Task, "slow" | "progress" | "failure">>} state */
  #update(state) {
    Object.assign(this, state);
    this.#host.requestUpdate();
  }
}
