/** Long work in independent parts, which spare workers share with the page's own. */

import { Interpreter } from "./interpreter.js";
import { python } from "./python.js";

/** @import {Request} from "./request.js" */

const SCRATCH = 0; // a slot that no widget has

/**
 * How many spare workers the device has room for, beside the page's own. They may take a quarter
 * of its memory, which only Chromium tells.
 * @param {number} megabytes that each may need
 */
export function sparesFor(megabytes) {
  const { hardwareConcurrency = 1, deviceMemory = 1 } = /** @type {any} */ (navigator);
  return Math.min(hardwareConcurrency - 1, Math.floor((deviceMemory * 1024) / 4 / megabytes));
}

/**
 * The page's worker takes the parts from the front, and the spare ones from the back. If a spare
 * one fails, its part is done again, so the replies never depend on how many there are.
 * @template Reply
 * @param {object} work
 * @param {Request} work.subject builds what the parts ask about, in each worker
 * @param {Request[]} work.parts
 * @param {(reply: any, at: number) => void} [work.onPart] is called for each, in order
 * @param {(replies: any[]) => Request<Reply>} work.last
 * @param {number} work.spares
 * @returns {import("./python.js").Plan<Reply>}
 */
export const shared =
  ({ subject, parts, onPart, last, spares }) =>
  async (own, onProgress) => {
    /** @type {(Promise<unknown> | null)[]} */
    const taken = parts.map(() => null);
    const done = parts.map(() => 0);
    /** @type {(at: number, share: number) => void} */
    const report = (at, share) => {
      done[at] = share;
      onProgress(done.reduce((sum, each) => sum + each) / done.length);
    };
    /** @type {(worker: Interpreter, at: number) => Promise<unknown>} */
    const take = (worker, at) => {
      taken[at] = worker.ask(SCRATCH, parts[at], (share) => report(at, share));
      return taken[at];
    };
    const helpers = Array.from({ length: spares }, () => new Interpreter());
    /** @param {Interpreter} worker */
    async function help(worker) {
      try {
        await worker.start(() => {});
        await worker.fill(SCRATCH, subject, () => {});
        while (taken.includes(null)) await take(worker, taken.lastIndexOf(null));
      } catch {} // the page's worker does what is left, and reports any failure
      worker.end();
    }
    helpers.forEach(help);
    const dismiss = () => helpers.map((worker) => worker.end());
    const forget = own.whenEnded(dismiss);
    try {
      await own.fill(SCRATCH, subject, () => {});
      const replies = [];
      for (const at of parts.keys()) {
        replies[at] = await (taken[at]?.catch(() => take(own, at)) ?? take(own, at));
        onPart?.(replies[at], at);
        report(at, 1);
      }
      return await own.ask(SCRATCH, last(replies), () => {});
    } finally {
      dismiss();
      forget();
      python.release(SCRATCH);
    }
  };
