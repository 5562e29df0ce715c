// Names for a puzzle's states, and sentences about it.

import { coordinates, positionOf, sizeText } from "../../grid.js";
import { puzzleRun, shownTiles, tilesKey, tilesText } from "./frame.js";

/** @import { Key } from "../../../ui/strings/index.js" */
/** @import { KindWords } from "../../kind.js" */
/** @import { Puzzle, PuzzleOutline } from "./frame.js" */

/** @type {KindWords<Puzzle, PuzzleOutline>} */
export const WORDS = {
  hint: () => "puzzleHint",
  size: sizeText,
  label: ({ t }, { tiles }) => t("puzzleLabel", { tiles: tilesKey(tiles) }),
  answer: ({ t }, _, answer) => (answer > 0 ? undefined : t(answer ? "unsolvable" : "solved")),
  rules: () => [],
  state: ({ t }, _, { tiles }) => t("boardName", { key: tilesKey(tiles) }),
  chip: (_, { problem }, { tiles }) => ({ text: tilesText(tiles, problem.cols) }),

  whyUnsolvable({ t }, { outline }) {
    const { isSolvable, inversions, parityRows: rows } = outline.board;
    if (isSolvable) return undefined;
    return t(rows === undefined ? "parity" : "parityRows", { n: inversions.length, rows });
  },

  blockedMove({ t }, { problem }, { phase }) {
    if (phase.kind !== "checked") return "";
    const direction = t(/** @type {Key} */ (`direction.${problem.order[phase.move]}`));
    return t("blankBlocked", { direction });
  },

  place(ui, { cell }) {
    const puzzle = puzzleRun(ui.store).problem;
    const tile = shownTiles(ui.store)[cell] || ui.t("blank");
    return `${coordinates(ui, puzzle, positionOf(puzzle, cell))}: ${tile}`;
  },

  toolHint({ store, t }) {
    const { tool } = store.view;
    return tool === "swap" || tool === "target" ? t(`${tool}Hint`) : undefined;
  },
};
