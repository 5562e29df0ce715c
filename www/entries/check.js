// check/index.js, which the hosted page loads for its My code tab.

import { build } from "../workbench/my-code/check/index.js";

document.currentScript?.dispatchEvent(new CustomEvent("ready", { detail: build }));
