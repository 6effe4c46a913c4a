/** What the user of a classifier widget can do: choose, open and edit examples. It draws nothing. */

import opening from "built:opening";
import { Failure } from "../../runtime/failure.js";
import { request } from "../../runtime/request.js";
import { isModel } from "../files.js";
import { LinkedFile } from "../linked-file.js";
import { Answering } from "./answering.js";
import { adjusted, firstPreset, fromFile, fromSettings, isSame } from "./datasets.js";
import { Exporting } from "./exporting.js";
import { Importing } from "./importing.js";
import { Library } from "./library.js";
import { followedBy, only, placeOf } from "./rows.js";
import { settingsIn } from "./settings.js";
import { rowsIn } from "./source.js";

/** @import {Basis, Dataset, Query, Setup} from "./datasets.js" */
/** @typedef {{message: string, setup: Setup, earlier: Undo | null}} Undo */

export class Session {
  library = new Library();
  /** @type {Undo | null} */
  undo = null;
  #host;

  /** @param {import("../widget.js").Widget} host */
  constructor(host) {
    const { datasets } = this.library;
    this.#host = host;
    /** @type {Dataset} */
    this.current = fromSettings(host.given, datasets, host.language);
    if (!datasets.includes(this.current)) datasets.unshift(this.current);
    this.linked = new LinkedFile(host, (name, data) => this.open(name, data, true));
    this.answering = new Answering(host, () => this.current);
    this.opening = host.newTask();
    this.testing = host.newTask();
    this.exporting = new Exporting(host, this);
    this.importing = new Importing(host, () => this.dismissFailures());
  }

