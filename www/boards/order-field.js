// The control for the order in which a grid's neighbours are tried.

import { field, select } from "../ui/controls.js";

/** @import { WorkbenchUi } from "../ui/ui.js" */

/** @type {Record<string, string>} */
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

/** @param {string} letters @returns {string[]} */
function permutations(letters) {
  if (letters.length < 2) return [letters];
  return [...letters].flatMap((first) =>
    permutations(letters.replace(first, "")).map((rest) => first + rest),
  );
}

/** Chooses the neighbour order. @param {WorkbenchUi} ui @param {() => string | undefined} order none where it has no effect */
export function orderField({ store, t }, order) {
  /** @type {[string, string][]} */
  const options = permutations("UDLR").map((it) => [
    it,
    [...it].map((way) => ARROWS[way]).join(" "),
  ]);
  const choice = select({
    options: () => options,
    value: order,
    choose: (next) => store.document.edit({ order: next }),
  });
  return field(t.live("order"), choice, { hidden: () => !order() });
}
