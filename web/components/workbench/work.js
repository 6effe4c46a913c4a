/** One file's classes, and the user's marks on its rows. Every change can be undone. */

import { t } from "../../locales/translate.js";
import { request } from "../../runtime/request.js";
import { bundlesFor } from "../files.js";

/** @import {Inbox, InboxClass, InboxQuestion, Labelling} from "../views.js" */
/**
 * @typedef {Labelling["marks"][number][2]} How py/plainbayes/classify/inbox/inbox.py lists them
 * @typedef {{label: number, how: How, time: number}} Mark its label is a class's id, or NONE
 * @typedef {object} File what no change touches
 * @property {import("../classify/source.js").Source} source
 * @property {import("../classify/source.js").Report} report
 * @property {Pick<Inbox, "texts" | "numbers" | "groups">} contents
 * @property {boolean} isSample
 * @typedef {Labelling & {groupCount?: number, ignored?: number[]}} Stored
 * @typedef {{key: string, values: Record<string, string | number>}} Message an empty label is no class
 * @typedef {object} Step what a change replaced
 * @property {Message} message
 * @property {InboxClass[]} classes
 * @property {Map<number, Mark | undefined>} marks
 * @property {InboxQuestion} [question] that it answered
 */

export const NONE = -1;
const STEPS = 500;
/** @type {How[]} given without seeing the router's guess */
const UNSWAYED = ["check", "file", "skipped", "revised"];

/** @param {string} name */
const tidy = (name) => name.trim().replace(/\s+/g, " ");

/**
 * Names that differ only by capitals, spaces or the keyboard that typed them are the same.
 * @param {string} name
 */
export const folded = (name) =>
  tidy(name.normalize("NFKC").toLowerCase())
    .replace(/[يى]/g, "ی")
    .replace(/(\p{L}{2})[-_](?=\p{L}{2})/gu, "$1 ")
    .replace(/ك/g, "ک")
    .replace(/\u200c|[.。]+$/g, "");

/** @param {import("../classify/source.js").Source} source */
export const openRequest = ({ data, options }) =>
  request("workbench.open", { options }, { data, bundles: bundlesFor(data) });

export class Work {
  /** @type {InboxClass[]} */
  classes = [];
  /** @type {Map<number, Mark>} by the row's index */
  marks = new Map();
  /** @type {Step[]} */
  steps = [];
  /** It grows with each change, so that a result can tell whether it is still current. */
  version = 0;
  /** The version that the user last took away in a file. */
  exported = 0;
  kept = false;
  groupCount = 0;
  /** @type {Set<number>} the groups that were put aside, each by its first row */
  ignored = new Set();
  #clock = 0;
  #nextId = 0;

  /**
   * @param {string} id
   * @param {File} file
   * @param {import("../../runtime/request.js").Request} model
   */
  constructor(id, file, model = openRequest(file.source)) {
    this.id = id;
    this.file = file;
    this.model = model;
    this.texts = file.contents.texts;
    this.groupCount = file.contents.groups;
  }

  /** @returns {Labelling} as Python takes it */
  get labelling() {
    const inOrder = [...this.marks].sort((a, b) => a[1].time - b[1].time);
    return {
      classes: this.classes,
      marks: inOrder.map(([row, { label, how }]) => [row, label, how]),
    };
  }

  /** @returns {Stored} */
  get stored() {
    return { ...this.labelling, groupCount: this.groupCount, ignored: [...this.ignored] };
  }

  /** @param {Stored} stored */
  restore({ classes, marks, groupCount = this.groupCount, ignored = [] }) {
    Object.assign(this, { classes, groupCount, ignored: new Set(ignored), steps: [] });
    this.marks = new Map(marks.map(([row, label, how], time) => [row, { label, how, time }]));
    this.#clock = marks.length;
    this.#nextId = Math.max(this.#nextId, ...classes.map(({ id }) => id + 1));
    this.version++;
  }

  /** @param {number} label */
  nameOf(label) {
    return this.classes.find(({ id }) => id === label)?.name ?? t("workbench.none");
  }

  /**
   * The user's label for a row, if they gave it one.
   * @param {number} row
   */
  labelOf(row) {
    const mark = this.marks.get(row);
    return mark?.how === "skipped" ? undefined : mark?.label;
  }

  /** How many rows the user has given each label, and all labels. */
  get counts() {
    /** @type {Map<number, number>} */
    const each = new Map();
    for (const { label, how } of this.marks.values())
      if (how !== "skipped") each.set(label, (each.get(label) ?? 0) + 1);
    return { each, all: [...each.values()].reduce((sum, count) => sum + count, 0) };
  }

  /**
   * The label that has this name, if there is one.
   * @param {string} name
   */
  find(name) {
    const key = folded(name);
    const found = this.classes.find((each) => folded(each.name) === key);
    return found?.id ?? (key === folded(t("workbench.none")) ? NONE : undefined);
  }

