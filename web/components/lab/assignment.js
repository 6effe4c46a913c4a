/** What a lab asks for, whether it is a built-in task or a teacher's own. */

import labs from "built:labs";
import { Failure, has, hash, language, t } from "./shared.js";

/** @typedef {import("../../share/settings.js").Settings} Settings */

export const { ladders: LADDERS } = labs;

/** @param {string | undefined} name */
export const taskNamed = (name) => labs.tasks.find((task) => task.name === name);

export class Assignment {
  #given;

  /** @param {Settings} given it throws a Failure unless they describe a lab */
  constructor(given) {
    this.#given = given;
    this.task = taskNamed(given.task);
    if (given.task === undefined ? !given.tests?.trim() : given.tests !== undefined)
      throw new Failure("task_or_tests");
    if (given.task !== undefined && !this.task) {
      const allowed = labs.tasks.map(({ name }) => name).join(", ");
      throw new Failure("bad_option", { values: { name: "task", allowed } });
    }
    this.starter = given.starter ?? this.task?.starter ?? "";
    this.solution = given.solution ?? this.task?.solution ?? "";
    /** Its code's name in the storage. A task has the same one wherever it is shown. */
    this.key =
      this.task && given.starter === undefined
        ? this.task.name
        : `own ${hash([given.task, given.starter])} ${hash([given.task, given.tests])}`;
    /** A course's record still fits after the teacher has mended a test. */
    this.checksum = hash([given.task, given.starter]).toString(36);
  }

  /** @param {"heading" | "statement"} part */
  #words(part) {
    return this.#given[part] ?? (this.task ? t(`lab.${this.task.name}.${part}`) : "");
  }

  get heading() {
    return this.#words("heading");
  }

  get statement() {
    return this.#words("statement");
  }

  get hints() {
    const own = this.#given.hints?.split("\n").filter((hint) => hint.trim());
    const keys = [1, 2, 3].map((number) => `lab.${this.task?.name}.hint${number}`);
    return own ?? keys.filter(has).map((key) => t(key));
  }

  /**
   * @param {string} code
   * @returns {import("./sandbox.js").Job}
   */
  job(code) {
    if (!this.task) return { code, tests: this.#given.tests };
    const { name, trials } = this.task;
    return { code, task: name, trial: trials[language] ?? trials.en };
  }

  /** The module that holds the student's code on their own computer. */
  get module() {
    return this.task ? `lab_${this.task.name.replaceAll("-", "_")}` : "lab";
  }

  /** A file for pytest, to be put beside that module. */
  get testFile() {
    return this.task?.testFile ?? `${labs.testsPreamble}${this.#given.tests}\n`;
  }
}
