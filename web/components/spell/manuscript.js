/** The text that is being proofread: its draft, its marks, and what the writer does about them. */

import { Failure } from "../../runtime/failure.js";
import { request } from "../../runtime/request.js";
import { draftOf, written } from "./draft.js";
import { loadEditor } from "./load-editor.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("../views.js").Finding} Finding
 * @typedef {import("../views.js").Marks} Marks
 */

const PAUSE_MS = 400; // in typing, after which the other error model reads the text too
const LONG = 40_000; // characters; a longer new text is first marked only where it is on screen

/** @type {Marks} */
const NO_MARKS = {
  findings: [],
  more: 0,
  unchecked: [],
  allUnchecked: false,
  language: null,
  credits: [],
  disagreements: null,
  vocabulary: 0,
};

export class Manuscript {
  draft = draftOf("");
  /** The text with its own line ends. */
  written = "";
  /** @type {string[]} the writer's own, which the speller takes as known */
  words = [];
  marks = NO_MARKS;
  /** @type {Marks["disagreements"]} between the two error models */
  disagreements = null;
  /** Whether those are about the text as it is now. */
  compared = false;
  /** @type {"waiting" | number | null} what became of "Fix all": how many words it changed */
  fixed = null;

  /** @type {import("./editor.js").Editor | null} once it has been downloaded */
  editor = null;
  /** @type {Failure | null} */
  editorFailure = null;

  /** The chosen finding is the first that does not end before this place. */
  #place = 0;
  /** The part of the text that is on screen. */
  #shown = [0, 0];
  /** Whether the next answer is to scroll to the chosen finding. */
  #revealing = false;
  /** @type {number | null} the place that is on screen in a text that Python has not yet read */
  #unread = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #session;
  #host;

  /**
   * @param {import("./session.js").Session} session
   * @param {import("../widget.js").Widget} host
   */
  constructor(session, host) {
    this.#session = session;
    this.#host = host;
    this.checking = host.newTask();
    this.comparing = host.newTask();
    this.preparing = host.newTask();
    this.fixing = host.newTask();
  }

  /** Python leaves out dismissed and own words too, but they go at once. */
  get findings() {
    const hidden = new Set([...this.draft.dismissed, ...this.words]);
    return this.marks.findings.filter(({ word }) => !hidden.has(word));
  }

  get chosen() {
    const { findings } = this;
    return findings.find(({ end }) => end >= this.#place) ?? findings[0];
  }

  async loadEditor() {
    this.editorFailure = null;
    try {
      const { Editor } = await loadEditor();
      this.editor ??= new Editor(this.draft, this.#host.locks("text"), {
        edit: (edit) => this.#edited(edit),
        caret: (at) =>
          this.findings.some(({ start, end }) => start <= at && at <= end) && this.choose(at),
        scroll: (from, to) => this.#scrolled(from, to),
      });
      this.resumeFixing();
    } catch (error) {
      this.editorFailure = error instanceof Failure ? error : new Failure("download");
    }
    this.#host.requestUpdate();
  }

  /**
   * Take a draft from elsewhere than the editor.
   * @param {Draft} draft
   * @param {Marks} [marks] if they are already known
   */
  open(draft, marks) {
    this.#become(draft);
    this.editor?.open(draft);
    this.#place = 0;
    this.#unread = 0;
    this.marks = { ...this.#noMarks, ...marks };
    this.disagreements = this.marks.disagreements;
    this.compared = Boolean(marks);
    for (const task of [this.checking, this.comparing]) task.reset();
    clearTimeout(this.#pause);
  }

  /** What is known of the dictionary stays. */
  get #noMarks() {
    const { vocabulary, credits } = this.marks;
    return { ...NO_MARKS, vocabulary, credits };
  }

  /** Those of one language must not stand while another is being downloaded. */
  forgetMarks() {
    this.marks = NO_MARKS;
    this.disagreements = null;
    this.#unread = Math.round((this.#shown[0] + this.#shown[1]) / 2);
  }

  /** @param {Draft} draft as typed before the editor has arrived */
  type(draft) {
    this.open(draft);
    this.#changed();
  }

  /** @param {string[]} words */
  setWords(words) {
    this.words = words;
    this.#changed();
  }

  /** @param {import("./editor.js").Edit} edit */
  #edited({ draft, changes, afresh, words }) {
    const { findings, unchecked } = this.marks;
    /** @type {<Span extends import("./editor.js").Span>(span: Span) => Span} */
    const moved = (span) => ({
      ...span,
      start: changes.mapPos(span.start, 1),
      end: changes.mapPos(span.end, -1),
    });
    this.marks = afresh
      ? this.#noMarks
      : {
          ...this.marks,
          findings: findings
            .filter(({ start, end }) => !changes.touchesRange(start, end))
            .map(moved),
          unchecked: unchecked.map(moved).filter(({ start, end }) => start < end),
        };
    this.#place = afresh ? 0 : changes.mapPos(this.#place);
    this.#revealing = afresh;
    if (afresh) this.#unread = 0;
    else if (changes.newLength > 2 * changes.length)
      changes.iterChangedRanges((_from, _to, _start, end) => {
        this.#unread = end;
      });
    for (const { word, added } of words)
      this.words = [...this.words.filter((own) => own !== word), ...(added ? [word] : [])];
    this.#become(draft);
    this.#changed();
  }

