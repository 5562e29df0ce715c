// A file, or a paste that is aimed at no field. Besides a board, a learner may bring a program or
// a problem's address.

import { tryCore } from "../../core/instance.js";
import { read } from "../../core/reader.js";
import { isLink, openText, textOfFile } from "../../state/input.js";
import { canRunCode } from "../my-code/hosting.js";
import { openPicker } from "./picker.js";

/** @import { WorkbenchUi } from "../../ui/ui.js" */

/** A program for a judge reads standard input, or has the judge's function. Other code may hold a maze. */
const SUBMISSION =
  /\b(input\(\)|stdin\b|readFileSync\(0|System\.in\b|cin ?>>|scanf\(|(def|function|const|int) solution\b|class Solution\b)/;
const CODE = /\b(def|function|import|include|class|while|print|console)\b/;
const ADDRESS = /^\s*https?:\S+\s*$/;

/** @param {WorkbenchUi} ui @param {string} text */
export function openPasted(ui, text) {
  if (ADDRESS.test(text) && !isLink(text)) {
    openPicker(ui, text.trim());
  } else if (canRunCode(ui) && SUBMISSION.test(text)) {
    ui.pastedCode.set(text);
    ui.reveal("check");
  } else {
    openText(ui.store.document, text);
  }
}

/** Opens a text that is a board and no program, and says whether it was. @param {WorkbenchUi} ui @param {string} text */
export function openIfBoard(ui, text) {
  const isProgram = SUBMISSION.test(text) || CODE.test(text);
  const isBoard = !isProgram && (isLink(text) || !tryCore(() => read(text)).error);
  if (isBoard) openText(ui.store.document, text);
  return isBoard;
}

/** @param {WorkbenchUi} ui @param {File} file */
export async function openFile(ui, file) {
  openPasted(ui, await textOfFile(file));
}
