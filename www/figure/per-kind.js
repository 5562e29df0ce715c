// Parts of the interface that the kind of board builds.

import { keyed } from "../ui/dom.js";

/** @import { Kind } from "../boards/kind.js" */
/** @import { Ui } from "../ui/ui.js" */

/**
 * Fills `parent` again whenever the kind changes, so that no kind's nodes see another kind's board.
 * @template {HTMLElement} T
 * @param {Ui} ui
 * @param {T} parent
 * @param {(kind: Kind) => (Node | undefined)[] | undefined} build
 */
export function perKind({ store }, parent, build) {
  return keyed(
    parent,
    () => [store.kind],
    () => build(store.kind) ?? [],
  );
}
