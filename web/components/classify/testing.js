/** The three tabs that test a model on held-out examples: evaluate, compare and improve. */

import { html, nothing } from "lit";
import { rich, t } from "../../locales/translate.js";
import { request } from "../../runtime/request.js";
import { shared, sparesFor } from "../../runtime/sharing.js";
import { openButton } from "../files.js";
import { fixed } from "../numbers.js";
import { taskStatus } from "../status.js";
import { comparison, latest, MODELS } from "./comparison.js";
import { evaluation } from "./evaluation.js";
import { fileReport } from "./file-report.js";
import { review } from "./findings.js";

/** @import {Basis, TestFile} from "./datasets.js" */
/** @import {Session} from "./session.js" */
/** @typedef {"evaluation" | "comparison" | "review"} Kind */

const FOLDS = 5;

/**
 * Work on the examples in folds. Several workers share one variant's folds.
 * @param {Basis} basis
 * @param {TestFile | null} test
 */
function inFolds({ setup: { ids, ...setup }, threshold }, test, variant = setup.variant) {
  const of = test ? 1 : FOLDS;
  const characters = setup.texts.reduce((sum, text) => sum + text.length, 0);
  const isRouter = variant === "router";
  const isQuick = characters < (isRouter ? 10_000 : 100_000); // done before a worker could start
  const megabytes = (isRouter ? 200 : 100) + characters / 10_000;
  return {
    subject: request("folds", { ...setup, threshold, test: test && rowsOf(test) }),
    parts: Array.from({ length: of }, (_, number) =>
      request("share_of_folds", { variant, number, of }),
    ),
    spares: isQuick ? 0 : Math.min(sparesFor(megabytes), of - 1),
  };
}

/** @param {TestFile} test */
const rowsOf = ({ texts, labels }) => ({ texts, labels });

/** @type {(session: Session, kind: Kind, test: TestFile | null) => void} */
function evaluate({ current, basis, testing, answering }, kind, test) {
  /** @param {import("../views.js").Evaluation} result */
  const show = (result) => {
    const measured = { ...basis, result, test };
    if (kind === "evaluation") current.evaluation = measured;
    if (!test) current.review = measured; // one cross-validation serves both tabs
  };
  if (test) {
    const asked = request("evaluate", { test: rowsOf(test), threshold: basis.threshold });
    return testing.run(answering.model, asked, show);
  }
  const last = (/** @type {any[]} */ shares) => request("cross_validate", { shares });
  testing.run(null, shared({ ...inFolds(basis, null), last }), show);
}

/** @type {(session: Session, test: TestFile | null) => void} each model is shown as it finishes */
function compare({ current, basis, testing }, test) {
  const router = inFolds({ ...basis, threshold: null }, test, "router");
  const textbook = MODELS.filter((variant) => variant !== "router");
  const first = [
    ...textbook.map((variant) => request("compare", { variant })),
    request("alpha_curve", {}),
  ];
  /** @type {import("./comparison.js").Comparison} */
  const result = { models: new Map(), curve: null };
  /** @type {(reply: any, at: number) => void} */
  const onPart = (reply, at) => {
    if (at < textbook.length) result.models.set(textbook[at], reply);
    else if (at < first.length) result.curve = reply;
    current.comparison = { ...basis, result, test };
  };
  const last = (/** @type {any[]} */ replies) =>
    request("compare", { variant: "router", shares: replies.slice(first.length) });
  const plan = shared({ ...router, parts: [...first, ...router.parts], onPart, last });
  testing.run(null, plan, (summary) => result.models.set("router", summary));
}

/** @type {(session: Session, kind: Kind, test: TestFile | null) => void} no test: cross-validate */
function measure(session, kind, test) {
  if (session.testing.pending) session.testing.stop();
  session.dismissFailures();
  session.answering.upToDate();
  if (kind === "comparison") compare(session, test);
  else evaluate(session, kind, test);
}

/**
 * What they share: a way to start, progress, and a warning once the result is out of date.
 * @param {Session} session
 * @param {Kind} kind
 * @param {string} strings the prefix of its title, text and start button
 * @param {unknown} result
 */
function frame(session, kind, strings, result) {
  const saved = Boolean(session.current.modelFile);
  if (saved && kind !== "evaluation") return html`<p class="hint">${t("saved.needsExamples")}</p>`;
  const measured = session.current[kind];
  const test = measured?.test ?? null;
  const outdated = html`<div class="notice outdated" role="status">
    ${t("testing.outdated")}
    <button type="button" ?disabled=${session.testing.pending} @click=${() => measure(session, kind, test)}>${t("testing.again")}</button>
  </div>`;
  const open = openButton(t("testing.open"), session.testing, (name, data) =>
    session.importing.start("test", name, data, false, ({ examples, report }) => {
      if (examples) measure(session, kind, { ...examples, ids: examples.rows, name, report });
    }),
  );
  const source = test
    ? html`${rich("testing.on", { name: test.name })} ${fileReport(test.report)}`
    : t("testing.byFolds");
  const moved = kind === "evaluation" && measured?.threshold;
  const threshold =
    typeof moved === "number" ? t("testing.threshold", { threshold: fixed(moved) }) : nothing;
  return html`<h2>${t(`${strings}.title`)}</h2>
    <p>${t(`${strings}.text`)}</p>
    <div class="toolbar">
      <button type="button" class="primary" ?hidden=${saved} @click=${() => measure(session, kind, null)}>${t(`${strings}.start`)}</button>
      ${kind === "review" ? nothing : open}
    </div>
    ${taskStatus(session.answering.task, t("status.training"))} ${taskStatus(session.testing, t("status.testing"))}
    ${measured && !session.isCurrent(measured, kind) ? outdated : nothing}
    ${measured ? html`<div class="hint note">${source} ${threshold}</div>${result}` : nothing}`;
}

/** @type {Record<string, (session: Session) => unknown>} */
export const TESTING_TABS = {
  evaluate(session) {
    const measured = session.current.evaluation;
    return frame(session, "evaluation", "testing", measured && evaluation({ session, measured }));
  },
  compare(session) {
    const result = session.current.comparison?.result;
    const use = (/** @type {string} */ variant) => session.change({ variant });
    const table = result && comparison(result, session.testing.pending, use);
    return html`${frame(session, "comparison", "comparing", table)}
      <p class="unseen" role="status">${result && latest(result)}</p>`;
  },
  improve(session) {
    const measured = session.current.review;
    return frame(session, "review", "improving", measured && review({ session, measured }));
  },
};
