// The script's own text. It cannot fetch itself from `file://`, so the build puts it in a function.

export const SCRIPT_NAME = "bfs-playground.js";

/** Once another bundler has rewritten the function, its text may lean on helpers outside it. */
export const isIntact = () => String(bfsPlaygroundBundle).length === bfsPlaygroundLength;

export const ownSource = () => `(${bfsPlaygroundBundle})(${bfsPlaygroundLength});`;
