/** The model of the examples in use, and the requests that keep its answer up to date. */

import { request } from "../../runtime/request.js";
import { isSame } from "./datasets.js";
import { Tracer } from "./tracer.js";

const QUICK_MS = 500; // a model that trains more slowly is not retrained at each keystroke
const OVERDUE_MS = 300; // the last answer stays for this long, so that typing does not flicker

export class Answering {
  /** The request that builds the model. */
  model = request("empty", {});

  #load = request("load", {});
  #overdue = false;
  #slow = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #waiting;
  #host;
  #dataset;

  /**
   * @param {import("../widget.js").Widget} host
   * @param {() => import("./datasets.js").Dataset} current gives the set that is in use
   */
  constructor(host, current) {
    this.#host = host;
    this.#dataset = current;
    /** The setup that the model is trained on. It lags behind edits if training is slow. */
    this.trained = current().setup;
    this.task = host.newTask();
    const tracing = host.newTask();
    this.tracer = new Tracer(host, (rows, use) => {
      if (this.task.failure) return;
      const { ids } = this.trained;
      tracing.run(this.model, request("sources", rows), (found) => {
        const excerpts = found.excerpts.map((each) => ({ ...each, row: ids[each.row] }));
        use({ rows: found.rows.map((row) => ids[row]), excerpts });
      });
    });
  }

  get slow() {
    return this.#slow || this.task.slow;
  }

  /** Whether there are edits that the model has not learned from. */
  get untrained() {
    return this.trained !== this.#dataset().setup;
  }

  /** Whether the last answer is to the question as it stands, from the model that is in use. */
  get answered() {
    const { answered, query } = this.#dataset();
    return !!answered && isSame(answered.setup, this.trained) && isSame(answered.query, query);
  }

  /** Whether the last answer has been out of date for long enough to be noticed. */
  get stale() {
    return this.#overdue && !this.answered;
  }

  /** The model, once it has learned from every edit. */
  upToDate() {
    if (this.untrained) this.retrain();
    return this.model;
  }

  /** @param {Uint8Array} data the same file gets the same request, so that it is loaded once */
  loading(data) {
    if (this.#load.data !== data) this.#load = request("load", {}, { data });
    return this.#load;
  }

  retrain() {
    const { setup, modelFile: data } = this.#dataset();
    const { ids, ...values } = setup;
    this.trained = setup;
    this.model = data ? this.loading(data) : request("fit", values);
    this.#slow = false;
    this.answer();
  }

  answer() {
    const dataset = this.#dataset();
    const answered = { setup: this.trained, query: dataset.query };
    this.tracer.clear();
    if (!this.task.pending) {
      clearTimeout(this.#waiting);
      this.#waiting = setTimeout(() => this.#setOverdue(true), OVERDUE_MS);
    }
    this.task.run(this.model, request("explain", dataset.query), (view) => {
      this.#slow ||= this.task.milliseconds > QUICK_MS;
      if (!this.answered) this.tracer.clear(); // it was begun on the last answer's numbers
      Object.assign(dataset, { view, answered, colours: new Map(view.model.colours) });
      this.#setOverdue(false);
      const ranking = view.ranking.map(({ label, probability }) => ({ label, probability }));
      const probability = view.selected === null ? null : ranking[0].probability;
      const { selected: label, reason } = view;
      this.#host.announce({ text: answered.query.question, label, probability, reason, ranking });
    });
  }

  /** @param {boolean} overdue */
  #setOverdue(overdue) {
    clearTimeout(this.#waiting);
    this.#overdue = overdue;
    this.#host.requestUpdate();
  }
}