  /**
   * @param {number[]} rows
   * @param {number | string} choice a label, or a name, which may be a new class's
   */
  label(rows, choice) {
    const { label, name, classes } = this.#resolve(choice);
    const key = rows.length ? "labelled" : "added";
    const marks = this.#inBulk(rows, () => label);
    this.#change({ key, values: { count: rows.length, label: name } }, marks, classes);
  }

  /**
   * @param {number[]} rows
   * @param {number[]} labels of all rows
   */
  accept(rows, labels) {
    const marks = this.#inBulk(rows, (row) => labels[row]);
    this.#change({ key: "accepted", values: { count: rows.length } }, marks);
  }

  /** @param {number[]} rows */
  clear(rows) {
    this.#change({ key: "cleared", values: { count: rows.length } }, this.#cleared(rows));
  }

  /**
   * @param {InboxQuestion} question
   * @param {number | string | null} choice null to skip it
   */
  answer(question, choice) {
    const { row, isCheck } = question;
    const { label, name, classes } = this.#resolve(choice ?? NONE);
    const how = choice === null ? "skipped" : isCheck ? "check" : "asked";
    const values = { row: this.file.contents.numbers[row], label: name };
    const message = { key: choice === null ? "skipped" : "answered", values };
    this.#change(message, new Map([[row, this.#mark(label, how)]]), classes, question);
  }

  /**
   * Giving a class the name of another merges the two.
   * @param {InboxClass} old
   * @param {string} name
   * @param {string} description
   */
  edit(old, name, description) {
    const into = this.find(name) ?? old.id;
    if (into !== old.id) return this.merge(old, into);
    const edited = { id: old.id, name: tidy(name), description: description.trim() };
    const classes = this.classes.map((each) => (each.id === old.id ? edited : each));
    this.#change({ key: "edited", values: { label: edited.name } }, new Map(), classes);
  }

  /** @type {(old: InboxClass, into: number) => void} */
  merge(old, into) {
    const moved = [...this.marks].filter(([, { label }]) => label === old.id);
    const marks = new Map(moved.map(([row, mark]) => [row, { ...mark, label: into }]));
    const values = { label: old.name, into: this.nameOf(into) };
    this.#change({ key: "merged", values }, marks, this.#without(old));
  }

  /** @param {InboxClass} old its rows are asked about again */
  remove(old) {
    const rows = [...this.marks.keys()].filter((row) => this.labelOf(row) === old.id);
    const marks = new Map(rows.map((row) => [row, undefined]));
    this.#change({ key: "removed", values: { label: old.name } }, marks, this.#without(old));
  }

  /** @returns {Step | undefined} the one that was undone */
  undo() {
    const step = this.steps.pop();
    if (step) this.#apply(step.marks, step.classes);
    return step;
  }

  /** @param {InboxClass} old */
  #without(old) {
    return this.classes.filter(({ id }) => id !== old.id);
  }

  /** @param {number | string} choice */
  #resolve(choice) {
    const found = typeof choice === "number" ? choice : this.find(choice);
    const name = this.classes.find(({ id }) => id === found)?.name ?? "";
    if (found !== undefined) return { label: found, name, classes: this.classes };
    const added = { id: this.#nextId++, name: tidy(String(choice)), description: "" };
    return { label: added.id, name: added.name, classes: [...this.classes, added] };
  }

  /** @type {(label: number, how: How) => Mark} */
  #mark(label, how) {
    return { label, how, time: this.#clock++ };
  }

  /** @param {number} row */
  #wasUnswayed(row) {
    return UNSWAYED.some((how) => how === this.marks.get(row)?.how);
  }

  /** @type {(rows: number[], labelFor: (row: number) => number) => Step["marks"]} */
  #inBulk(rows, labelFor) {
    const changed = rows.filter((row) => this.labelOf(row) !== labelFor(row));
    return new Map(
      changed.map((row) => [
        row,
        this.#mark(labelFor(row), this.#wasUnswayed(row) ? "revised" : "bulk"),
      ]),
    );
  }

  /**
   * A check that loses its label counts as skipped, or awkward checks could be made to vanish.
   * @param {number[]} rows
   * @returns {Step["marks"]}
   */
  #cleared(rows) {
    const isCheck = (/** @type {number} */ row) =>
      this.#wasUnswayed(row) && this.marks.get(row)?.how !== "file";
    return new Map(
      rows.map((row) => [row, isCheck(row) ? this.#mark(NONE, "skipped") : undefined]),
    );
  }

  /**
   * @param {Message} message
   * @param {Step["marks"]} marks
   * @param {InboxClass[]} classes
   * @param {InboxQuestion} [question]
   */
  #change(message, marks, classes = this.classes, question = undefined) {
    const replaced = new Map([...marks.keys()].map((row) => [row, this.marks.get(row)]));
    this.steps.push({ message, classes: this.classes, marks: replaced, question });
    if (this.steps.length > STEPS) this.steps.shift();
    this.#apply(marks, classes);
  }

  /** @type {(marks: Step["marks"], classes: InboxClass[]) => void} */
  #apply(marks, classes) {
    for (const [row, mark] of marks)
      if (mark) this.marks.set(row, mark);
      else this.marks.delete(row);
    this.classes = classes;
    this.version++;
  }
}
