// Keys on a board. They act only while it has focus, and Tab always leaves it.

/** @import { Stage } from "./stage.js" */

/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };

/** @param {Stage} stage */
export function listenToKeys(stage) {
  const { element } = stage;
  element.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const factor = ZOOM_KEYS[event.key];
    if (factor !== undefined) stage.moveCamera({ factor });
    else if (!stage.controller.key(event)) return;
    event.preventDefault();
  };
  element.onfocus = () => {
    if (element.matches(":focus-visible") && stage.controller.hasCursor())
      stage.moveCursor({ cell: stage.cursor });
  };
  element.onblur = () => stage.ui.store.view.focusOn(undefined);
}
