// The words that only the workbench uses.

import { CONTROLS } from "./controls.js";
import { EDITOR } from "./editor.js";
import { INPUT } from "./input.js";
import { MY_CODE } from "./my-code.js";
import { SEARCH } from "./search.js";
import { SHARE } from "./share.js";

export const WORKBENCH_STRINGS = {
  ...CONTROLS,
  ...EDITOR,
  ...INPUT,
  ...MY_CODE,
  ...SEARCH,
  ...SHARE,
};
