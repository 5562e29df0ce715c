// The search as a tree, for the kinds that draw one.

import { h } from "../ui/dom.js";
import { perKind } from "./per-kind.js";

/** @import { Ui } from "../ui/ui.js" */

/** @param {Ui} ui */
export const treeView = (ui) => perKind(ui, h("div", "stack"), (kind) => kind.tree?.(ui));
