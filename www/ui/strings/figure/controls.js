// Words on controls.

/** @import { Strings } from "../index.js" */

export const CONTROLS = /** @satisfies {Strings} */ ({
  prints: ["Prints {output}.", "출력: {output}"],
  copy: ["Copy", "복사"],
  copied: ["Copied", "복사됨"],
  copyBlocked: ["Copying is blocked", "복사할 수 없음"],
  cancel: ["Cancel", "취소"],
  close: ["Close", "닫기"],
  solveAgain: ["Solve", "다시 풀기"],
  useIdaStar: ["Solve with IDA*", "IDA*로 풀기"],
  exhaust: ["Watch BFS try all {n} boards", "{n}개 전부 탐색하기"],
  pace: ["Speed and order", "속도와 순서"],
  play: ["Play", "재생"],
  pause: ["Pause", "일시 정지"],
  back: ["Step back", "이전 단계"],
  forward: ["Step forward", "다음 단계"],
  timeline: ["Timeline", "타임라인"],
  stepOf: ["Step {n} of {all}", "{all}단계 중 {n}"],
  solution: ["Solution", "풀이"],
  afterMoves: ["After {n move}", "{n}번 이동한 뒤"],
  reset: ["Reset", "처음으로"],
  expand: ["All controls", "모든 기능"],
  collapse: ["Fewer controls", "간단히 보기"],
  draw: ["Draw", "그리기"],
  case: ["Case", "케이스"],
  caseOf: ["of {n}", "/ {n}"],
  "choice.previous": ["{title}: previous", "이전 {title}"],
  "choice.next": ["{title}: next", "다음 {title}"],
});
