/**
 * All that the labs use of the page. They are a download of their own, which starts at index.js, and
 * yet they must share the page's strings, downloads and storage. So element.js publishes this module,
 * and in that download the build replaces it by what was published.
 */

export { html, nothing } from "lit";
export { live } from "lit/directives/live.js";
export { addStrings, has, language, t } from "../../locales/translate.js";
export { gunzip } from "../../runtime/bundle.js";
export { assetUrl, fetchBundles } from "../../runtime/downloads.js";
export { Failure } from "../../runtime/failure.js";
export { requireModernBrowser, scriptAsData } from "../../runtime/interpreter.js";
export { python } from "../../runtime/python.js";
export { attempt, sessionStore } from "../../runtime/session-store.js";
export { newId, storage, WidgetStore } from "../../runtime/storage.js";
export { pack, unpack } from "../../share/link.js";
export { button, withValue } from "../controls.js";
export { hash } from "../exercise/record.js";
export { download } from "../files.js";
export { wholePercent } from "../numbers.js";
export { failureNotice, progressBar } from "../status.js";
export { addLabData, labData } from "./data.js";
