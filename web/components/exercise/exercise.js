/** <plainbayes-exercise>: questions about a few examples, marked by Python, with their solutions. */

import { html, nothing } from "lit";
import en from "../../locales/exercise/en.json";
import fa from "../../locales/exercise/fa.json";
import zh from "../../locales/exercise/zh.json";
import { addStrings, t, useLanguage } from "../../locales/translate.js";
import { sessionStore } from "../../runtime/session-store.js";
import styles from "../../styles/exercise.css";
import { loading, startFailure, taskStatus } from "../status.js";
import { Widget, widgetStyles } from "../widget.js";
import { questionItem } from "./question.js";
import { isSettled, Session } from "./session.js";
import { examples } from "./typesetting.js";
import { answerKey, print, worksheet } from "./worksheet.js";

/** @import {Sheet} from "./types.js" */

addStrings({ en, fa, zh });

const PUBLISHED = ["china", "reviews"];

/** It fires "scored" after each change of progress. docs/exercises.md has the details. */
export class Exercise extends Widget {
  static styles = widgetStyles(styles);

  /** @type {string | undefined} a "scored" event's record, which is read when the widget starts */
  resume = Reflect.get(this, "resume"); // it may have been set before the element was defined

  /** Whether a course takes its score. */
  graded = false;
  /** Whether a teacher is looking at it before handing it out. */
  previewing = false;
  /** Whether its answers are kept elsewhere, or are not worth keeping. */
  forgetful = false;
  /** A course's name for the student. */
  student = "";
  /** @type {string | undefined} under which the tab keeps its answers */
  memoryKey;

  #session = /** @type {Session} */ (/** @type {unknown} */ (null));
  #key = "";
  /** Whether the tab keeps its answers. A frame in another site's page may be refused. */
  #isKept = true;
  #cannotPrint = false;
  /** Whether the student is being asked before a half-done sheet is replaced. */
  #asking = false;
  /** @type {string | null} a selector for what should take the focus, since what had it is gone */
  #focus = null;

  constructor() {
    super();
    for (const type of ["scored", "written"])
      this.addEventListener(type, () => this.#keep(this.#session.record));
  }

  start() {
    const { pathname, search } = location;
    this.#key = this.memoryKey ?? JSON.stringify([pathname, search, this.id, this.given]);
    this.#asking = false;
    this.#session = new Session(
      this,
      this.resume ?? (this.forgetful ? "" : sessionStore.get(this.#key)),
    );
    // Until the student begins, only a seed of their own is worth keeping.
    this.#keep(this.given.perStudent ? this.#session.record : (sessionStore.get(this.#key) ?? ""));
  }

  /** @param {string} record */
  #keep(record) {
    if (this.forgetful) return;
    sessionStore.set(this.#key, record);
    this.#isKept = sessionStore.get(this.#key) === record;
  }

  async shareable() {
    return { ...this.given, seed: this.#session.progress.seed };
  }

  /** @returns {Sheet | null} */
  get sheet() {
    return this.#session?.sheet ?? null;
  }

  get verdict() {
    if (!this.started) return "waiting";
    const { making } = this.#session;
    return making.failure ?? (this.sheet && !making.pending ? "ready" : "waiting");
  }

  updated() {
    const target = this.#focus && this.renderRoot.querySelector(this.#focus);
    if (!(target instanceof HTMLElement)) return;
    this.#focus = null;
    target.focus();
  }

  get setup() {
    return this.#session.setup;
  }

  /** Where the examples come from, if they are published. */
  get credit() {
    const { preset, examples: own } = this.given;
    const source = !own && PUBLISHED.find((name) => preset?.startsWith(name));
    return source ? t(`preset.${source}.note`) : "";
  }

  #renew() {
    this.#ask(false, "h3");
    this.#session.newQuestions();
  }

  /**
   * @param {boolean} asking
   * @param {string} focus
   */
  #ask(asking, focus) {
    this.#asking = asking;
    this.#focus = focus;
    this.requestUpdate();
  }

  /** @param {("questions" | "key")[]} parts */
  async print(parts) {
    const { sheet } = this;
    if (!sheet) return;
    useLanguage(this.language);
    const { seed } = this.#session.progress;
    const pages = parts.map((part) =>
      (part === "key" ? answerKey : worksheet)(sheet, seed, this.credit),
    );
    this.#cannotPrint = !(await print(this.renderRoot, pages, Exercise.styles.join("")));
    this.requestUpdate();
  }

  /** A browser's own dialog would be blocked in a sandbox. */
  #confirmation() {
    return html`<div class="notice" role="group" aria-labelledby="replacing">
      <div id="replacing">${t("exercise.replace")}</div>
      <div class="toolbar">
        <button type="button" class="keep" @click=${() => this.#ask(false, ".renew")}>${t("exercise.replace.no")}</button>
        <button type="button" @click=${() => this.#renew()}>${t("exercise.replace.yes")}</button>
      </div>
    </div>`;
  }

