// The current scene as text for a post, and as files. All that a person typed is escaped here.

import hostedPage from "../../../build/page.js";
import { answerText } from "../../figure/words.js";
import { standalone } from "./standalone.js";

/** @import { Store } from "../../state/store.js" */
/** @import { Ui } from "../../ui/ui.js" */

export const SCRIPT_NAME = "bfs-playground.js";
/** Servers refuse much longer addresses. */
const MAX_QUERY_LENGTH = 2000;
/** An embed in a typical article: the board's width, and the height of all but the board. */
const [BOARD_WIDTH, CONTROLS_HEIGHT] = [616, 210];

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** @param {Record<string, string | number | null | undefined>} values */
const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => (value ? ` ${name}="${escaped(String(value))}"` : ""))
    .join("");

/** Markdown ends a block of HTML at a blank line, so those are written as references. @param {string} text */
const preformatted = (text) =>
  `<pre>\n${escaped(text.trimEnd()).replace(/\r?\n(?=\s*\n)|^\s*\n/g, "&#10;")}\n</pre>`;

/** What a reader without scripts sees. A huge board would only drown the post. @param {Store} store */
function fallbackText({ document, kind }) {
  const { problem } = document;
  return document.hasLongText ? `${problem.rules}, ${kind.words.size(problem)}` : document.text;
}

/** @param {Ui} ui */
function titleOf(ui) {
  const run = ui.store.searches.main;
  return `${ui.t(run.kind.name)} ${run.kind.words.size(run.problem)}: ${answerText(ui, run)}`;
}

/** @param {Ui} ui @param {string} link @param {string} src */
export function scriptSnippet({ store }, link, src) {
  // Inside a <p>, the parser would move the <pre> out of the element; the <div> ends the <p>.
  return `<script${attributes({ src })} defer></script>
<div><bfs-playground scene="${link}">${preformatted(fallbackText(store))}</bfs-playground></div>`;
}

/** @param {Ui} ui @param {string} link @param {URL} page */
export function frameSnippet(ui, link, page) {
  const run = ui.store.searches.main;
  // Only wasm can read the fragment, so the text goes beside it for readers who have none.
  const input = encodeURIComponent(fallbackText(ui.store));
  const query = `?lang=${ui.language}${input.length > MAX_QUERY_LENGTH ? "" : `&input=${input}`}`;
  const board = run.kind.naturalHeight(run, BOARD_WIDTH);
  return `<iframe${attributes({
    src: new URL(`embed.html${query}${link}`, page).href,
    title: titleOf(ui),
    width: "100%",
    height: Math.round(Math.min(440, Math.max(180, board))) + CONTROLS_HEIGHT,
    loading: "lazy",
    allow: "clipboard-write",
    style: "border:1px solid #8884;border-radius:12px;box-sizing:border-box",
  })}></iframe>`;
}

/** @param {Ui} ui @param {string} link @param {URL} page @param {string} picture */
export function markdownSnippet(ui, link, page, picture) {
  const address = page.href.replaceAll("(", "%28").replaceAll(")", "%29");
  return `[![${titleOf(ui)}](${picture})](${address}${link})`;
}

/** A script cannot fetch itself from `file://`, so the build puts it in a function that it can read. */
const ownSource = () => `(${bfsPlaygroundBundle})();`;

/** The byte order mark has it read as UTF-8 on a page in any encoding. */
export const scriptFile = () => new Blob(["\uFEFF", ownSource()], { type: "text/javascript" });

/** The whole playground, opening on this board. @param {Ui} ui @param {string | null} link */
export function pageFile({ store }, link) {
  const { scene, problem } = store.document;
  // With no link, attributes carry what the text has no place for.
  const board = link
    ? { scene: link }
    : {
        rules: problem.rules,
        algorithm: scene.algorithm,
        ...store.kind.attributes(store.searches.main),
      };
  const text = preformatted(link ? fallbackText(store) : store.document.text);
  return new Blob([standalone(hostedPage, ownSource(), attributes(board), text)], {
    type: "text/html",
  });
}