  /** Show the first answer, and then any work from an earlier visit or another tab. */
  start() {
    if (!this.empty) this.answering.retrain();
    this.library.open(this.#host, (dataset, wasCurrent) => {
      if (dataset && (wasCurrent || dataset === this.current)) {
        this.#turnTo(dataset);
        if (this.answering.untrained) this.answering.retrain();
        else this.answering.answer();
      }
      this.#host.requestUpdate();
    });
  }

  get locked() {
    return this.#host.locks("examples");
  }

  /** Whether it is still waiting for the file that a link names. */
  get empty() {
    return this.current.id === "shared" && Boolean(this.#host.given.src);
  }

  /** @returns {Basis} */
  get basis() {
    const { setup, query, modelFile } = this.current;
    const hasThreshold = modelFile || opening.thresholded.includes(setup.variant);
    return { setup, threshold: hasThreshold ? query.threshold : null };
  }

  /**
   * Whether a result would be the same if it were worked out now.
   * @param {Basis} then
   * @param {string} [kind] a comparison has every variant, each at its own threshold
   */
  isCurrent({ setup, threshold }, kind) {
    const now = this.basis;
    if (kind === "comparison") return isSame({ ...setup, variant: now.setup.variant }, now.setup);
    return isSame(setup, now.setup) && threshold === now.threshold;
  }

  /** What `reset` brings back. The user's settings stay with a file, and so do locked ones. */
  get #original() {
    const { original, setup, fileName } = this.current;
    const stay = fileName || this.#host.locks("settings");
    return { ...original, ...settingsIn(stay ? setup : original) };
  }

  get edited() {
    return !isSame(this.#original, this.current.setup);
  }

  /**
   * A reader who changes language and has not yet touched the first example gets it translated.
   * @param {string} language
   */
  follow(language) {
    const { id, setup, original, query } = this.current;
    const untouched = setup === original && query.question === setup.texts[0];
    const translated = this.library.datasets.find((each) => each.id === firstPreset(language));
    const free = !this.#host.locks("question");
    if (untouched && free && id.startsWith("routing") && translated) this.choose(translated);
  }

  /** @param {Dataset} dataset it takes on whatever is locked */
  choose(dataset) {
    const { setup, query } = this.current;
    if (this.#host.locks("settings") && !this.empty) {
      dataset.setup = { ...dataset.setup, ...settingsIn(setup) };
      dataset.query = { ...dataset.query, threshold: query.threshold };
    }
    if (this.#host.locks("question") && !this.empty)
      dataset.query = { ...dataset.query, question: query.question };
    this.library.saveChoice(dataset);
    this.#turnTo(dataset);
    this.answering.retrain();
  }

  /** @param {Dataset} dataset */
  #turnTo(dataset) {
    if (dataset !== this.current) {
      for (const task of [this.testing, this.exporting.labelling]) task.stop();
      this.answering.task.failure = null;
    }
    this.current = dataset;
    this.undo = null;
    this.dismissFailures();
  }

  /** A message about an earlier attempt goes once the user does something else. */
  dismissFailures() {
    const { labelling, saving } = this.exporting;
    for (const task of [this.opening, this.testing, labelling, saving]) task.failure = null;
    this.#host.requestUpdate();
  }

  /**
   * @param {Partial<Setup>} change
   * @param {string} [undoable] the key of a message that offers to undo it
   */
  change(change, undoable) {
    const { current } = this;
    const ofRows = "texts" in change || "labels" in change;
    this.undo = undoable ? { message: undoable, setup: current.setup, earlier: this.undo } : null;
    current.setup = { ...current.setup, ...change };
    this.library.save(current);
    this.dismissFailures();
    if (!ofRows) this.testing.stop(); // its result would be for settings that are no longer wanted
    if (!(ofRows && this.answering.slow)) this.answering.retrain();
  }

  /** @type {(id: number, label: string) => void} */
  relabel(id, label) {
    const { setup } = this.current;
    const at = placeOf(setup, id);
    if (at !== undefined) this.change({ labels: setup.labels.with(at, label) });
  }

  reset() {
    this.change(this.#original, "examples.wasReset");
  }

  /** @param {Undo} undo */
  takeBack({ setup, earlier }) {
    this.change(setup);
    this.undo = earlier;
  }

  /** @param {Partial<Query>} change */
  ask(change) {
    this.current.query = { ...this.current.query, ...change };
    this.library.saveQuery(this.current);
    this.answering.answer();
  }

  /**
   * A file of examples, or a saved model. Nothing changes until it has been read and accepted.
   * @param {string} name
   * @param {Uint8Array} data
   * @param {boolean} linked it comes with the link's settings, and is previewed only if it must be
   */
  open(name, data, linked = false) {
    const { library, opening } = this;
    /** @param {Dataset} dataset */
    const add = (dataset) => {
      if (linked) library.datasets = library.datasets.filter(({ id }) => id !== "shared");
      library.add(linked ? adjusted(dataset, this.#host.given) : dataset);
      this.choose(dataset);
    };
    opening.reset();
    if (!isModel(data)) {
      this.importing.start("examples", name, data, linked, (file) => {
        const { examples, source, report, keep: kept } = file;
        if (examples && file.append) this.#append(rowsIn(examples), kept);
        else if (examples) add(fromFile(name, { source, report, kept }, rowsIn(examples)));
      });
    } else if (linked || !this.#host.locks("settings")) {
      opening.run(this.answering.loading(data), request("explain", { question: "" }), () =>
        add(fromFile(name, { modelFile: data, kept: false })),
      );
    } else opening.reset(new Failure("locked_model"));
  }

  /**
   * Examples that the user has labelled in the workbench, where the model was the router.
   * @param {string} name
   * @param {import("./rows.js").Rows} rows
   */
  receive(name, rows) {
    const dataset = fromFile(name, { kept: false }, { ...rows, variant: "router" });
    this.library.add(dataset);
    this.choose(dataset);
  }

  /**
   * @param {{texts: string[], labels: string[]}} more
   * @param {boolean} keep them, and so the whole set. If not, what was kept before still is
   */
  #append(more, keep) {
    const { current } = this;
    const filled = only(current.setup, (id, at) => id >= 0 || current.setup.texts[at].trim());
    const rows = followedBy(filled, more);
    const added = rows.ids.slice(filled.ids.length);
    current.withheld = keep ? undefined : new Set([...(current.withheld ?? []), ...added]);
    current.kept ||= keep;
    this.change(rows, "examples.added");
    if (keep) this.library.saveWithFile(current);
  }

  /** @param {boolean} kept whether the current file stays in this browser */
  keep(kept) {
    this.library.saveWithFile(Object.assign(this.current, { kept, withheld: undefined }));
    this.#host.requestUpdate();
  }
}
