// Loads the part of the tab that runs a program, which is check/ beside this file.

import { ruleSet } from "../../core/catalogue.js";
import { brief } from "../../figure/words.js";
import { openLink } from "../../state/input.js";
import { h, keyed } from "../../ui/dom.js";
import { openIfBoard } from "../input/paste.js";
import { canRunCode, ownScript } from "./hosting.js";
import { mistakeCard } from "./mistake.js";
import { commandView } from "./other-languages.js";

/** @import { Judge, Mistake } from "../../../build/core.js" */
/** @import { WorkbenchUi } from "../../ui/ui.js" */
/** @typedef {ReturnType<typeof handover>} Handover */

/** All that the other script is given. @param {WorkbenchUi} ui */
function handover(ui) {
  return {
    ui,
    brief,
    openLink,
    openBoard: (/** @type {string} */ text) => openIfBoard(ui, text),
    judge: () => /** @type {Judge} */ (ruleSet(ui.store.document.problem.rules).judge),
    commandView: (/** @type {() => string} */ file) => commandView(ui, file),
    /** @param {Mistake} mistake @param {() => void} [openBoard] opens a board that shows it */
    mistakeCard: (mistake, openBoard) =>
      mistakeCard(ui, mistake, { openBoard, offersInput: !openBoard }),
  };
}

/** @param {WorkbenchUi} ui */
export function runnerView(ui) {
  const content = ui.signal(/** @type {Node | undefined} */ (undefined));
  const excuse = (/** @type {"runsOnPage" | "runnerMissing"} */ key) =>
    h("p", "note", () => ui.t(key));
  if (!canRunCode(ui)) return excuse("runsOnPage");
  document.head.append(
    h("script", {
      src: new URL("check/index.js", ownScript()?.src).href,
      onready: ({ detail: build }) => content.set(build(handover(ui))),
      onerror: () => content.set(excuse("runnerMissing")),
    }),
  );
  return keyed(
    h("div"),
    () => [content.get()],
    () => [content.get()],
  );
}
