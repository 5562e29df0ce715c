// Words for what a search does. Korean names end in 칸 or 판, so one particle fits both.

/** @import { Strings } from "../index.js" */

export const STEPS = /** @satisfies {Strings} */ ({
  toFront: [
    "The move to {name} is free, so it goes to the front of the deque, still at cost {n}.",
    "{name}은 비용 없이 갈 수 있으므로 덱의 앞에 넣습니다. 비용은 그대로 {n}입니다.",
  ],
  toBack: [
    "The move to {name} costs 1, so it goes to the back of the deque, at cost {n}.",
    "{name}은 비용이 1 들므로 덱의 뒤에 넣습니다. 비용은 {n}입니다.",
  ],
  "tried.otherColour": [
    "{name} is of another colour: skipped.",
    "{name}은 색이 다르므로 건너뜁니다.",
  ],
  queue: ["queue", "큐"],
  stack: ["stack", "스택"],
  deque: ["deque", "덱"],
  heap: ["priority queue", "우선순위 큐"],
  calls: ["call stack", "호출 스택"],
  "call.first": ["The first call is for {other}.", "{other}에서 첫 호출을 시작합니다."],
  "call.began": [
    "The call for {name} begins, and marks it.",
    "{name}의 호출이 시작되어 방문 처리합니다.",
  ],
  "call.resumed": ["Back in the call for {name}.", "{name}의 호출로 돌아왔습니다."],
  "call.made": [
    "{other} is new, so {name} calls it and waits.",
    "{other}은 처음이므로 {name}에서 호출하고 기다립니다.",
  ],
  "call.returned": [
    "{name} has no new neighbour left, and returns to {other}.",
    "{name}은 남은 새 이웃이 없어 {other}으로 돌아갑니다.",
  ],
  "call.ended": [
    "{name} has no new neighbour left, and its first call returns.",
    "{name}은 남은 새 이웃이 없어 첫 호출이 끝납니다.",
  ],
  "call.found": [
    "This call is for the goal. The calls that wait are the path.",
    "목표를 호출했습니다. 기다리는 호출들이 곧 경로입니다.",
  ],
  "call.exhausted": [
    "Every call has returned: all that can be reached has been visited.",
    "모든 호출이 끝났습니다. 갈 수 있는 곳은 모두 방문했습니다.",
  ],
  seeded: [
    "The search begins with {n start} in the {frontier}.",
    "{frontier}에 {n}개를 넣고 시작합니다.",
  ],
  seededOne: [
    "The start, {name}, goes into the {frontier} with distance {n}.",
    "시작인 {name}을 {frontier}에 넣습니다. 거리는 {n}입니다.",
  ],
  dequeued: [
    "Take {name} from the {frontier}: distance {n}.",
    "{frontier}에서 {name}을 꺼냅니다. 거리는 {n}입니다.",
  ],
  newRegion: [
    "{name} is not visited yet: a new region starts here.",
    "{name}은 아직 방문하지 않았으므로 새 영역이 시작됩니다.",
  ],
  expanded: [
    "Took {name}, at distance {n}, and added {added new neighbour} to the {frontier}.",
    "거리가 {n}인 {name}을 꺼내고, 새 이웃 {added}개를 {frontier}에 넣었습니다.",
  ],
  discarded: [
    "{name} was already taken by a cheaper way: this entry is dropped.",
    "{name}은 더 짧은 길로 이미 꺼냈으므로 버립니다.",
  ],
  found: [
    "The goal came out of the {frontier}. Its parents lead back to the start.",
    "{frontier}에서 목표를 꺼냈습니다. 부모를 거슬러 가면 경로가 나옵니다.",
  ],
  joined: [
    "The two searches met. Their halves make the path.",
    "두 탐색이 만났습니다. 둘을 이으면 경로가 됩니다.",
  ],
  exhausted: [
    "The {frontier} is empty: all that can be reached has been visited.",
    "{frontier}에 남은 것이 없습니다. 갈 수 있는 곳은 모두 방문했습니다.",
  ],
  overBudget: [
    "Stopped here, with {n} still waiting in the {frontier}.",
    "{frontier}에 {n}개가 남은 채로 여기서 멈췄습니다.",
  ],
  "tried.queued": [
    "{name} is new: added to the {frontier} with distance {n}.",
    "{name}은 처음이므로 {frontier}에 넣습니다. 거리는 {n}입니다.",
  ],
  "tried.improved": [
    "{name} is cheaper this way: added again with distance {n}.",
    "{name}은 이 길이 더 짧으므로 다시 넣습니다. 거리는 {n}입니다.",
  ],
  "tried.seen": ["{name} is already visited: skipped.", "{name}은 이미 방문했으므로 건너뜁니다."],
  "tried.met": [
    "{name} was reached from the other end: the searches meet.",
    "{name}은 반대쪽 탐색이 방문한 곳입니다. 여기서 만납니다.",
  ],
  "tried.outside": ["{name} is outside the board: skipped.", "{name}은 범위 밖이므로 건너뜁니다."],
  "tried.wall": ["{name} is a wall: skipped.", "{name}은 벽이므로 건너뜁니다."],
  "tried.corner": [
    "{name} would cut a wall's corner: skipped.",
    "{name}은 벽 모서리를 지나야 하므로 건너뜁니다.",
  ],
  "tried.locked": [
    "{name} is a door, and its key is not held: skipped.",
    "{name}은 문인데 열쇠가 없으므로 건너뜁니다.",
  ],
  "tried.unsafe": [
    "The hazard gets to {name} no later: skipped.",
    "{name}에는 위험이 먼저 또는 동시에 닿으므로 건너뜁니다.",
  ],
  "tried.spent": [
    "{name} needs one more than the budget allows: skipped.",
    "{name}은 남은 횟수가 없어 갈 수 없습니다.",
  ],
  "tried.waits": ["{name} must wait: skipped.", "{name}은 더 기다려야 하므로 건너뜁니다."],
  blankBlocked: [
    "The blank cannot go {direction}: skipped.",
    "빈칸은 {direction}으로 갈 수 없으므로 건너뜁니다.",
  ],
  "direction.U": ["up", "위쪽"],
  "direction.D": ["down", "아래쪽"],
  "direction.L": ["left", "왼쪽"],
  "direction.R": ["right", "오른쪽"],
  empty: ["empty", "비어 있음"],
  waiting: ["{n} in the {frontier}, next first", "{frontier}에 {n}개 (꺼낼 순서대로)"],
  code: ["Code", "코드"],
  treePanel: ["Search tree", "탐색 트리"],
  treeTooLarge: [
    "This board is too large to draw as a tree.",
    "트리로 그리기에는 판이 너무 큽니다.",
  ],
  pruned: ["repeat, pruned", "중복, 버림"],
  nothing: ["Nothing", "없음"],
  "algorithm.auto": ["Fastest exact", "가장 빠른 방법"],
  "algorithm.bfs": ["BFS", "너비 우선 탐색(BFS)"],
  "algorithm.bidirectional": ["Bidirectional BFS", "양방향 BFS"],
  "algorithm.dijkstra": ["Dijkstra", "다익스트라"],
  "algorithm.astar": ["A*", "A*"],
  "algorithm.greedy": ["Greedy", "탐욕 탐색"],
  "algorithm.dfs": ["DFS", "깊이 우선 탐색(DFS)"],
  "algorithm.recursive-dfs": ["Recursive DFS", "재귀 DFS"],
  "algorithm.idastar": ["IDA*", "IDA*"],
  maybeLonger: ["need not be shortest", "최단 보장 없음"],
});
