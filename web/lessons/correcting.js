/** Lesson 2: the noisy channel. */

import { language, t } from "../locales/translate.js";
import { formula, heading, paragraph, practice, speller, widget } from "./blocks.js";
import { Edits } from "./edits.js";
import { labs } from "./labs.js";
import { prediction } from "./prediction.js";

/**
 * One word's candidates, with no text around it.
 * @param {string} preset
 * @param {string} word
 */
const alone = (preset, word) => ({ preset, word, text: "" });

export function correcting() {
  const word = t("correcting.edits.word");
  const inPersian = [
    paragraph("correcting.persian"),
    speller(["working", "models"], { ...alone("persian", word), errorModel: "tiers" }),
  ];
  return [
    paragraph("correcting.opening"),

    heading("correcting.splitting"),
    paragraph("correcting.split"),
    formula("correcting.bayes"),
    paragraph("correcting.models"),
    prediction("correcting.drop", "b", [
      formula("correcting.drop.result"),
      paragraph("correcting.drop.after"),
    ]),

    heading("correcting.small"),
    paragraph("correcting.tiers"),
    paragraph("correcting.lates"),
    speller(["working", "code"], alone("five-words", "lates")),
    prediction("correcting.thew", "b", [speller(["working"], alone("five-words", "thew"))]),

    heading("correcting.editing"),
    paragraph("correcting.edits"),
    widget(Edits, "correcting.edits", [], { word }, "wide"),
    paragraph("correcting.edits.after"),
    paragraph("correcting.edit_terms"),

    heading("correcting.learning"),
    paragraph("correcting.learned"),
    paragraph("correcting.confusion"),
    prediction("correcting.hand", "b", [speller([], { preset: "acress" })]),

    heading("correcting.context"),
    paragraph("correcting.neighbours"),
    prediction("correcting.acress", "a", [speller([], { preset: "acress" })]),

    heading("correcting.fitted"),
    paragraph("correcting.power"),
    prediction("correcting.adress", "b", [
      paragraph("correcting.adress.after"),
      speller(["working", "models", "code"], alone("english", "adress")),
    ]),
    ...(language === "fa" ? inPersian : []),
    paragraph("correcting.real"),
    speller(["text"], { preset: "english", text: "It took more then a week." }),

    ...practice(["edits", "correction"]),
    ...labs("correcting", ["edits", "candidates", "corrector"]),
  ];
}
