/** <plainbayes-share>: one dialog that makes a link, an iframe, a script, a file or a package. */

import { html, nothing } from "lit";
import { showModal } from "../components/controls.js";
import { Copier } from "../components/copy.js";
import { Exam } from "../components/exercise/exam.js";
import { failureNotice, loading, startFailure, taskStatus } from "../components/status.js";
import { tabs } from "../components/tabs.js";
import { Widget, widgetStyles } from "../components/widget.js";
import en from "../locales/share/en.json";
import fa from "../locales/share/fa.json";
import zh from "../locales/share/zh.json";
import { addStrings, languageOf, t, useLanguage } from "../locales/translate.js";
import { Failure } from "../runtime/failure.js";
import styles from "../styles/share.css";
import { Choices } from "./choices.js";
import { Downloading } from "./downloading.js";
import { Handout } from "./handout.js";
import { options } from "./options.js";
import { Sampling } from "./sampling.js";
import { isLocal, SNIPPETS, whyNotPasted } from "./snippets.js";

/** @import {Exercise} from "../components/exercise/exercise.js" */
/** @import {Task} from "../runtime/task.js" */

addStrings({ en, fa, zh });

const WAYS = ["link", "iframe", "script", "file", "scorm"];
const LONG_LINK = 8000; // characters; mail and chat programs may cut a longer one

export class ShareDialog extends Widget {
  static styles = widgetStyles(styles);

  seen = Promise.resolve();
  /** @type {Map<unknown, Choices>} for each kind of widget, until the page is left */
  #remembered = new Map();
  /** @type {Handout | null} */
  #handout = null;
  #way = "link";
  #copier = new Copier(this, "textarea");
  #sampling = new Sampling(this);
  #downloading = /** @type {Downloading} */ (/** @type {unknown} */ (null));
  #exam = /** @type {Exam} */ (/** @type {unknown} */ (null));
  #preparing = /** @type {Task} */ (/** @type {unknown} */ (null));
  /** @type {((handout: Handout | null) => void)[]} clicks that came while the preview was being tried */
  #waiting = [];

  start() {
    this.#downloading = new Downloading(this);
    this.#exam = new Exam(this);
    this.#preparing = this.newTask();
  }

  /**
   * @param {import("./settings.js").Settings} content a widget as it is now
   * @param {import("./settings.js").Kind} kind
   * @param {Choices["author"]} [author] for a lab
   */
  open(content, kind, author) {
    const choices = this.#remembered.get(content.kind) ?? new Choices(content, this.language);
    this.#remembered.set(content.kind, choices);
    choices.reopen(content);
    choices.author = author;
    choices.kind = choices.allowsExercise ? kind : (content.kind ?? "classifier");
    this.#sampling = new Sampling(this);
    this.#handout = new Handout(this, choices, this.#preparing);
  }