  /** @param {Draft} draft */
  #become(draft) {
    this.draft = draft;
    this.written = written(draft);
    this.stopFixing();
  }

  #changed() {
    this.#session.store();
    if (!this.draft.text) this.#session.follow(undefined);
    this.check(PAUSE_MS);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #scrolled(from, to) {
    this.#shown = [from, to];
    if (this.marks.more) this.#list();
  }

  /** @param {number} place */
  choose(place) {
    this.#place = place;
    if (this.chosen) this.#session.show(this.chosen);
    if (this.marks.more) this.#list();
    this.#host.requestUpdate();
  }

  /** @param {import("./editor.js").Span} span gets the caret, and is scrolled into view */
  goTo(span) {
    this.editor?.select(span.end, span.end);
    this.editor?.reveal(span);
  }

  /** @param {number} step 1 for the next mark, or -1 for the previous one */
  move(step) {
    const { findings, chosen } = this;
    const next = findings.at((findings.indexOf(chosen) + step) % findings.length);
    if (!next) return;
    this.choose(next.end);
    this.goTo(next);
  }

  /** @param {string | undefined} word */
  accept(word) {
    if (word) this.#settle((editor, { start, end }) => editor.correct([[start, end, word]]));
  }

  dismiss() {
    this.#settle((editor, { word }) => editor.setDismissed([...this.draft.dismissed, word]));
  }

  addWord() {
    if (!this.chosen?.real) this.#settle((editor, { word }) => editor.addWord(word));
  }

  /** @param {string[]} words are marked again */
  restore(words) {
    this.editor?.setDismissed(this.draft.dismissed.filter((word) => !words.includes(word)));
  }

  /**
   * Deal with the chosen finding, and show the one after it.
   * @param {(editor: import("./editor.js").Editor, finding: Finding) => void} act
   */
  #settle(act) {
    const { editor, chosen } = this;
    if (!editor || !chosen) return;
    this.#place = chosen.start;
    act(editor, chosen);
    if (this.chosen) editor.reveal(this.chosen);
  }

  /** No correction is sure until the whole dictionary has arrived, so this waits for it. */
  fixAll() {
    this.fixed = "waiting";
    if (this.#session.contextFailure) this.#session.complete();
    this.resumeFixing();
  }

  resumeFixing() {
    this.#host.requestUpdate();
    const { editor } = this;
    if (this.fixed !== "waiting" || !editor || this.#session.dictionary.context) return;
    this.fixed = null;
    const { text, dismissed } = this.draft;
    this.#session.ask(this.fixing, "fix_all", { text, dismissed }, (corrections) => {
      if (corrections.length) editor.correct(corrections);
      this.fixed = corrections.length;
    });
  }

  stopFixing() {
    this.fixed = null;
    this.fixing.reset();
  }

  /**
   * Ask again, because the text, the dictionary or the error model has changed.
   * @param {number} pause milliseconds to wait before comparing the models
   */
  check(pause = 0) {
    this.compared = false;
    this.comparing.reset();
    this.#list(pause);
  }

  /** Of very many findings, Python lists those on screen and those near the chosen one. */
  #list(pause = PAUSE_MS) {
    clearTimeout(this.#pause);
    const values = { ...this.#values, compare: false };
    const glance = values.text.length > LONG ? this.#unread : null;
    if (glance !== null) {
      this.#session.ask(this.checking, "check", { ...values, glance }, (marks) => {
        this.marks = marks;
        this.#unread = null;
        if (this.#revealing) this.editor?.reveal(this.chosen ?? { start: 0, end: 0 });
        this.#revealing &&= !this.chosen;
        this.#list(pause);
      });
      return;
    }
    this.#unread = null;
    this.#session.ask(this.checking, "check", values, (marks) => {
      this.marks = marks;
      if (this.#revealing && this.chosen) this.editor?.reveal(this.chosen);
      this.#revealing = false;
      this.#session.follow(this.chosen);
      if (!this.compared) this.#pause = setTimeout(() => this.#paused(), pause);
      const findings = marks.findings.map(({ word, start, end, status, suggestions }) => ({
        ...{ word, start, end, status },
        suggestions: [...suggestions],
      }));
      this.#host.announce({ text: values.text, findings, more: marks.more });
    });
  }

  /** Work that no keystroke should wait for. */
  #paused() {
    this.#compare();
    this.preparing.run(this.#session.dictionary.model, request("load_markdown", {}), () => {});
  }

  #compare() {
    if (this.#host.hides("working") || this.#host.hides("models")) return;
    this.#session.ask(this.comparing, "check", this.#values, ({ disagreements }) => {
      Object.assign(this, { disagreements, compared: true });
    });
  }

  get #values() {
    const { text, dismissed } = this.draft;
    return { text, dismissed, place: this.#place, shown: this.#shown };
  }
}
