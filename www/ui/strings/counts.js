// Words for the answers that are not one path's length, and for inputs with several cases.

export const COUNTS = /** @satisfies {import("./index.js").Strings} */ ({
  "answer.largest": ["Largest region: {n cell}", "가장 큰 영역 {n}칸"],
  "answer.mostRegions": ["At most {n region}", "영역 최대 {n}개"],
  "answer.bridge": ["A bridge of {n cell}", "다리 길이 {n}칸"],
  "answer.spare": ["{n cell} to spare", "남는 칸 {n}개"],
  "answer.cost": ["Cost {n}", "비용 {n}"],
  "rule.largest": ["the size of the largest region", "가장 큰 영역의 크기"],
  "rule.mostRegions": [
    "the most regions above the water, at any level of water",
    "물의 높이를 바꿔 볼 때 잠기지 않은 영역의 최대 개수",
  ],
  "rule.bridge": [
    "the fewest cells of sea that join two islands",
    "두 섬을 잇는 데 필요한 바다 칸의 최소 개수",
  ],
  "rule.spare": [
    "the open cells that a shortest path does not need",
    "최단 경로에 쓰이지 않는 빈 칸의 개수",
  ],
  "rule.cost": ["the least cost", "최소 비용"],
  case: ["Case", "케이스"],
  caseOf: ["of {n}", "/ {n}"],
  addCase: ["Add a copy of this case", "이 케이스 복제"],
  removeCase: ["Remove this case", "이 케이스 삭제"],
  "choice.previous": ["{title}: previous", "이전 {title}"],
  "choice.next": ["{title}: next", "다음 {title}"],
  toFront: [
    "The move to {name} is free, so it goes to the front of the deque, still at cost {n}.",
    "{name}은 비용 없이 갈 수 있으므로 덱의 앞에 넣습니다. 비용은 그대로 {n}입니다.",
  ],
  toBack: [
    "The move to {name} costs 1, so it goes to the back of the deque, at cost {n}.",
    "{name}은 비용이 1 들므로 덱의 뒤에 넣습니다. 비용은 {n}입니다.",
  ],
  "verdict.otherColour": [
    "{name} is of another colour: skipped.",
    "{name}은 색이 다르므로 건너뜁니다.",
  ],
});
