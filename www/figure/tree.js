// The search as a tree, for the kinds that draw one.

import { h } from "../ui/dom.js";
import { perKind } from "./per-kind.js";

/** @import { Ui } from "../ui/ui.js" */

/** The tree alone. @param {Ui} ui */
export const treeFigure = (ui) => perKind(ui, h("div"), (kind) => [kind.tree?.figure(ui)]);

/** The tree, with what else the kind has to say about its search. @param {Ui} ui */
export const treeView = (ui) => perKind(ui, h("div", "stack"), (kind) => kind.tree?.details(ui));
