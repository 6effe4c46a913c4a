/**
 * What a teacher chooses in the share dialog, and the settings that come of it. The preview, the key
 * and every export are made from those settings. It draws nothing.
 */

import opening from "built:opening";
import { fromSettings, presets } from "../components/classify/datasets.js";
import { QUESTIONS_VERSION } from "./settings.js";

/**
 * @typedef {import("./settings.js").Settings} Settings
 * @typedef {import("../components/views.js").Sample} Sample
 */

const { classifying: CLASSIFYING, spelling: SPELLING, madeUp: MADE_UP } = opening.questionKinds;

/**
 * Whether two pieces of JSON are equal. A value that is undefined is as good as none.
 * @type {(a: any, b: any) => boolean}
 */
function isEqual(a, b) {
  if (a === b || !a || !b || typeof a !== "object") return a === b;
  if (Array.isArray(a)) return a.length === b.length && a.every((each, at) => isEqual(each, b[at]));
  return Object.keys({ ...a, ...b }).every((name) => isEqual(a[name], b[name]));
}

/** @param {Settings} settings */
const dataOf = ({ examples, preset, model }) => ({ examples, preset, model });

export class Choices {
  /** @type {Record<string, {hide: string[], lock: string[]}>} */
  panels = {
    classifier: { hide: ["source", "tabs"], lock: [] },
    speller: { hide: ["source", "tabs"], lock: [] },
    exercise: { hide: ["worksheet"], lock: [] },
    lab: { hide: ["solutions"], lock: [] },
  };
  /** @type {import("../components/lab/author.js").Author | undefined} what a lab is made in */
  author;
  count = 6;
  seed = 1;
  perStudent = false;
  src = "";
  /** @type {Sample | undefined} the rows that Python suggests for an exercise */
  sample;
  /** @type {number[]} the rows that it shows */
  rows = [];
  /** @type {string[] | undefined} those of a speller, for an exercise */
  words;

  /** The page's widget as it was when the dialog last opened. */
  #source;

  /**
   * @param {Settings} content a widget as it is now
   * @param {string} lang
   */
  constructor(content, lang) {
    this.content = this.#source = content;
    /** @type {import("./settings.js").Kind} */
    this.kind = content.kind ?? "classifier";
    this.lang = lang;
    this.possibleKinds = this.isSpeller ? SPELLING : [...CLASSIFYING, ...SPELLING];
    this.kinds = this.isSpeller ? SPELLING : CLASSIFYING;
  }

  get isSpeller() {
    return this.content.kind === "speller";
  }

  /** A saved classifier has no examples to ask about. */
  get allowsExercise() {
    return this.isSpeller || !(this.content.model || this.content.kind === "lab");
  }

  /** What a student can read of the teacher's material. It names a string. */
  get holds() {
    if (this.kind !== "exercise") return this.author ? "lab" : "public";
    if (this.kinds.every((kind) => MADE_UP.includes(kind))) return "nothing";
    if (this.isSpeller) return "words";
    return this.kinds.some((kind) => CLASSIFYING.includes(kind)) ? "practice" : "unshown";
  }

  /** Whether Python has yet to choose the examples or the words. */
  get unprepared() {
    return this.kind === "exercise" && !(this.isSpeller ? this.words : this.sample);
  }

  /** Whether the exercise shows only some of the examples. */
  get isSampled() {
    return Boolean(this.sample && this.sample.rows.length < this.sample.total);
  }

  /** @returns {[text: string, label: string][]} */
  get examples() {
    const { examples, preset } = this.content;
    if (examples) return examples;
    const { texts, labels } = fromSettings({ preset }, presets(), this.lang).setup;
    return texts.map((text, row) => [text, labels[row]]);
  }

  /**
   * What was changed in the preview stays, unless the page's widget has changed since.
   * @param {Settings} content
   */
  reopen(content) {
    if (!isEqual(content, this.#source)) this.#take(content);
    this.#source = content;
  }

  /**
   * Take over what the teacher has done in the preview.
   * @param {Settings} shown
   * @returns {boolean} whether anything has changed
   */
  follow(shown) {
    if (this.author) return false;
    const { seed = this.seed } = shown;
    const before = [this.seed, this.content];
    if (this.kind === "exercise") this.seed = seed;
    else this.#take({ ...shown, ...(this.src && dataOf(this.content)), kind: this.content.kind });
    return !isEqual(before, [this.seed, this.content]);
  }

  /** @param {Settings} content */
  #take(content) {
    if (!isEqual(dataOf(content), dataOf(this.content))) this.sample = this.words = undefined;
    this.content = content;
  }

  /** @returns {Settings} */
  get settings() {
    const { content, kind, lang, kinds, count, seed } = this;
    const common = { kind, lang, ...this.panels[kind] };
    if (this.author) return { ...this.author.settings(common.hide), ...common };
    const { examples, preset, model, ...rest } = content;
    if (kind !== "exercise")
      return { ...(this.src ? { ...rest, src: this.src } : content), ...common };
    const perStudent = this.perStudent || undefined;
    const questions = { ...common, kinds, count, seed, version: QUESTIONS_VERSION, perStudent };
    if (this.holds === "nothing") return questions;
    if (this.isSpeller) return { words: this.words, ...questions };
    const all = this.examples;
    const data =
      preset && !this.isSampled ? { preset } : { examples: this.rows.map((at) => all[at]) };
    return { ...data, alpha: content.alpha, ...questions };
  }
}
