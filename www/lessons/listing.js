// The code panel's text, and which of its lines is running.

import { hasPrograms, program } from "./programs.js";
import { pseudocode } from "./pseudocode.js";

/** @import { Mistake, Moment, Outline, Scene } from "../../build/core.js" */
/** @typedef {{ scene: Scene, outline: Outline, mistake?: Mistake }} Subject */
/** @typedef {"python" | "java" | "cpp" | "pseudocode"} Language */

/** @type {(subject: Subject) => Language[]} */
export const languagesFor = (subject) =>
  hasPrograms(subject) ? ["python", "java", "cpp"] : ["pseudocode"];

/**
 * Gives pseudocode where `language` has no program for the subject.
 * @param {Subject} subject
 * @param {Language} language
 * @returns {{ lines: string[], lineAt(moment: Moment): number }}
 */
export function listing(subject, language) {
  const isProgram = language !== "pseudocode" && hasPrograms(subject);
  const source = isProgram ? program(subject.scene, language) : pseudocode(subject);
  // A line ends with the events that it stands for, each after an "@".
  const tagged = source.split("\n").map((line) => line.split(" @"));
  const find = (/** @type {string} */ event) => tagged.findIndex((line) => line.includes(event, 1));
  return {
    lines: tagged.map(([text]) => text),
    lineAt: (moment) =>
      eventsAt(moment)
        .map(find)
        .find((line) => line >= 0) ?? -1,
  };
}

/**
 * The events that describe a moment, the most exact first.
 * @param {Moment} moment
 */
function eventsAt({ phase, step, head, neighbour, current }) {
  switch (phase.kind) {
    case "checked":
      return neighbour?.label === current?.label
        ? [`${phase.verdict}-free`, phase.verdict]
        : [phase.verdict];
    case "exhausted":
      return step === 0 ? ["blocked", "exhausted"] : ["exhausted"];
    case "expanded":
      return head[0]?.label === 0 ? ["reseeded", "loop"] : ["loop"];
    case "stopped":
      return ["loop"];
    default:
      return [phase.kind];
  }
}
