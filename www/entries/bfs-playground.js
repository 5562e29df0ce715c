// bfs-playground.js: the element with all that it can show, in one file.

import { defineElement } from "../element/index.js";

// Site generators import this in Node, and a blog may load it twice.
if (globalThis.customElements && !customElements.get("bfs-playground")) defineElement();
