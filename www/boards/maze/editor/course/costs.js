// The chapter on moves that differ in cost.

import { chapter, entry, spaced } from "../../../course.js";

export const COSTS = [
  chapter(
    ["Costs", "가중치"],
    entry(
      "boj-1261",
      "8 5/00111000/10101010/00101011/01111011/00011010",
      ["0-1 BFS", "0-1 BFS"],
      [
        "Free moves go to the front of a deque, the others to the back. So the least cost is first.",
        "비용이 0인 이동은 덱의 앞에, 1인 이동은 뒤에 넣습니다. 그래서 비용이 작은 칸부터 꺼냅니다.",
      ],
    ),
    entry(
      "boj-2665",
      "7/1100111/0100101/1110001/0000000/1101110/1001000/1110011",
      ["The fewest walls", "벽을 가장 적게"],
      [
        "The path may be as long as it likes, since only walls cost. Here 1 is open and 0 is a wall.",
        "벽에만 비용이 들므로 경로는 길어도 됩니다. 이 문제에서는 1이 빈 칸이고 0이 벽입니다.",
      ],
    ),
    entry(
      "boj-4485",
      `5/${spaced("19101/08191/19070/17181/10191")}/3/${spaced("204/731/190")}/0`,
      ["Dijkstra", "다익스트라"],
      [
        "BFS finds the fewest moves, which here is not the least cost. Dijkstra always takes the cheapest cell first.",
        "너비 우선 탐색은 이동 횟수만 줄이므로 여기서는 최소 비용을 찾지 못합니다. 다익스트라는 항상 비용이 가장 작은 칸부터 꺼냅니다.",
      ],
    ),
    entry(
      "movingai",
      "type octile/height 7/width 11/map/....@....../.......@@../.@@.@..@@../.@@.@....../....@@@@.@@/......@..../......@....",
      ["A*", "A*"],
      [
        "A diagonal costs √2, so a queue is not enough. A* takes the least cost plus estimate first.",
        "대각선 비용이 √2라서 큐로는 최단 거리를 알 수 없습니다. A*는 비용과 추정치의 합이 작은 칸부터 꺼냅니다.",
      ],
    ),
  ),
];
