// The playground as files: its script, and one page that opens on a board.

import framePage from "../../../build/embed.js";
import hostedPage from "../../../build/page.js";
import { editorOf } from "../../boards/editors.js";
import { attributes, escaped } from "./markup.js";
import { fallbackText } from "./snippets.js";
import { ownSource } from "./source.js";
import { standalone } from "./standalone.js";

/** @import { Store } from "../../state/store.js" */
/** @import { Design } from "./design.js" */

/** The byte order mark has it read as UTF-8 on a page in any encoding. */
export const scriptFile = () => new Blob(["\uFEFF", ownSource()], { type: "text/javascript" });

/** For a board that is too big for a link: what its text has no place for. @param {Store} store */
export const textAttributes = ({ document, searches }) => ({
  rules: document.problem.rules,
  algorithm: document.scene.algorithm,
  ...editorOf(document.problem).attributes(searches.main),
});

/** The whole playground on this scene, or else the figure alone. @param {Store} store @param {Design} design */
export function pageFile(store, { link, isPlain, linkedAttributes }) {
  const board = link ? { scene: link } : textAttributes(store);
  const text = link ? fallbackText(store) : store.document.text;
  const markup = attributes(isPlain ? board : { ...linkedAttributes, ...board });
  const page = standalone(
    isPlain ? hostedPage : framePage,
    ownSource(),
    markup,
    `<pre>\n${escaped(text)}\n</pre>`,
  );
  return new Blob([page], { type: "text/html" });
}
