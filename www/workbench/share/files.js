// The playground as files: its script, and one page that opens on a board.

import hostedPage from "../../../build/page.js";
import { editorOf } from "../../boards/editors.js";
import { attributes, escaped } from "./markup.js";
import { fallbackText } from "./snippets.js";
import { ownSource } from "./source.js";
import { standalone } from "./standalone.js";

/** @import { Store } from "../../state/store.js" */

/** The byte order mark has it read as UTF-8 on a page in any encoding. */
export const scriptFile = () => new Blob(["\uFEFF", ownSource()], { type: "text/javascript" });

/** For a board that is too big for a link: what its text has no place for. @param {Store} store */
export const textAttributes = ({ document, searches }) => ({
  rules: document.problem.rules,
  algorithm: document.scene.algorithm,
  ...editorOf(document.problem).attributes(searches.main),
});

/** @param {Store} store @param {string | undefined} link */
export function pageFile(store, link) {
  const board = attributes(link ? { scene: link } : textAttributes(store));
  const text = link ? fallbackText(store) : store.document.text;
  const page = standalone(hostedPage, ownSource(), board, `<pre>\n${escaped(text)}\n</pre>`);
  return new Blob([page], { type: "text/html" });
}
