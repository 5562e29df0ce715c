// The places in a figure where the workbench adds its own controls.

import { h, lazy } from "../ui/dom.js";

/** @import { Ui } from "../ui/ui.js" */
/** @typedef {Record<"rivals" | "links" | "remedies" | "pace" | "tools" | "view", () => Node[]>} Slots */

/** Empty, and never built, until the workbench is shown. @param {Ui} ui @param {() => Node[]} build */
export const slot = (ui, build) =>
  lazy(h("span", { class: "contents", hidden: () => !ui.isFull }), build);
