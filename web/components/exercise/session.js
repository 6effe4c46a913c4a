/** A student's work on an exercise: the sheet, the answers and the score. It draws nothing. */

import opening from "built:opening";
import { LANGUAGES, languageOf } from "../../locales/translate.js";
import { request } from "../../runtime/request.js";
import { RANGES } from "../../share/settings.js";
import { fromSettings, presets } from "../classify/datasets.js";
import { hash, readRecord, writeRecord } from "./record.js";

/** @import {Answer, Progress, Result, Setup, Sheet} from "./types.js" */
/** @import {Exercise} from "./exercise.js" */

const SEEDS = RANGES.seed[1] + 1;
const PERSONAL_SEEDS = 1e6; // short enough to read out to a teacher

/** @param {Answer} answer */
export const isRight = (answer) => answer.mark?.verdict === "right";

/** @param {Answer} answer */
export const isSettled = (answer) => isRight(answer) || answer.revealed;

/** @returns {Answer} */
const blank = () => ({ typed: "", choice: null, mark: null, revealed: false });

/**
 * @param {import("../../share/settings.js").Settings} given
 * @param {string} language
 * @returns {Setup}
 */
function setupOf(given, language) {
  const { examples, preset, alpha = "1", kinds = null, count = 6, seed = 1, version = 1 } = given;
  const { texts, labels } = fromSettings({ examples, preset }, presets(), language).setup;
  const ownWords = Boolean(examples ?? preset);
  const words = version > 1 ? (given.words ?? null) : null;
  return { texts, labels, ownWords, language, alpha, kinds, count, seed, version, words };
}

/**
 * The questions keep the language in which they were set, whichever the reader then chooses. If none
 * was set, a record tells in which they were begun.
 * @param {Exercise} widget
 * @param {unknown} record
 */
function resumed({ given, settings, language }, record) {
  const own = languageOf(settings.lang) ?? language;
  for (const each of given.lang ? [own] : new Set([own, ...Object.keys(LANGUAGES)])) {
    const setup = setupOf(given, each);
    const progress = readRecord(setup, record);
    if (progress) return { setup, progress };
  }
  return { setup: setupOf(given, own), progress: null };
}

/**
 * A course names its student, who then gets the same questions on every machine.
 * @param {Exercise} widget
 * @param {number} seed
 */
function firstSeed({ given, previewing, student }, seed) {
  if (!given.perStudent || previewing) return seed;
  return (student ? hash([student, seed]) : Math.floor(Math.random() * SEEDS)) % PERSONAL_SEEDS;
}

export class Session {
  /** @type {Sheet | null} */
  sheet = null;
  /** @type {Progress} */
  progress;
  /** @type {Set<number>} the questions whose solutions are showing */
  open = new Set();

  #widget;
  #setup;
  /** @type {import("../../runtime/request.js").Request | null} */
  #model = null;

  /**
   * @param {Exercise} widget
   * @param {unknown} record to resume from
   */
  constructor(widget, record) {
    const { setup, progress } = resumed(widget, record);
    const { count } = setup;
    const best = { score: 0, total: count, done: false };
    this.#widget = widget;
    this.#setup = setup;
    this.progress = progress ?? {
      seed: firstSeed(widget, setup.seed),
      best,
      answers: [],
      handedIn: false,
    };
    this.making = widget.newTask();
    /** One for each question, so that checking one never displaces another. */
    this.marking = Array.from({ length: count }, () => widget.newTask());
    this.#fetchSheet();
  }

  /** @returns {Setup} of this sheet */
  get setup() {
    return { ...this.#setup, seed: this.progress.seed };
  }

  /** @returns {Result} on this sheet */
  get result() {
    const { answers, handedIn } = this.progress;
    return {
      score: answers.filter(isRight).length,
      total: answers.length,
      done: answers.length > 0 && (handedIn || answers.every(isSettled)),
    };
  }

  get record() {
    return writeRecord(this.#setup, this.progress);
  }

  /** Whether new questions would take the place of some that are begun and not finished. */
  get halfDone() {
    const begun = this.progress.answers.some((each) => each.typed || each.choice !== null);
    return begun && !this.result.done;
  }

  /** @returns {Result} on any sheet so far */
  get best() {
    const [now, before] = [this.result, this.progress.best];
    const better = now.total && now.score / now.total >= before.score / before.total ? now : before;
    return { ...better, done: now.done || before.done };
  }

  /**
   * @param {number} at
   * @param {Partial<Pick<Answer, "typed" | "choice">>} change
   */
  write(at, change) {
    Object.assign(this.progress.answers[at], change, { mark: null });
    this.marking[at].reset();
    this.#fire("written", { record: this.record });
  }

  /** @param {number} at */
  check(at) {
    const answer = this.progress.answers[at];
    if (isSettled(answer)) return;
    answer.mark = null;
    const values = { question: at, typed: answer.typed, choice: answer.choice };
    this.marking[at].run(this.#model, request("mark", values), (mark) => {
      answer.mark = mark;
      if (isRight(answer)) this.open.add(at);
      if (mark.isAttempt) this.#report();
    });
  }

  /** @param {number} at */
  toggleSolution(at) {
    const answer = this.progress.answers[at];
    if (!this.open.delete(at)) this.open.add(at);
    this.#widget.requestUpdate();
    if (isSettled(answer)) return;
    if (answer.typed.trim() && !answer.mark) this.check(at); // it was given before the solution
    answer.revealed = true;
    this.#report();
  }

  /** An answer that was typed and never checked counts too. */
  handIn() {
    this.progress.handedIn = true;
    for (const [at, { typed, mark }] of this.progress.answers.entries())
      if (typed.trim() && !mark) this.check(at);
    this.#widget.requestUpdate();
    this.#report();
  }

  newQuestions() {
    for (const task of this.marking) task.reset();
    this.open.clear();
    const seed = (this.progress.seed + 1) % SEEDS;
    this.progress = { seed, best: this.best, answers: [], handedIn: false };
    // A seed is recorded only once it has given a sheet, or a student could resume to an error.
    this.#fetchSheet().then(() => this.#report());
  }

  async #fetchSheet() {
    const { setup } = this;
    const built = opening.exercises.find((each) => isSame({ version: 1, ...each.setup }, setup));
    const isFurther = setup.kinds?.some((kind) => opening.questionKinds.further.includes(kind));
    this.#show(built?.sheet ?? null);
    this.#model = request("exercise", setup, { bundles: isFurther ? ["view-course"] : [] });
    this.#show(await this.making.result(this.#model, request("questions", {})));
    this.#widget.requestUpdate();
    this.#widget.announce(this.best);
  }

  /** @param {Sheet | null} sheet */
  #show(sheet) {
    const { progress } = this;
    this.sheet = sheet;
    if (sheet) progress.answers = sheet.questions.map((_, at) => progress.answers[at] ?? blank());
  }

  #report() {
    this.#fire("scored", { ...this.best, record: this.record });
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #fire(type, detail) {
    this.#widget.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/**
 * @param {Partial<Setup>} a
 * @param {Setup} b
 */
function isSame(a, b) {
  const names = Object.keys(a);
  return JSON.stringify(a, names) === JSON.stringify(b, names);
}
