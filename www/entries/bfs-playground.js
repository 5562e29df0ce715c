// bfs-playground.js: the element with all that it can show, in one file.

import { defineElement, offer } from "../element/index.js";
import { Playground } from "../element/playground.js";
import { provide } from "../element/shell.js";
import { WHOLE } from "../element/whole.js";

/** @type {import("../element/shell.js").Build} */
const build = { name: "whole", play: (shell, before) => new Playground(shell, before, WHOLE) };

// Site generators import this in Node. A blog may load it twice, or after bfs-figure.js.
if (globalThis.customElements) {
  provide(build);
  if (customElements.get("bfs-playground")) offer(build);
  else defineElement();
}