  #close() {
    this.#downloading.stop();
    this.#exam.stop();
    this.#preparing.stop();
    this.#handout = null;
    this.requestUpdate();
  }

  /**
   * A click may itself end an edit, as it does on a phone, so it waits for the edit's result.
   * @returns {Promise<Handout | null>} null if it cannot be handed out
   */
  #settled() {
    this.requestUpdate();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  updated() {
    const verdict = this.#handout?.verdict;
    if (verdict === "waiting") return;
    for (const resolve of this.#waiting.splice(0))
      resolve(verdict === "ready" ? this.#handout : null);
  }

  /** @param {Choices} choices its title is for students, so it is in their language */
  #title({ kind, lang, author }) {
    useLanguage(languageOf(lang) ?? "en");
    const title = author?.title || t(`share.title.${kind}`);
    useLanguage(this.language);
    return title;
  }

  /** @param {Handout | null} handout */
  #snippet(handout) {
    if (handout?.verdict !== "ready" || whyNotPasted(handout.state)) return "";
    const { choices, state, preview } = handout;
    const about = {
      kind: choices.kind,
      title: this.#title(choices),
      height: preview?.offsetHeight ?? 0,
    };
    return SNIPPETS[this.#way]?.(String(state), about) ?? "";
  }

  /** @param {Handout} handout */
  #pasting(handout) {
    const failure = whyNotPasted(handout.state);
    if (failure) return failureNotice(failure);
    const code = this.#snippet(handout);
    const placeholder = code ? nothing : t("share.trying");
    return html`<textarea readonly rows="4" dir="ltr" aria-label=${t(`share.${this.#way}.label`)} placeholder=${placeholder} .value=${code}></textarea>
      ${this.#copier.button(code, "primary", async () => this.#snippet(await this.#settled()))}
      ${this.#way === "link" && code.length > LONG_LINK ? html`<p class="hint">${t("share.long")}</p>` : nothing}`;
  }

  /** @param {Handout} handout */
  #handing(handout) {
    const { verdict, choices } = handout;
    if (verdict instanceof Failure)
      return failureNotice(verdict, () => handout.change({}), t("share.cannot"));
    if (verdict === "unloaded" || verdict === "untrained" || verdict === "unchecked")
      return html`<p class="notice" role="status">${t(`share.${verdict}`)}</p>`;
    const [way, downloading] = [this.#way, this.#downloading];
    const linked = way === "file" && choices.settings.src;
    const needsSite = way in SNIPPETS || (way === "scorm" && downloading.light);
    const download = async () => {
      const ready = await this.#settled();
      if (ready) downloading.start(ready.choices.settings, way === "scorm", this.#title(choices));
    };
    const hint = way === "scorm" && choices.author ? "share.scorm.lab" : `share.${way}.hint`;
    return html`<p class="hint">${t(linked ? "share.file.linked" : hint)}</p>
      ${way in SNIPPETS ? this.#pasting(handout) : downloading.draw(handout, way === "scorm", download)}
      ${needsSite && isLocal() ? html`<p class="hint">${t("share.unpublished")}</p>` : nothing}`;
  }

  /** @param {Handout} handout */
  #forTeacher({ choices, preview, verdict }) {
    if (choices.kind !== "exercise") return nothing;
    const made = /** @type {Exercise | null} */ (preview)?.sheet?.questions.length ?? choices.count;
    /** @param {"questions" | "key"} part */
    const button = (part) => {
      const print = async () =>
        /** @type {Exercise | undefined} */ ((await this.#settled())?.preview)?.print([part]);
      return html`<button type="button" ?disabled=${verdict instanceof Failure} @click=${print}>${t(`share.print.${part}`)}</button>`;
    };
    return html`${made < choices.count ? html`<p class="notice" role="status">${t("share.fewer", { count: made })}</p>` : nothing}
      <div class="toolbar printing">${button("questions")} ${button("key")}</div>
      <p class="hint">${t("share.print.hint")}</p>
      ${this.#exam.draw(preview, async () => (await this.#settled())?.preview)}`;
  }

  draw() {
    const handout = this.#handout;
    if (!handout) return nothing;
    const { choices, preview, preparing } = handout;
    /** @param {string} name */
    const choose = (name) => {
      this.#way = name;
      this.requestUpdate();
    };
    const isExercise = choices.kind === "exercise";
    const awaited = [
      startFailure(),
      loading(),
      preparing.failure ? nothing : taskStatus(preparing, t("exercise.making")),
    ];
    return html`<dialog ${showModal} aria-labelledby="share-title" @close=${this.#close}>
      <div class="heading">
        <h2 id="share-title">${t("share.open")}</h2>
        <button type="button" @click=${() => this.renderRoot.querySelector("dialog")?.close()}>${t("import.close")}</button>
      </div>
      <div class="sharing of-${choices.kind}">
        <div>
          ${options(choices, (change) => handout.change(change), isExercise && !choices.isSpeller ? this.#sampling.draw(handout) : choices.author?.draw(() => handout.change({})))}
          ${tabs(WAYS, this.#way, choose, this.#handing(handout))}
          <p class="hint">${t(`share.${choices.holds}`)}</p>
          ${this.#forTeacher(handout)}
        </div>
        <div class="previewing" role="group" aria-labelledby="preview-title">
          <h3 id="preview-title">${t("share.preview")}</h3>
          <div class="preview">${preview ?? awaited}</div>
        </div>
      </div>
    </dialog>`;
  }
}

customElements.define("plainbayes-share", ShareDialog);
