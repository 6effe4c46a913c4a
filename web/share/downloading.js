/** The part of the share dialog that gives a single file or a SCORM package, and says its size. */

import { html, nothing } from "lit";
import { download } from "../components/files.js";
import { failureNotice, progressBar, taskStatus } from "../components/status.js";
import { perLanguage, t } from "../locales/translate.js";
import { Failure } from "../runtime/failure.js";
import { request } from "../runtime/request.js";
import { checked } from "./settings.js";
import { lightPage, packedBytes, singleFile } from "./single-file.js";

const MOODLE_BYTES = 2 * 2 ** 20; // what PHP accepts until it is told otherwise
const BASE64 = 4 / 3;
const UNPACKED_BYTES = 0.6e6; // of a single file: the notice, and the script beyond its packed size
const ZIP_OVERHEAD = 1.05; // a quick zip does not quite undo base64

const sizes = ["kilobyte", "megabyte"].map((unit) =>
  perLanguage(
    (tag) => new Intl.NumberFormat(tag, { style: "unit", unit, maximumSignificantDigits: 2 }),
  ),
);
/** @param {number} bytes */
const sizeOf = (bytes) =>
  bytes < 1e6 ? sizes[0]().format(bytes / 1e3) : sizes[1]().format(bytes / 1e6);

export class Downloading {
  /** Whether the SCORM package loads Python from this site. */
  light = false;

  /** @type {number | Failure | null} how far its own downloads have got */
  #stage = null;
  #stop = new AbortController();
  /** @type {{state: unknown, bytes: number} | null} the size of the settings that gave a state */
  #measured = null;
  #zipping;
  #host;

  /** @param {import("../components/widget.js").Widget} host */
  constructor(host) {
    this.#host = host;
    this.#zipping = host.newTask();
  }

  stop() {
    this.#stop.abort();
    this.#zipping.stop();
    this.#stage = null;
  }

  /**
   * @param {import("./settings.js").Settings} settings
   * @param {boolean} scorm
   * @param {string} title
   */
  async start(settings, scorm, title) {
    const name = `plainbayes-${settings.kind}`;
    /** @param {number | Failure | null} stage */
    const report = (stage) => {
      this.#stage = stage;
      this.#host.requestUpdate();
    };
    this.#stop.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    report(0);
    try {
      const file = await (scorm && this.light
        ? lightPage(checked(settings))
        : singleFile(checked(settings), scorm, report, signal));
      signal.throwIfAborted();
      if (scorm) {
        const data = new Uint8Array(await file.arrayBuffer());
        this.#zipping.run(null, request("scorm", { title }, { data }), (zip) =>
          download(`${name}.zip`, zip),
        );
      } else download(`${name}.html`, file);
      report(null);
    } catch (error) {
      report(signal.aborted ? null : error instanceof Failure ? error : new Failure("download"));
    }
  }

  /**
   * Estimates, since the true sizes would take the downloads themselves.
   * @param {import("./handout.js").Handout} handout
   */
  #bytes({ choices: { settings }, state }) {
    if (state && this.#measured?.state !== state)
      this.#measured = { state, bytes: new Blob([JSON.stringify(settings)]).size };
    const content = this.#measured?.bytes ?? 0;
    const zipped = typeof state === "string" ? state.length / BASE64 : content / 2;
    const runtime = packedBytes(settings);
    return {
      file: runtime * BASE64 + UNPACKED_BYTES + content,
      whole: runtime * ZIP_OVERHEAD + zipped,
      light: 1_200 + zipped,
    };
  }

  /**
   * @param {import("./handout.js").Handout} handout
   * @param {boolean} scorm
   * @param {() => void} start
   */
  draw(handout, scorm, start) {
    const [stage, bytes] = [this.#stage, this.#bytes(handout)];
    const busy = typeof stage === "number";
    const size = bytes[scorm ? (this.light ? "light" : "whole") : "file"];
    /** @param {"whole" | "light"} name */
    const choice = (name) => {
      const choose = () => {
        this.light = name === "light";
        this.#host.requestUpdate();
      };
      return html`<label class="choice">
        <input type="radio" name="package" .checked=${this.light === (name === "light")} @change=${choose} />
        <span>${t(`share.package.${name}`, { size: sizeOf(bytes[name]) })}</span>
      </label>`;
    };
    const packages = html`<fieldset class="packages" aria-label=${t("share.package")}>${choice("whole")} ${choice("light")}</fieldset>
      ${size > MOODLE_BYTES ? html`<p class="hint">${t("share.package.large")}</p>` : nothing}
      ${handout.choices.settings.src ? html`<p class="hint">${t("share.package.linked")}</p>` : nothing}`;
    return html`${scorm ? packages : nothing}
      <div class="toolbar">
        <button type="button" class="primary" ?disabled=${busy || this.#zipping.pending} @click=${start}>
          ${t(scorm ? "share.scorm.label" : "share.file.label")}
        </button>
        ${busy ? progressBar(t("status.saving"), stage || null) : html`<span class="hint">${t("share.size", { size: sizeOf(size) })}</span>`}
      </div>
      ${stage instanceof Failure ? failureNotice(stage, start) : nothing}
      ${taskStatus(this.#zipping, t("status.saving"))}`;
  }
}
