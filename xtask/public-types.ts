// All that dist/index.d.ts exports. The rest of the core's types are private.

export type {
  Algorithm,
  BoardKind,
  Diagnosis,
  Mistake,
  Moves,
  Options,
  Solution,
  Unused,
} from "../build/core.js";
export * from "../www/entries/api.js";
