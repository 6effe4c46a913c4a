/**
 * Runs a stranger's code, inside the browser's own walls:
 *
 * - a frame that is sandboxed, and so has no origin: no storage, no cookies, no way into the page;
 * - that frame's security policy, which its workers inherit, and which allows no connection;
 * - a worker in that frame, which has no document to navigate, and which the page can always end.
 *
 * Each run has a new worker. Only text comes back, and report.js takes none of it on trust.
 */

import { SECONDS, SECONDS_IN_ALL } from "./limits.js";
import { faultsOf, readReport } from "./report.js";
import {
  addLabData,
  assetUrl,
  Failure,
  fetchBundles,
  gunzip,
  labData,
  python,
  requireModernBrowser,
  scriptAsData,
} from "./shared.js";

/**
 * @typedef {import("../views.js").LabReport} Report
 * @typedef {{code: string, task?: string, tests?: string, trial?: unknown}} Job
 * @typedef {{line: MessagePort, end: () => void}} Interpreter
 * @typedef {{report: Report | null, ended: string | null, cause?: string}} Outcome `ended` says why
 *   it was stopped: time, output, memory, crashed or cancelled
 */

const BUNDLES = ["lab-worker", "interpreter", "start", "lab-library"];
const START_MS = 60_000;
const LAUNCH_MS = 15_000;
const GRACE_MS = 3_000; // for Python to stop by itself, and say where it was
const MOST_MESSAGES = 2_000;

/** Fires "change" as Python is downloaded. */
export const downloading = Object.assign(new EventTarget(), { share: 0 });

/** @type {Promise<HTMLIFrameElement> | null} */
let frame = null;
/** @type {Promise<Interpreter> | null} started ahead, and as yet given no code */
let spare = null;
/** @type {Promise<unknown>} the labs of a page take turns */
let queue = Promise.resolve();
let runs = 0;
let workerScript = "";

/**
 * The frame is bound by the page's policy as well as its own. Our pages allow the launcher by its
 * hash. Another site's page allows this site's files, if it has a policy at all.
 */
function newFrame() {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const policy = `default-src 'none'; script-src 'nonce-${nonce}' 'wasm-unsafe-eval'; worker-src data:`;
  const script = document.querySelector(`meta[http-equiv][content*="${LAUNCHER.hash}"]`)
    ? `<script nonce="${nonce}">${LAUNCHER.source}</script>`
    : `<script nonce="${nonce}" src="${assetUrl(LAUNCHER.file)}"></script>`;
  const element = document.createElement("iframe");
  element.setAttribute("sandbox", "allow-scripts");
  element.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">${script}`;
  element.style.setProperty("display", "none", "important");
  document.documentElement.append(element);
  return new Promise((resolve) => element.addEventListener("load", () => resolve(element)));
}

/** A frame that has not answered may have died with its worker. */
function discardFrame() {
  frame?.then((element) => element.remove());
  frame = spare = null;
}

/** @returns {Promise<Interpreter>} */
async function newInterpreter() {
  requireModernBrowser();
  /** @param {number} share */
  const onProgress = (share) =>
    Object.assign(downloading, { share }).dispatchEvent(new Event("change"));
  const { signal } = new AbortController();
  const [script, interpreter, ...libraries] = await fetchBundles(
    [...BUNDLES, ...labData],
    onProgress,
    signal,
  );
  workerScript ||= scriptAsData(await gunzip(script));
  const [control, line] = [new MessageChannel(), new MessageChannel()];
  const end = () => {
    control.port1.postMessage(null);
    line.port1.close();
  };
  return new Promise((resolve, reject) => {
    /** @param {Failure} failure */
    const fail = (failure) => {
      clearTimeout(timer);
      control.port1.onmessage = null;
      end();
      discardFrame();
      reject(failure);
    };
    let timer = setTimeout(fail, LAUNCH_MS, new Failure("no_sandbox"));
    control.port1.onmessage = ({ data: { failure } }) => {
      if (failure !== undefined)
        return fail(failure ? Failure.from(failure) : new Failure("no_sandbox"));
      clearTimeout(timer);
      timer = setTimeout(fail, START_MS, new Failure("stalled"));
    };
    line.port1.onmessage = ({ data }) => {
      if (data.failure) return fail(Failure.from(data.failure));
      clearTimeout(timer);
      control.port1.onmessage = null;
      resolve({ line: line.port1, end });
    };
    line.port1.postMessage({ interpreter, libraries });
    frame ??= newFrame();
    frame.then(({ contentWindow }) =>
      contentWindow?.postMessage(workerScript, "*", [control.port2, line.port2]),
    );
  });
}

/** A page that has only labs never starts the widgets' shared Python, so this one speaks for it. */
function announce(/** @type {string} */ state) {
  if (python.state === "idle") document.documentElement.dataset.python = state;
}

function nextInterpreter() {
  if (spare) return spare;
  const starting = newInterpreter();
  spare = starting;
  if (!workerScript) announce("loading");
  starting.then(
    () => announce("ready"),
    () => {
      if (spare === starting) spare = null;
      announce("failed");
    },
  );
  return starting;
}

/** Start Python ahead, so that the next run need not wait for it. This runs nobody's code. */
export function prepare() {
  if (!runs) nextInterpreter();
}

/**
 * @param {Interpreter} interpreter
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {(report: Report) => void} onReport
 * @returns {Promise<Outcome>}
 */
function watch({ line, end }, job, signal, onReport) {
  return new Promise((resolve) => {
    /** @type {Report | null} */
    let report = null;
    let messages = 0;
    /** @type {(ended: string | null, cause?: string) => void} */
    const finish = (ended, cause) => {
      for (const timer of [step, whole]) clearTimeout(timer);
      line.onmessage = signal.onabort = null;
      end();
      resolve({ report, ended, cause });
    };
    const overdue = () => {
      finish("time");
      discardFrame();
    };
    const watchStep = () => setTimeout(overdue, SECONDS * 1000 + GRACE_MS);
    let step = watchStep();
    const whole = setTimeout(overdue, SECONDS_IN_ALL * 1000);
    // Python lists the tests before it runs any code, and a stopped run needs that list too.
    signal.onabort = () => report && finish("cancelled");
    line.onmessage = ({ data }) => {
      if (++messages > MOST_MESSAGES) return finish("output");
      const next = readReport(data?.report, report);
      if (!next) {
        const cause = typeof data?.failure === "string" ? data.failure.slice(-2000) : "";
        if (cause.includes("MemoryError")) return finish("memory");
        return cause.includes("KeyboardInterrupt") ? finish("time") : finish("crashed", cause);
      }
      report = next;
      if (data.last) return finish(report.stopped);
      if (signal.aborted) return finish("cancelled");
      clearTimeout(step);
      step = watchStep();
      onReport(report);
    };
    line.postMessage(JSON.stringify(job));
  });
}

/**
 * Code that fails for want of word vectors or a language pack is run again with them.
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {(report: Report) => void} onReport is given what has been found so far
 * @returns {Promise<Outcome>} rejects with a Failure if Python cannot start
 */
export function runContained(job, signal, onReport = () => {}) {
  runs++;
  const outcome = queue.then(async () => {
    try {
      for (;;) {
        if (frame && !(await frame).isConnected) discardFrame();
        const interpreter = await nextInterpreter();
        spare = null;
        const result = await watch(interpreter, job, signal, onReport);
        const added = faultsOf(result.report).filter(({ needs = "" }) => addLabData(needs));
        if (!added.length) return result;
      }
    } finally {
      runs--;
    }
  });
  queue = outcome.catch(() => {});
  return outcome;
}
