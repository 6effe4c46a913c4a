/** What <plainbayes-lab> shows: the task, the editor, and the last run. */

import { Assignment } from "./assignment.js";
import { CodeEditor } from "./editor.js";
import { records } from "./records.js";
import { faultsOf, scoreOf } from "./report.js";
import { results, summary } from "./results.js";
import { downloading, prepare } from "./sandbox.js";
import { readRecord, Session } from "./session.js";
import {
  button,
  download,
  failureNotice,
  html,
  nothing,
  progressBar,
  storage,
  t,
} from "./shared.js";
import { addStyles, block, inline, listing, prose } from "./typesetting.js";

/** @param {import("./element.js").Lab} host */
export async function openLab(host) {
  const assignment = new Assignment(host.given);
  const [resumed] = await Promise.all([
    readRecord(host.resume, assignment.checksum),
    records.ready,
  ]);
  return new LabView(host, assignment, resumed);
}

/** How far the sandbox's Python has loaded. */
export function starting() {
  const { share } = downloading;
  return progressBar(t("status.loading"), share > 0 && share < 1 ? share : null);
}

export class LabView {
  #hintsShown = 0;
  /** @type {string | null} the code that "Start again" replaced, until it is edited */
  #discarded = null;
  #host;
  #assignment;
  #session;
  #editor;