  #footer() {
    const session = this.#session;
    const { result, best, progress } = session;
    const onRenew = () =>
      session.halfDone && !this.previewing ? this.#ask(true, ".keep") : this.#renew();
    const renew = html`<button type="button" class="renew" @click=${onRenew}>${t("exercise.new")}</button>`;
    // Version 1 was documented to print the key for whoever may see the solutions.
    const withKey = (this.given.version ?? 1) === 1 && !this.hides("solutions");
    const onPrint = () => this.print(withKey ? ["questions", "key"] : ["questions"]);
    const printing = html`<button type="button" @click=${onPrint}>${t("exercise.print")}</button>`;
    const handIn = html`<button type="button" class="primary" @click=${() => session.handIn()}>
      ${t(this.graded ? "exercise.handIn" : "exercise.finish")}
    </button>`;
    const goOn = progress.handedIn && !progress.answers.every(isSettled);
    return html`<div class="toolbar total">
        <p class="score" aria-live="polite" aria-atomic="true">
          <strong>${t(result.done ? "exercise.done" : "exercise.score", { score: result.score, total: result.total })}</strong>
          ${best.score > result.score ? html`<span class="hint">${t("exercise.best", { score: best.score, total: best.total })}</span>` : nothing}
          ${goOn ? html`<span class="hint">${t("exercise.goOn")}</span>` : nothing}
        </p>
        ${this.graded || this.hides("solutions") ? handIn : nothing}
        ${this.locks("seed") ? nothing : renew} ${this.hides("worksheet") ? nothing : printing}
      </div>
      ${this.#asking ? this.#confirmation() : nothing}
      ${this.#cannotPrint ? html`<p class="notice" role="alert">${t("exercise.cannotPrint")}</p>` : nothing}
      <p class="hint">
        ${t("exercise.practice")}
        ${this.given.perStudent ? t("exercise.personal", { seed: String(progress.seed) }) : nothing}
      </p>`;
  }

  /** @param {Sheet} sheet */
  #sheet(sheet) {
    const withSolutions = !this.hides("solutions");
    const unkept = !this.forgetful && this.resume === undefined && !this.#isKept;
    return html`<div class="exercise">
      ${examples(sheet, this.credit)}
      <div class="questions">
        <div class="heading"><h2>${t("exercise.questions")}</h2>${loading()}</div>
        <p class="hint">${t("exercise.forms")} ${withSolutions ? t("exercise.scoring") : nothing}</p>
        ${unkept ? html`<p class="notice" role="note">${t("exercise.unkept")}</p>` : nothing}
        ${sheet.questions.map((_, at) => questionItem(this.#session, sheet, at, withSolutions))}
        ${this.#footer()}
      </div>
    </div>`;
  }

  draw() {
    const { sheet, making } = this.#session;
    return html`${startFailure()} ${taskStatus(making, t("exercise.making"))}
    ${sheet ? this.#sheet(sheet) : loading()}`;
  }
}

customElements.define("plainbayes-exercise", Exercise);
