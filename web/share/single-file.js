/** One HTML file that holds a widget and its content, with all of Python or with its address. */

import bundles from "built:bundles";
import { fromSettings as examplesOf, presets as sets } from "../components/classify/datasets.js";
import { labData } from "../components/lab/data.js";
import { fromSettings, packOf, presets } from "../components/spell/dictionaries.js";
import { languageOf, t, useLanguage } from "../locales/translate.js";
import { gunzip } from "../runtime/bundle.js";
import { assetUrl, fetchBundles, fetchBytes } from "../runtime/downloads.js";
import { site } from "./snippets.js";

/** @typedef {{settings: import("./settings.js").Settings, scorm: boolean, notice?: string}} Contents */

const POLICY =
  `default-src 'none'; script-src data: 'wasm-unsafe-eval' '${LAUNCHER_HASH}'; ` +
  "worker-src blob: data:; connect-src data: https:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** What each widget may ask for, beyond Python itself and its word data. */
const EXTRAS = {
  classifier: /^(files|workbooks)$/,
  speller: /^(editor|markup|files|workbooks)$/,
  exercise: /^view-course$/,
  lab: /^(labs|lab-.*)$/,
};

/** @type {Record<string, RegExp>} the letters of each language that has word vectors */
const SCRIPTS = { en: /\p{sc=Latn}/gu, fa: /\p{sc=Arab}/gu, zh: /\p{sc=Han}/gu };
const SAMPLED = 200; // examples
const LEAST_SHARE = 0.02; // of their letters; Python chooses no language that has so few

/** With many examples each step is long, so the page gets a turn between them. */
export const pause = () => new Promise((resolve) => setTimeout(resolve));

/**
 * @param {BlobPart} content
 * @param {string} type
 * @returns {Promise<string>}
 */
const dataUrl = (content, type) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([content], { type }));
  });

/**
 * The word vectors of any router that a student can come to, by the menu or by comparing models.
 * @param {import("./settings.js").Settings} settings of a classifier
 */
function vectorsFor({ examples, preset, model, src, variant, lang, hide = [], lock = [] }) {
  const tables = Object.keys(bundles).filter((name) => name.startsWith("vectors-"));
  const shows = (/** @type {string[]} */ ...panels) => !panels.some((each) => hide.includes(each));
  const isFree = !lock.includes("settings") && (shows("settings", "variant") || shows("tabs"));
  const canRoute = variant === "router" || isFree;
  if (src || (canRoute && shows("source"))) return tables; // the examples may be in any language
  const named = model && /"vectors"\s*:\s*"([\w-]+)"/.exec(model)?.[1];
  if (model || !canRoute) return tables.filter((name) => name === `vectors-${named}`);
  const texts =
    examples?.map(([text]) => text) ??
    examplesOf({ preset }, sets(), languageOf(lang) ?? "en").setup.texts;
  const stride = Math.ceil(texts.length / SAMPLED);
  const sample = texts
    .filter((_, at) => at % stride === 0)
    .map((text) => text.slice(0, 200))
    .join("");
  const count = (/** @type {RegExp} */ letter) => sample.match(letter)?.length ?? 0;
  return tables.filter(
    (name) => count(SCRIPTS[name.split("-")[1]]) > LEAST_SHARE * count(/\p{L}/gu),
  );
}

/** @param {import("./settings.js").Settings} settings */
function bundlesOf(settings) {
  const { kind = "classifier", lang } = settings;
  const data = {
    classifier: () => vectorsFor(settings),
    speller: () => packOf(fromSettings(settings, presets(), languageOf(lang) ?? "en")),
    exercise: () => [],
    lab: () => (settings.task ? [] : labData), // the teacher's check has run the solution
  };
  const extras = Object.keys(bundles).filter((name) => EXTRAS[kind].test(name));
  return [
    ...(kind === "lab" ? [] : ["worker"]),
    "interpreter",
    "start",
    ...extras,
    ...data[kind](),
  ];
}

/** @param {import("./settings.js").Settings} settings */
export const packedBytes = (settings) =>
  ["frame", ...bundlesOf(settings)].reduce((sum, name) => sum + bundles[name].bytes, 0);

/**
 * @param {Contents} contents
 * @param {string} policy an element, if the page can have one
 * @returns {Promise<BlobPart[]>} each large one is a Blob already, so that joining them is quick
 */
async function beginning(contents, policy = "") {
  await pause();
  const json = JSON.stringify(contents);
  await pause();
  const escaped = json.replaceAll("<", "\\u003c"); // so that no text can end the element
  const encoded = new TextEncoder().encode(escaped);
  await pause();
  return [
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${policy}
<title>plainbayes</title>
<script type="application/json" id="contents">`,
    new Blob([encoded]),
    "</script>\n",
  ];
}

/**
 * A SCORM page that takes everything else from this site. It names only embed.js, whose address
 * outlives a deployment.
 * @param {import("./settings.js").Settings} settings
 */
export async function lightPage(settings) {
  const parts = await beginning({ settings, scorm: true });
  useLanguage(languageOf(settings.lang) ?? "en");
  const waiting = t("share.package.waiting", { host: location.host });
  return new Blob([
    ...parts,
    `<script src="${site()}embed.js" data-package defer></script>
<body><p id="waiting" role="status" dir="auto">${waiting}</p></body>
</html>
`,
  ]);
}

/**
 * A page that needs no network, unless its settings name linked data.
 * @param {import("./settings.js").Settings} settings
 * @param {boolean} scorm whether it reports to a course platform
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function singleFile(settings, scorm, onProgress, signal) {
  const names = bundlesOf(settings);
  const [[frame, ...fetched], ...notices] = await Promise.all([
    fetchBundles(["frame", ...names], onProgress, signal),
    ...["LICENSE", "NOTICE"].map((name) =>
      fetchBytes(assetUrl(`../${name}.txt`), signal, () => {}, "same-origin"),
    ),
  ]);
  const notice = notices.map((bytes) => new TextDecoder().decode(bytes)).join("\n\n");
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const parts = await beginning({ settings, scorm, notice }, policy);
  for (const [at, packed] of fetched.entries()) {
    const url = await dataUrl(packed, "application/gzip");
    parts.push(
      `<script type="text/plain" data-bundle="${names[at]}">`,
      new Blob([url]),
      "</script>\n",
    );
  }
  const script = await dataUrl(await gunzip(frame), "text/javascript");
  parts.push('<script type="module" src="', script, '"></script>\n<body></body>\n</html>\n');
  return new Blob(parts);
}
