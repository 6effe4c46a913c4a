/** The preview of a file: its first rows, how they are read, and what was skipped. */

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { rich, t } from "../../locales/translate.js";
import { checkbox, menu, showModal } from "../controls.js";
import { plain } from "../numbers.js";
import { loading, startFailure, taskStatus } from "../status.js";
import { fileReport } from "./file-report.js";
import { question, readingChoices } from "./import-choices.js";
import { isSet } from "./importing.js";
import { reportOf } from "./source.js";
import { doubtAboutLabels, isResumed, previewPointer } from "./unlabelled.js";

const CLASSES = 60;

/**
 * @typedef {import("./importing.js").Importing} Importing
 * @typedef {import("../views.js").Preview} Preview
 */

/** A wide table opens at the columns that were taken, and not at its ids and dates. */
const showText = ref((box) =>
  requestAnimationFrame(() => {
    const dialog = box?.closest("dialog");
    if (!(box && dialog)) return;
    const top = dialog.scrollTop;
    for (const role of ["label", "text"])
      box.querySelector(`th.${role}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    dialog.scrollTop = top;
  }),
);

/**
 * @param {Importing} importing
 * @param {Preview} preview
 */
function rows(importing, preview) {
  const { options, file } = importing;
  const {
    width = 0,
    header = [],
    sample = [],
    text = options.text ?? [],
    label = options.label,
  } = preview;
  const roles = file?.purpose === "label" ? ["none", "text"] : ["none", "text", "label"];
  const columns = Array.from({ length: width }, (_, at) =>
    at === label ? "label" : text.includes(at) ? "text" : "none",
  );
  /**
   * @param {number} at
   * @param {string} role
   */
  function assign(at, role) {
    const others = text.filter((each) => each !== at);
    // A label that is given up leaves none. One that becomes the text is looked for anew.
    const givenUp = role === "none" ? false : undefined;
    const kept = label === at ? givenUp : label === -1 ? options.label : label;
    importing.amend({
      text: role === "text" ? [...others, at].sort((a, b) => a - b) : others,
      label: role === "label" ? at : kept,
    });
  }
  const heading = (/** @type {string} */ role, /** @type {number} */ at) =>
    html`<th scope="col" class=${role}>
      ${menu(
        { label: t("import.role", { number: at + 1 }) },
        roles,
        role,
        (own) => assign(at, own),
        (each) => t(`import.role.${each}`),
      )}
      <div><bdi>${header[at]}</bdi></div>
    </th>`;
  return html`<div class="scroll" ${showText} tabindex="0" role="region" aria-label=${t("import.rows")}>
    <table class="sheet words preview">
      <thead><tr>${columns.map(heading)}</tr></thead>
      <tbody>
        ${sample.map((cells) => html`<tr>${columns.map((role, at) => html`<td class=${role}><bdi>${cells[at]}</bdi></td>`)}</tr>`)}
      </tbody>
    </table>
  </div>`;
}

/**
 * @param {Preview} preview
 * @param {string} purpose
 */
function outcome(preview, purpose) {
  const { examples, toLabel } = preview;
  if (!(examples || toLabel)) return nothing;
  const count = purpose === "examples" ? examples?.unlabelled.rows.length : 0;
  const [labelled, classes] = [examples?.texts.length ?? 0, examples?.classes.length ?? 0];
  const summaries = {
    inbox: () =>
      t(isResumed(preview) ? "import.inbox.resumed" : `import.inbox${labelled ? ".some" : ""}`, {
        count: examples?.unlabelled.rows.length ?? 0,
        labelled,
      }),
    label: () => t("import.toLabel", { count: toLabel?.count ?? 0 }),
  };
  const summary =
    purpose === "inbox" || purpose === "label"
      ? summaries[purpose]()
      : t("import.summary", { examples: labelled, classes });
  const predicted = purpose === "inbox" ? 0 : examples?.predicted;
  return html`<p role="status">
      <strong>${summary}</strong> ${count ? t("import.unlabelled", { count }) : nothing}
      ${predicted ? t("import.predicted", { count: predicted }) : nothing}
    </p>
    <div class="hint note">${fileReport(reportOf(preview, isSet(purpose)))}</div>`;
}

/** @param {import("../views.js").ExamplesFile} examples */
const classCounts = ({ classes }) =>
  html`<ul class="tokens counts" tabindex="0">
    ${classes.slice(0, CLASSES).map(([label, count]) => html`<li><bdi>${label}</bdi> <span class="hint">${plain(count)}</span></li>`)}
    ${classes.length > CLASSES ? html`<li class="hint">${t("step.more", { count: classes.length - CLASSES })}</li>` : nothing}
  </ul>`;

/**
 * @param {Importing} importing
 * @param {boolean} canKeep
 * @param {boolean} canAppend
 */
export function importDialog(importing, canKeep, canAppend) {
  const { file, preview, task } = importing;
  if (!file) return nothing;
  if (importing.unasked) return taskStatus(task, t("status.reading"));
  const keep = html`<div class="keep">
    ${checkbox(t("storage.keep"), importing.keep, (value) => Object.assign(importing, { keep: value }))}
    <p class="hint">${t("storage.keep.hint")} ${canAppend ? t("storage.keep.whole") : nothing}</p>
  </div>`;
  /** @param {Preview} shown */
  const read = (shown) =>
    html`${question(importing, shown)} ${outcome(shown, file.purpose)} ${previewPointer(importing, shown)} ${doubtAboutLabels(importing, shown)}
    ${shown.doubtfulWords?.length ? html`<p class="hint">${rich("import.doubtfulWords", { words: shown.doubtfulWords.join(" · ") })}</p>` : nothing}
    ${canAppend && isSet(file.purpose) && (shown.width ?? 0) > (shown.text?.length ?? 0) + 1 ? html`<p class="hint">${t("import.append.columns")}</p>` : nothing}
    ${shown.sample ? rows(importing, shown) : nothing}
    ${shown.examples?.classes.length && !(file.purpose === "inbox" && isResumed(shown)) ? classCounts(shown.examples) : nothing}`;
  return html`<dialog ${showModal} aria-labelledby="import-title" @close=${() => importing.close()}>
    <h2 id="import-title" tabindex="-1"><bdi>${file.name}</bdi></h2>
    ${startFailure()} ${loading()} ${preview ? readingChoices(importing, preview) : nothing}
    ${taskStatus(task, t("status.reading"))}
    <div class=${task.slow ? "stale" : ""} aria-busy=${task.pending}>${preview && !task.failure ? read(preview) : nothing}</div>
    <div class="toolbar decision">
      ${canKeep && isSet(file.purpose) && preview?.examples ? keep : nothing}
      <button type="button" @click=${() => importing.close()}>${t("import.close")}</button>
      <button type="button" ?hidden=${!(canAppend && isSet(file.purpose))} ?disabled=${!importing.ready} @click=${() => importing.accept(true)}>
        ${t("import.append")}
      </button>
      <button type="button" class="primary" ?disabled=${!importing.ready} @click=${() => importing.accept()}>
        ${t(`import.accept.${file.purpose}`)}
      </button>
    </div>
  </dialog>`;
}
