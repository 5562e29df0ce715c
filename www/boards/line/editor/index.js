// A line's tools and numbers.

import { numberField } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { GLYPHS } from "../../../ui/draw/glyphs.js";
import { lineRun } from "../view/frame.js";
import { boundsOf, clampTo } from "../view/stretch.js";
import { COURSE, EXAMPLES } from "./examples.js";
import { poster } from "./poster.js";

/** @import { Lift } from "../../../../build/core.js" */
/** @import { Editor } from "../../kind.js" */
/** @import { Line, LineOutline } from "../view/frame.js" */
/** @import { WorkbenchUi } from "../../../ui/ui.js" */

const ENDS = /** @type {const} */ (["start", "goal"]);

/** @param {WorkbenchUi} ui */
const tools = ({ t }) => [
  { id: "default", label: t("line.nearer") },
  { id: "look", label: t("tool.look") },
  ...ENDS.map((id) => ({ id, label: t(`glyph.${id}`), glyph: GLYPHS[id] })),
];

/** @param {WorkbenchUi} ui */
function fields({ store, t }) {
  const run = () => lineRun(store);
  /** @param {{ start?: number, goal?: number, lift?: Lift }} change */
  const set = (change) => {
    const { start, goal } = run().problem;
    store.document.apply({ line: { set: { start, goal, ...change } } });
  };
  const ends = ENDS.map((end) =>
    numberField(() => t(`glyph.${end}`), {
      min: 0,
      max: () => boundsOf(run()).last,
      value: () => run().problem[end],
      choose: (position) => set({ [end]: clampTo(boundsOf(run()), position) }),
    }),
  );
  const building = /** @type {const} */ (["floors", "up", "down"]).map((name) =>
    numberField(() => t(`lift.${name}`), {
      min: name === "floors" ? 1 : 0,
      max: () => run().outline.board.maxNumber,
      value: () => run().problem.lift?.[name] ?? 0,
      hidden: () => !run().problem.lift,
      choose(number) {
        const { lift } = run().problem;
        set({ lift: lift && { ...lift, [name]: number } });
      },
    }),
  );
  return [h("div", "row", ...ends, ...building)];
}

/** @type {Editor<Line, LineOutline>} */
export const line = {
  name: "line",
  examples: EXAMPLES,
  course: COURSE,
  tools,
  fields,
  poster,
  attributes: () => ({}),
};
