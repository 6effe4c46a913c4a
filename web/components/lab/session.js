/** One student's work on one lab: their code, where it is kept, and their last run. It draws nothing. */

import { records } from "./records.js";
import { scoreOf } from "./report.js";
import { downloading, prepare, runContained } from "./sandbox.js";
import { Failure, pack, unpack } from "./shared.js";

const RECORD_LENGTH = 4_000; // SCORM 1.2 keeps 4,096 characters

/**
 * A record is `1;checksum;time;code`, with the code packed as a link's settings are.
 * @param {unknown} record
 * @param {string} checksum
 * @returns {Promise<{code: string, at: number, fits: boolean} | null>} it fits if it was written for
 *   this starter
 */
export async function readRecord(record, checksum) {
  const [version, sum, at, packed] = String(record).split(";");
  if (version !== "1") return null;
  const { text } = await unpack(packed ?? "").catch(() => ({ text: undefined }));
  return text === undefined ? null : { code: text, at: Number(at) || 0, fits: sum === checksum };
}

/**
 * The latest code for a lab that differs from this one only in its starter, or only in its tests.
 * @param {string} key "own", a hash of each of those, and the owner
 * @returns {string | undefined}
 */
function earlierCode(key) {
  const parts = (/** @type {string} */ each) => /^own (\d+) (\d+)(.*)/s.exec(each)?.slice(1) ?? [];
  const [starter, tests, owner] = parts(key);
  const akin = records.keys("own ").filter((each) => {
    const other = parts(each);
    return other[2] === owner && (other[0] === starter) !== (other[1] === tests);
  });
  return akin.map((each) => records.get(each)).sort((a, b) => b.at - a.at)[0]?.code;
}

export class Session {
  /** @type {"idle" | "starting" | "running" | "trying"} the last is a ladder's trial */
  stage = "idle";
  /** @type {(import("./sandbox.js").Outcome & {code: string}) | null} */
  outcome = null;
  /** @type {Failure | null} why Python did not start */
  failure = null;
  /** @type {{score: number, total: number} | undefined} */
  best;
  handedIn = false;
  /** Whether the code is more than a course can keep. */
  tooLong = false;
  /** @type {string | undefined} what the student wrote before the teacher changed the lab */
  earlier;

  /** The last that was short enough. */
  #record = "";
  /** @type {Promise<unknown>} records are packed one after another, so that events keep their order */
  #announced = Promise.resolve();
  #at = 0;
  #run = new AbortController();
  #life = new AbortController();
  #host;
  #assignment;
  #key;

  /**
   * @param {import("./element.js").Lab} host
   * @param {import("./assignment.js").Assignment} assignment
   * @param {Awaited<ReturnType<typeof readRecord>>} resumed
   * @param {(code: string) => void} onReplaced another tab, or another widget, has changed the code
   */
  constructor(host, assignment, resumed, onReplaced) {
    this.#host = host;
    this.#assignment = assignment;
    // In a course the key has the student in it, so that the next one at the machine starts afresh.
    const owner = host.graded ? `course ${host.student}` : host.id;
    this.#key = host.previewing ? null : [assignment.key, owner].join(" ").trim();
    this.code = assignment.starter;
    if (resumed?.fits)
      [this.code, this.#at, this.#record] = [resumed.code, resumed.at, String(host.resume)];
    if (!this.#key) return;
    this.earlier = resumed && !resumed.fits ? resumed.code : earlierCode(this.#key);
    this.#adopt();
    const { signal } = this.#life;
    records.addEventListener("change", () => this.#adopt() && onReplaced(this.code), { signal });
  }

  /** @returns {boolean} whether what is stored was newer */
  #adopt() {
    const stored = this.#key && records.get(this.#key);
    if (!(stored?.at > this.#at)) return false;
    [this.code, this.best, this.#at] = [stored.code, stored.best, stored.at];
    return true;
  }

  #keep() {
    if (!this.#key) return;
    this.#at = Number.POSITIVE_INFINITY; // it need not adopt its own change
    records.put(this.#key, { code: this.code, best: this.best });
    this.#at = records.get(this.#key).at;
  }

  end() {
    this.#life.abort();
    this.stop();
  }

  /** @param {string} code */
  write(code) {
    if (code === this.code) return;
    this.code = code;
    this.#keep();
    this.#announce("written", {});
    prepare();
    this.#host.requestUpdate();
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #announce(type, detail) {
    const [text, at] = [this.code, this.#at || Date.now()];
    this.#announced = this.#announced.then(async () => {
      const packed = await pack({ text }).catch(() => "");
      const record = ["1", this.#assignment.checksum, at, packed].join(";");
      this.tooLong = !packed || record.length > RECORD_LENGTH;
      if (!this.tooLong) this.#record = record;
      const options = { bubbles: true, composed: true };
      this.#host.dispatchEvent(
        new CustomEvent(type, { ...options, detail: { ...detail, record: this.#record } }),
      );
      this.#host.requestUpdate();
    });
    return this.#announced;
  }

  /** @param {Session["stage"]} stage */
  #enter(stage) {
    this.stage = stage;
    this.#host.requestUpdate();
  }

  async run() {
    if (this.stage !== "idle") return;
    const { code } = this;
    const redraw = () => this.#host.requestUpdate();
    this.#run = new AbortController();
    this.outcome = this.failure = null;
    this.#enter("starting");
    downloading.addEventListener("change", redraw);
    try {
      const job = this.#assignment.job(code);
      const outcome = await runContained(job, this.#run.signal, ({ tests }) =>
        this.#enter(job.trial && tests.at(-1)?.verdict !== "waiting" ? "trying" : "running"),
      );
      if (this.#life.signal.aborted) return;
      const { score, total } = scoreOf(outcome.report);
      if (total && score >= (this.best?.score ?? 0)) this.best = { score, total };
      this.#keep();
      const done = total > 0 && (score === total || this.handedIn);
      await this.#announce("scored", { score, total, done });
      this.outcome = { ...outcome, code };
      this.#host.announce();
    } catch (error) {
      this.failure = Failure.from(error);
    } finally {
      downloading.removeEventListener("change", redraw);
      this.#enter("idle");
    }
  }

  stop() {
    this.#run.abort();
  }
}
