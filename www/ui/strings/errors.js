// Errors in Korean. The core words them in English; the type makes sure that none is left out.

import { fill } from "./index.js";

/** @import { ErrorDetail } from "../../../build/core.js" */
/** @import { CoreError } from "../../engine/jobs.js" */
/** @import { Language } from "./index.js" */

/** @type {Record<ErrorDetail["id"], string>} */
const KOREAN = {
  noBoard: "입력에서 판을 찾지 못했습니다",
  raggedRow: "이 행은 {expected}칸이어야 하는데 {found}칸입니다",
  cellCount: "크기대로라면 {expected}칸인데 {found}칸이 있습니다",
  rowCount: "첫 줄에는 {expected}행이라고 되어 있는데 {found}행이 있습니다",
  columnCount: "첫 줄에는 {expected}열이라고 되어 있는데 {found}열이 있습니다",
  headerLength: "판 앞에 수가 {found}개 있는데 {rules} 규칙은 {expected}개를 받습니다",
  brackets: "괄호의 짝이 맞지 않거나 배열이 중간에 끊겼습니다",
  manyBoards: "판이 둘 이상 있습니다",
  noLever: "레버가 없습니다",
  noBudget: "횟수 K가 없거나 정수가 아닙니다",
  repeatedMarker: "{symbol} 기호가 두 번 이상 나옵니다",
  textTooLarge: "입력이 한도(64 MiB, 200만 줄)를 넘습니다",
  badLink: "링크가 잘렸거나 손상되었습니다",
  newerLink: "더 새로운 버전에서 만든 링크입니다",
  notSquare: "이 규칙은 정사각형 판만 받는데 {rows} × {cols}입니다",
  badSymbol: "쓸 수 없는 기호({symbol})가 있습니다. 쓸 수 있는 기호: {allowed}",
  repeatedTile: "{repeated}번 타일이 두 번 나오고 {missing}번 타일이 없습니다",
  strayTile: "{tile}번은 이 판의 타일이 아니고, {missing}번 타일이 없습니다",
  puzzleSize: "퍼즐은 한 변이 2~10칸이어야 하는데 {rows} × {cols}입니다",
  noStart: "시작 칸이 없습니다",
  noGoal: "도착 칸이 없습니다",
  mazeTooLarge: "크기가 한도(4096 × 4096칸)를 넘습니다",
  numberTooLarge: "수가 한도({limit})를 넘습니다",
  tooManyCases: "입력이 한도(테스트 케이스 10만 개, 모두 합쳐 6,400만 칸)를 넘습니다",
  unknownOption: "없는 옵션입니다: {name}",
  badValue: "{name}에 쓸 수 없는 값입니다: {value}",
  unreadable: "{name} 값을 읽는 중에 오류가 났습니다",
  inapplicable: "{rules} 규칙에서는 쓸 수 없습니다: {name}",
  offBoard: "{name} 위치가 판 밖에 있습니다",
  goalSize: "목표는 판과 크기가 같아야 합니다",
  noOutput: "프로그램의 출력을 입력해 주세요",
};

/** @param {CoreError} error @param {Language} language */
export function errorText({ message, detail, line, maxStates, lowerBound, budget }, language) {
  if (language === "en") return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
  if (budget !== undefined) {
    return fill("K = {budget}이면 상태가 {maxStates}개를 넘습니다. K를 줄이세요.", {
      budget,
      maxStates,
    });
  }
  if (maxStates !== undefined) {
    return fill("상태 {maxStates}개 안에 끝나지 않습니다. 답이 있다면 {lowerBound} 이상입니다.", {
      maxStates,
      lowerBound,
    });
  }
  if (!detail) return `예상하지 못한 오류입니다: ${message}`;
  return `${line ? `${line}번째 줄: ` : ""}${fill(KOREAN[detail.id], detail)}.`;
}
