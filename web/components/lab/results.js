/** What a run found: the verdicts, why a test failed, and the trial at the end of a ladder. */

import { MEGABYTES, SECONDS } from "./limits.js";
import { scoreOf } from "./report.js";
import { button, has, html, nothing, t, wholePercent } from "./shared.js";
import { block, fixed, inline } from "./typesetting.js";

/**
 * @import {LabFault, LabTest, LabTrial} from "../views.js"
 * @typedef {((line: number) => void) | null} GoTo null where the lines are not those in the editor
 */

const MARKS = { passed: "✓", failed: "✗", waiting: "–" };

/**
 * @param {string} name
 * @param {unknown} value
 * @param {(value: any) => unknown} draw
 */
const row = (name, value, draw = block) =>
  value
    ? html`<div class=${name}><dt>${t(`lab.${name}`)}</dt><dd>${draw(value)}</dd></div>`
    : nothing;

/** @param {string} output */
const printed = (output) => (output ? html`<dl>${row("output", output, fixed)}</dl>` : nothing);

/**
 * A slip's string is its name, a colon, and what to do about it.
 * @param {LabFault} fault
 */
function diagnosis({ slip, name = "" }) {
  if (!has(`lab.slip.${slip}`)) return nothing;
  const [, title, advice] = /^(.*?[:：])?(.*)/s.exec(t(`lab.slip.${slip}`, { name })) ?? [];
  return html`<p class="slip" data-slip=${slip}><strong>${inline(title ?? "")}</strong>${inline(advice)}</p>`;
}

/**
 * @param {LabFault | null} fault
 * @param {GoTo} goTo
 * @param {string} input what its call is, if it has one
 */
function explanation(fault, goTo, input = "input") {
  if (!fault) return nothing;
  const { line, working } = fault;
  return html`<div class="fault">
    ${diagnosis(fault)}
    <dl>${row(input, fault.call)} ${row("working", working?.join("\n"))}</dl>
    <dl>
      ${row("expected", fault.expected)} ${row("found", fault.found)}
      ${row("missing", fault.missing)} ${row("extra", fault.extra)}
      ${row("error", fault.traceback, fixed)}
    </dl>
    <dl class="sides">${row("left", fault.left)} ${row("right", fault.right)}</dl>
    ${printed(fault.output ?? "")}
    ${line && goTo ? button(t("lab.goTo", { line }), () => goTo(line), "link") : nothing}
  </div>`;
}

/**
 * @param {LabTest} test
 * @param {boolean} builtIn
 * @param {GoTo} goTo
 * @param {boolean} open
 */
function testItem({ name, title, verdict, fault, output }, builtIn, goTo, open) {
  const state = Object.hasOwn(MARKS, verdict) ? verdict : "failed";
  const known = builtIn && has(`lab.test.${name}`);
  const heading = html`<span class="mark" aria-hidden="true">${MARKS[state]}</span>
    <span class="grow">${known ? t(`lab.test.${name}`) : title ? html`<bdi>${inline(title)}</bdi>` : html`<code dir="ltr">${name}</code>`}</span>
    <span class=${builtIn && state !== "waiting" ? "unseen" : "hint"}>${t(`lab.${state}`)}</span>`;
  return html`<li class=${state}>
    ${
      fault || output
        ? html`<details ?open=${open || !fault}><summary>${heading}</summary>${explanation(fault, goTo)} ${printed(output)}</details>`
        : html`<div>${heading}</div>`
    }
  </li>`;
}

/**
 * @param {LabTrial} trial
 * @param {string} task
 * @param {GoTo} goTo
 */
function trialResults({ scores, misses, fault }, task, goTo) {
  if (!has(`lab.${task}.trial`)) return nothing;
  const rows = scores
    .filter(({ name }) => has(`lab.trial.${name}`))
    .map(
      ({ name, right, wrong, abstained }) => html`<tr>
        <th scope="row">${t(`lab.trial.${name}`)}</th>
        ${[right, wrong, abstained].map((count) => html`<td>${t("lab.number", { count })}</td>`)}
        <td>${right + wrong ? wholePercent(right / (right + wrong)) : "–"}</td>
      </tr>`,
    );
  const missed = misses.map(
    ([example, answer, right]) =>
      html`<li><bdi>${example}</bdi> <span class="hint"><del><bdi>${answer}</bdi></del> <ins><bdi>${right}</bdi></ins></span></li>`,
  );
  const columns = ["right", "wrong", "abstained", "precision"];
  return html`<div class="trial">
    <h2>${t("lab.trial")}</h2>
    <p class="hint">${t(`lab.${task}.trial`)}</p>
    ${explanation(fault, goTo, "stuck")}
    ${
      rows.length
        ? html`<table>
            <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${t(`lab.trial.${name}`)}</th>`)}</tr></thead>
            <tbody>${rows}</tbody>
          </table>`
        : nothing
    }
    ${missed.length ? html`<details><summary>${t("lab.trial.misses")}</summary><ul>${missed}</ul></details>` : nothing}
  </div>`;
}

/** @param {import("./sandbox.js").Outcome} outcome in a sentence or two */
export function summary({ report, ended }) {
  if (report?.broken) return t("lab.broken");
  const { score, total } = scoreOf(report);
  const why = ended ? t(`lab.stopped.${ended}`, { seconds: SECONDS, megabytes: MEGABYTES }) : "";
  const points = t(total && score === total ? "lab.score.all" : "lab.score", { score, total });
  return html`<strong>${points}</strong> ${why}`;
}

/**
 * @param {import("./sandbox.js").Outcome} outcome
 * @param {string | undefined} task
 * @param {GoTo} goTo
 */
export function results({ report, ended, cause }, task, goTo) {
  const crash = cause
    ? html`<details><summary>${t("status.details")}</summary>${fixed(cause)}</details>`
    : nothing;
  if (!report) return crash;
  const { tests, broken, fault, output, trial } = report;
  const first = tests.find((test) => test.fault);
  const ran = tests.some(({ verdict }) => verdict !== "waiting");
  return html`${explanation(broken, null)}
    ${ran ? html`<ol class="tests ${task ? "brief" : ""}">${tests.map((test) => testItem(test, Boolean(task), goTo, test === first))}</ol>` : nothing}
    ${explanation(fault, goTo, ended ? "stuck" : "input")} ${fault?.output ? nothing : printed(output)} ${crash}
    ${trial && task ? trialResults(trial, task, goTo) : nothing}`;
}
