// The board that a link holds.

import { readLink } from "../../build/core.js";

/** @import { Board } from "./document.js" */

/** @param {string} link @returns {Board} */
export const boardOfLink = (link) => ({
  scene: readLink(link),
  basis: "named",
  isUneditedExample: true,
});
