// The words that only the workbench uses.

import { EDITOR } from "./editor.js";
import { INPUT } from "./input.js";
import { MY_CODE } from "./my-code.js";
import { SEARCH } from "./search.js";
import { SHARE } from "./share.js";

/** @import { Strings } from "../index.js" */

const CONTROLS = /** @satisfies {Strings} */ ({
  kind: ["Kind of board", "판의 종류"],
  maze: ["Maze", "미로"],
  puzzle: ["Puzzle", "퍼즐"],
  graph: ["Graph", "그래프"],
  paste: ["Paste", "붙여넣기"],
  share: ["Share", "공유"],
  otherLanguage: ["한국어", "English"],
  theme: ["Switch light and dark", "밝은 화면과 어두운 화면 전환"],
  download: ["Download", "내려받기"],
  tagline: ["Watch BFS run, and test your own code.", "BFS를 보고, 내 코드의 반례를 찾으세요."],
  "tab.code": ["Code", "코드"],
  "tab.tree": ["Tree", "트리"],
  "tab.input": ["Input", "입력"],
  "tab.edit": ["Edit", "편집"],
  "tab.compare": ["Compare", "비교"],
  "tab.check": ["My code", "내 코드"],
  speed: ["Speed", "속도"],
  unit: ["Step by", "한 단계"],
  "unit.check": ["One neighbour", "이웃 하나"],
  "unit.dequeue": ["One dequeue", "꺼내기 한 번"],
  "unit.layer": ["One layer", "한 층"],
  shows: ["The timeline shows", "타임라인에 표시"],
  search: ["Search", "탐색"],
  undo: ["Undo", "실행 취소"],
  redo: ["Redo", "다시 실행"],
  zoomIn: ["Zoom in", "확대"],
  zoomOut: ["Zoom out", "축소"],
  fit: ["Fit the board", "전체 보기"],
});

export const WORKBENCH_STRINGS = {
  ...CONTROLS,
  ...EDITOR,
  ...INPUT,
  ...MY_CODE,
  ...SEARCH,
  ...SHARE,
};
