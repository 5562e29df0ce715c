// Errors in Korean. The core words them in English; the type makes sure that none is left out.

import { fill } from "./index.js";

/** @import { Cause } from "../../../build/core.js" */
/** @import { Failure } from "../../engine/jobs.js" */
/** @import { Language } from "./index.js" */

/** @type {Record<Cause["id"], string>} */
const KOREAN = {
  noBoard: "입력에서 판을 찾지 못했습니다",
  raggedRow: "이 행은 {expected}칸이어야 하는데 {found}칸입니다",
  cellCount: "크기대로라면 {expected}칸인데 {found}칸이 있습니다",
  notSquare: "이 규칙은 정사각형 판만 받는데 {rows} × {cols}입니다",
  badSymbol: "쓸 수 없는 기호({symbol})가 있습니다. 쓸 수 있는 기호: {allowed}",
  repeatedTile: "{repeated}번 타일이 두 번 나오고 {missing}번 타일이 없습니다",
  strayTile: "{tile}번은 이 판의 타일이 아니고, {missing}번 타일이 없습니다",
  puzzleSize: "퍼즐은 한 변이 2~10칸이어야 하는데 {rows} × {cols}입니다",
  noStart: "시작 칸이 없습니다",
  noGoal: "도착 칸이 없습니다",
  mazeTooLarge: "크기가 한도(4096 × 4096칸)를 넘습니다",
  unknownOption: "없는 옵션입니다: {name}",
  badValue: "{name}에 쓸 수 없는 값입니다: {value}",
  inapplicable: "{rules} 규칙에서는 쓸 수 없습니다: {name}",
  offBoard: "{name} 위치가 판 밖에 있습니다",
  goalSize: "목표는 판과 크기가 같아야 합니다",
  noOutput: "프로그램의 출력을 입력해 주세요",
};

/** @param {Failure} error @param {Language} language */
export function errorText({ message, detail, line, budget, lowerBound }, language) {
  if (language === "en") return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
  if (budget !== undefined) {
    return fill("상태 {budget}개 안에 끝나지 않습니다. 답이 있다면 {lowerBound} 이상입니다.", {
      budget,
      lowerBound,
    });
  }
  if (!detail) return `예상하지 못한 오류입니다: ${message}`;
  return `${line ? `${line}번째 줄: ` : ""}${fill(KOREAN[detail.id], detail)}.`;
}
