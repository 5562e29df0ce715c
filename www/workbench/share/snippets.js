// A figure as text for a post.

import { editorOf } from "../../boards/editors.js";
import { answerText } from "../../figure/words.js";
import { attributes, preformatted } from "./markup.js";

/** @import { Store } from "../../state/store.js" */
/** @import { WorkbenchUi } from "../../ui/ui.js" */
/** @import { Attributes } from "./markup.js" */

/** Servers refuse much longer addresses. */
const MAX_INPUT_IN_QUERY = 2000;

/** What a reader without scripts sees. A huge board would only drown the post. @param {Store} store */
export function fallbackText({ document, kind }) {
  const { problem } = document;
  return document.hasLongText ? `${problem.rules}, ${kind.words.size(problem)}` : document.text;
}

/** It gives the answer only where the figure does. @param {WorkbenchUi} ui @param {Attributes} figure */
function titleOf(ui, { show = "answer" }) {
  const run = ui.store.searches.main;
  const board = `${ui.t(editorOf(run.problem).name)} ${run.kind.words.size(run.problem)}`;
  return String(show).includes("answer") ? `${board}: ${answerText(ui, run)}` : board;
}

/** @param {WorkbenchUi} ui @param {Attributes} figure @param {string} src */
export function scriptSnippet({ store }, figure, src) {
  // Inside a <p>, the parser would move the <pre> out of the element; the <div> ends the <p>.
  return `<script${attributes({ src })} defer></script>
<div><bfs-playground${attributes(figure)}>${preformatted(fallbackText(store))}</bfs-playground></div>`;
}

/** @param {WorkbenchUi} ui @param {Attributes} figure @param {URL} frame embed.html @param {number} height */
export function frameSnippet(ui, figure, frame, height) {
  const { scene, ...others } = figure;
  const src = new URL(String(scene), frame);
  for (const [name, value] of Object.entries({ ...others, lang: ui.language }))
    if (value) src.searchParams.set(name, typeof value === "boolean" ? "" : String(value));
  // Only wasm can read the fragment, so the text goes beside it for readers who have none.
  const input = fallbackText(ui.store);
  if (encodeURIComponent(input).length <= MAX_INPUT_IN_QUERY) src.searchParams.set("input", input);
  return `<iframe${attributes({
    src: src.href,
    title: titleOf(ui, figure),
    width: "100%",
    height,
    // MDX refuses a `style` that is a string, and wants this capital, which HTML ignores.
    frameBorder: "0",
    loading: "lazy",
    allow: "clipboard-write",
  })}></iframe>`;
}

/** @param {WorkbenchUi} ui @param {Attributes} figure @param {URL} page @param {string} picture */
export function markdownSnippet(ui, figure, page, picture) {
  const address = page.href.replaceAll("(", "%28").replaceAll(")", "%29");
  return `[![${titleOf(ui, figure)}](${picture})](${address}${figure.scene})`;
}
