/** What can be taken away: the labelled table, the model, and the examples for Classify. */

import { html, nothing } from "lit";
import { rich, t } from "../../locales/translate.js";
import { request } from "../../runtime/request.js";
import { nameFor } from "../classify/source.js";
import { checkbox } from "../controls.js";
import { download, stem } from "../files.js";
import { handOver } from "../handover.js";
import { taskStatus } from "../status.js";
import { NONE } from "./work.js";

/** @import {Bench} from "./bench.js" */

/** @type {(bench: Bench, format: string | null) => void} */
function saveTable({ work, tasks, learnChecks }, format) {
  const { labelling, version, file } = work;
  const name = nameFor("labelling.file", file.source.name, format ?? file.source.extension);
  const asked = request("workbench.table", { labelling, holdOut: !learnChecks, format });
  tasks.saving.run(work.model, asked, (data) => {
    download(name, data);
    work.exported = version;
  });
}

/** @param {Bench} bench */
function saveModel({ work, tasks, learnChecks }) {
  const asked = request("workbench.model", { labelling: work.labelling, holdOut: !learnChecks });
  tasks.saving.run(work.model, asked, (data) =>
    download(`${stem(work.file.source.name)}.model.json`, data),
  );
}

/** @param {Bench} bench */
function carry({ work }) {
  const ids = [...work.texts.keys()].filter((row) => (work.labelOf(row) ?? NONE) !== NONE);
  const texts = ids.map((row) => work.texts[row]);
  const labels = ids.map((row) => work.nameOf(Number(work.labelOf(row))));
  const name = t("exporting.file", { name: stem(work.file.source.name) });
  handOver("classify", { name, rows: { ids, texts, labels } });
}

/** @param {Bench} bench */
export function takeAway(bench) {
  const { work, tasks, training } = bench;
  const { source } = work.file;
  const { all: own, each } = work.counts;
  const checked = training.round?.checked ?? 0;
  const hasRouter = work.classes.length > 1;
  /** @type {(words: string, act: () => void, enabled: boolean, kind?: string) => unknown} */
  const action = (words, act, enabled, kind = "") =>
    html`<button type="button" class=${kind} ?disabled=${!enabled} @click=${act}>${words}</button>`;
  /** @type {(format: string | null, kind?: string) => unknown} */
  const tableButton = (format, kind) => {
    const words = t("exporting.save", { format: (format ?? source.extension).toUpperCase() });
    return action(words, () => saveTable(bench, format), true, kind);
  };
  const learn = html`${checkbox(t("workbench.finish.learn"), bench.learnChecks, (learnChecks) => bench.set({ learnChecks }))}
    <p class="hint">${t("workbench.finish.learn.hint")}</p>`;
  const withClass = work.classes.filter(({ id }) => each.has(id)).length;
  return html`<div class="finish">
    <section class="card">
      <h2>${t("workbench.finish.table")}</h2>
      <p>${rich("workbench.finish.table.text", { name: source.name })}</p>
      <p class="hint">${t(`workbench.finish.${hasRouter ? "shares" : "noRouter"}`, { own, rest: work.texts.length - own })}</p>
      <div class="toolbar">${tableButton(null, "primary")} ${source.extension.toLowerCase() === "csv" ? nothing : tableButton("csv")}</div>
    </section>
    ${taskStatus(tasks.saving, t("status.saving"))}
    <section class="card">
      <h2>${t("workbench.finish.model")}</h2>
      <p>${t("workbench.finish.model.text")}</p>
      <p class="hint">${t("saving.holdsWords")}</p>
      <div class="toolbar">
        ${action(t("saving.save"), () => saveModel(bench), hasRouter)}
        ${action(t("workbench.finish.carry"), () => carry(bench), withClass > 1)}
      </div>
    </section>
    ${checked && hasRouter ? html`<div>${learn}</div>` : nothing}
  </div>`;
}
