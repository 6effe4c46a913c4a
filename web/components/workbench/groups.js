/** The groups of similar texts. Naming one labels the typical rows that are shown and ticked. */

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { list, t } from "../../locales/translate.js";
import { button, checkbox } from "../controls.js";
import { taskStatus } from "../status.js";
import { excerpt, labelName, nameForm } from "./labels.js";
import { NONE } from "./work.js";

/** @import {Bench} from "./bench.js" */

const CHARACTERS = 160;
const [FEWEST, MOST] = [2, 150];

/** @type {(bench: Bench, group: import("../views.js").Group, at: number) => unknown} */
function card(bench, { words, typical, share }, at) {
  const { work, ticks } = bench;
  const [id, ignored] = [`group-${at}`, work.ignored.has(typical[0])];
  // One row that came with a label, or was asked about, does not name its whole group.
  const isInBulk = (/** @type {number} */ row) => work.marks.get(row)?.how === "bulk";
  const given = typical.map((row) => work.labelOf(row));
  const labels = given.includes(undefined) ? given.filter((_, at) => isInBulk(typical[at])) : given;
  const votes = (/** @type {number | undefined} */ label) =>
    label === undefined ? 0 : labels.filter((each) => each === label).length;
  const label = labels.toSorted((a, b) => votes(b) - votes(a))[0];
  const title = words.length ? list(words) : excerpt(work.texts[typical[0]], 30);
  /** @param {number} row */
  const isTicked = (row) => ticks.get(row) ?? work.labelOf(row) === label;
  /** @param {number | string} choice */
  const name = (choice) => bench.change(() => work.label(typical.filter(isTicked), choice));
  /** @type {(row: number, ticked: boolean) => void} */
  function tick(row, ticked) {
    ticks.set(row, ticked);
    if (label === undefined || (!ticked && work.labelOf(row) !== label)) bench.host.requestUpdate();
    else bench.change(() => (ticked ? work.label([row], label) : work.clear([row])));
  }
  /** @param {number} row */
  function line(row) {
    const own = work.labelOf(row);
    const other = own === undefined || own === label ? nothing : labelName(work, own);
    const text = html`<bdi>${excerpt(work.texts[row], CHARACTERS)}</bdi> ${other}`;
    return html`<li>${checkbox(text, isTicked(row), (ticked) => tick(row, ticked))}</li>`;
  }
  if (label !== undefined) for (const row of typical) ticks.delete(row); // the labels now say it
  const naming = {
    label: t("workbench.group.name", { words: title }),
    placeholder: t(label === undefined ? "workbench.group.class" : "workbench.group.other"),
    action: t("workbench.group.submit"),
    disabled: !typical.some(isTicked),
  };
  return html`<li class="card group ${ignored ? "ignored" : ""} ${label === undefined ? "" : "named"}">
    <div role="group" aria-labelledby=${id}>
      <h3 id=${id}><bdi>${title}</bdi></h3>
      <p class="hint">
        ${t("workbench.group.size", { count: Math.round(share * work.texts.length) })}
        ${label === undefined ? nothing : html`· ${labelName(work, label)}`}
      </p>
      ${ignored ? nothing : html`<ul class="typical">${typical.map(line)}</ul> ${nameForm(naming, name)}`}
      <p class="hint others">
        <button type="button" class="link" ?hidden=${ignored} ?disabled=${naming.disabled} @click=${() => name(NONE)}>${t("workbench.group.none")}</button>
        ${button(t(ignored ? "workbench.group.show" : "workbench.group.ignore"), () => bench.ignore(typical[0], !ignored), "link")}
      </p>
    </div>
  </li>`;
}

/** @param {Bench} bench */
export function groupCards(bench) {
  const { groups, work, tasks } = bench;
  const count = work.groupCount;
  const found = groups?.count === count ? groups.found : null;
  /** @type {(words: string, wanted: number) => unknown} */
  const regroup = (words, wanted) =>
    html`<button type="button" aria-disabled=${wanted === count} @click=${() => wanted === count || bench.regroup(wanted)}>${t(words)}</button>`;
  const most = Math.max(Math.min(MOST, Math.floor(work.texts.length / 5)), count);
  return html`<section aria-labelledby="groups-title" aria-busy=${tasks.grouping.pending}>
    <div class="heading">
      <h2 id="groups-title">${found ? t("workbench.groups.count", { count: found.length }) : t("workbench.groups")}</h2>
      <div class="toolbar">
        ${regroup("workbench.groups.fewer", Math.max(Math.floor(count / 1.6), FEWEST))}
        ${regroup("workbench.groups.more", Math.min(Math.ceil(count * 1.6), most))}
      </div>
    </div>
    <p class="hint explanation">${t(found?.length === 0 ? "workbench.groups.none" : "workbench.groups.text")}</p>
    ${taskStatus(tasks.grouping, t("workbench.grouping"))}
    <ul class="cards">
      ${repeat(
        found ?? [],
        ({ typical }) => typical[0],
        (group, at) => card(bench, group, at),
      )}
    </ul>
  </section>`;
}
