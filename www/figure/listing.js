// The code panel's text, and which of its lines is running.

import { kindOf } from "../kinds/index.js";

/** @import { Moment } from "../../build/core.js" */
/** @import { CodeLanguage, Subject } from "../kinds/kind.js" */

/** @param {Subject} subject */
const sourcesOf = (subject) => kindOf(subject.problem).code(subject);

/** @param {Subject} subject */
export const languagesFor = (subject) =>
  /** @type {CodeLanguage[]} */ (Object.keys(sourcesOf(subject)));

/**
 * Gives the subject's first language where it has no code in `language`.
 * @param {Subject} subject
 * @param {CodeLanguage} language
 * @returns {{ lines: string[], lineAt(moment: Moment): number }}
 */
export function listing(subject, language) {
  const sources = sourcesOf(subject);
  const source = sources[language] ?? Object.values(sources)[0];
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