  /**
   * @param {import("./element.js").Lab} host
   * @param {Assignment} assignment
   * @param {Awaited<ReturnType<typeof readRecord>>} resumed
   */
  constructor(host, assignment, resumed) {
    const root = /** @type {ShadowRoot} */ (host.renderRoot);
    addStyles(root);
    this.#host = host;
    this.#assignment = assignment;
    this.#session = new Session(host, assignment, resumed, (code) => {
      this.#editor.replace(code);
      host.requestUpdate();
    });
    /** @param {string} code */
    const write = (code) => {
      this.#discarded = null;
      this.#session.write(code);
    };
    this.#editor = new CodeEditor(root, "your-code", this.#session.code, write, () => this.#run());
    if (!host.previewing) host.seen.then(prepare);
  }

  end() {
    this.#session.end();
    this.#editor.destroy();
  }

  async #run() {
    const session = this.#session;
    if (session.stage !== "idle") return;
    this.#editor.blame(0);
    await session.run();
    if (session.outcome?.code === session.code)
      this.#editor.blame(faultsOf(session.outcome.report)[0]?.line ?? 0);
  }

  /** @param {string} selector of what takes the focus, since what had it is about to go */
  async #focus(selector) {
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    /** @type {HTMLElement | null} */ (this.#host.renderRoot.querySelector(selector))?.focus();
  }

  #task() {
    const { heading, statement, task } = this.#assignment;
    const titled = heading && !this.#host.hides("headings");
    if (!(titled || statement || task)) return nothing;
    return html`<div class="task">
      ${titled ? html`<h2 dir="auto">${heading}</h2>` : nothing}
      ${prose(statement, this.#host.given.statement !== undefined)}
      ${task ? html`<div class="label">${t("lab.example")}</div>${block(`${task.example}\n→ ${task.answer}`)}` : nothing}
    </div>`;
  }

  /** One hint at a time. The solution comes after the last, or once the tests pass. */
  #help() {
    const [host, { best, outcome }] = [this.#host, this.#session];
    const hints = host.hides("hints") ? [] : this.#assignment.hints;
    const solution = host.hides("solutions") ? "" : this.#assignment.solution;
    if (!hints.length && !solution) return nothing;
    const more = this.#hintsShown < hints.length;
    const next = () => {
      this.#hintsShown++;
      this.#focus(".hints li:last-child");
    };
    const earned = (best && best.score === best.total) || (!more && (hints.length || outcome));
    const shown = hints.slice(0, this.#hintsShown);
    const direction = host.given.hints === undefined ? nothing : "auto";
    return html`<div class="help">
      ${shown.length ? html`<ol class="hints">${shown.map((hint) => html`<li tabindex="-1" dir=${direction}>${inline(hint)}</li>`)}</ol>` : nothing}
      ${more ? button(t("lab.hint", { number: this.#hintsShown + 1, total: hints.length }), next) : nothing}
      ${solution && earned ? html`<details><summary>${t("lab.solution")}</summary>${listing(solution)}</details>` : nothing}
    </div>`;
  }

  /** It is only offered, since two different labs may have the same starter. */
  #earlier() {
    const { code, earlier } = this.#session;
    if (!earlier?.trim() || earlier === code || code !== this.#assignment.starter) return nothing;
    return html`<div class="notice">
      <div>${t("lab.earlier")}</div>
      ${button(t("lab.earlier.use"), () => {
        this.#editor.replace(earlier);
        this.#editor.goTo(1);
      })}
    </div>`;
  }

  #controls() {
    const session = this.#session;
    const busy = session.stage !== "idle";
    const handIn = () => {
      session.handedIn ||= !busy;
      this.#run();
    };
    const stop = () => {
      session.stop();
      this.#focus(".run");
    };
    /** @type {(name: string, sign: string) => unknown} */
    const indent = (name, sign) =>
      html`<button type="button" class="indent" aria-label=${t(`lab.${name}`)} title=${t(`lab.${name}`)} @click=${() => this.#editor.indent(name === "indent")}>${sign}</button>`;
    return html`<div class="toolbar">
        <button type="button" class="primary run" aria-disabled=${busy} @click=${() => this.#run()}>${t("lab.run")}</button>
        ${busy && session.stage !== "starting" ? button(t("lab.stop"), stop) : nothing}
        ${this.#host.graded ? button(t("lab.handIn"), handIn) : nothing}
        <span class="indents" dir="ltr">${indent("outdent", "⇤")} ${indent("indent", "⇥")}</span>
      </div>
      <p class="hint keys" id="keys">${inline(t("lab.keys"))}</p>`;
  }

  #outcome() {
    const { stage, outcome, failure, code, best } = this.#session;
    const stale = outcome && outcome.code !== code;
    const { score, total } = scoreOf(outcome?.report ?? null);
    const look = !outcome || stale ? "" : total && score === total ? "passed" : "failed";
    const goTo = stale ? null : (/** @type {number} */ line) => this.#editor.goTo(line);
    const better = stage === "idle" && best && best.score > score;
    return html`${failure ? failureNotice(failure, () => this.#run(), t("status.cannotStart")) : nothing}
      <div class="standing ${look}" role="status">
        ${stage === "starting" ? starting() : stage === "idle" ? nothing : progressBar(t(`lab.${stage}`), null)}
        ${outcome ? html`<p>${stale ? html`<span class="stale">${t("lab.stale")}</span>` : nothing} ${summary(outcome)}</p>` : nothing}
        ${better ? html`<p class="hint">${t("lab.best", best)}</p>` : nothing}
      </div>
      ${outcome ? html`<div class="results">${results(outcome, this.#assignment.task?.name, goTo)}</div>` : nothing}`;
  }

  #footer() {
    const [host, session] = [this.#host, this.#session];
    const { starter, module, testFile } = this.#assignment;
    const [code, discarded] = [session.code, this.#discarded];
    const restart = () => {
      this.#editor.replace(discarded ?? starter);
      if (discarded === null && code !== starter) this.#discarded = code;
    };
    const unkept = storage.failed && !host.previewing && !host.graded;
    return html`${unkept ? html`<p class="notice" role="note">${t("lab.unkept")}</p>` : nothing}
      ${host.graded && session.tooLong ? html`<p class="notice" role="alert">${t("lab.tooLong")}</p>` : nothing}
      <div class="keeping">
        ${button(t("lab.download.code"), () => download(`${module}.py`, session.code), "link")}
        ${button(t("lab.download.tests"), () => download(`test_${module}.py`, testFile), "link")}
        ${button(t(discarded === null ? "lab.restart" : "lab.restore"), restart, "link")}
      </div>`;
  }

  draw() {
    return html`<div class="lab">
      ${this.#task()}
      <div class="work">
        ${this.#earlier()}
        <div class="label" id="your-code">${t("lab.code")}</div>
        ${this.#editor.element} ${this.#controls()} ${this.#outcome()} ${this.#footer()}
      </div>
      ${this.#help()}
    </div>`;
  }
}
