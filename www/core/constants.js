// The core's constants. They can be used before the wasm has loaded.

export { CellCode, Mark } from "../../build/core.js";
