// A course through every rule set of the number line, and a few lines to start from.

import { chapter, entry, example } from "../../course.js";

export const COURSE = [
  chapter(
    ["The number line", "수직선"],
    entry(
      "boj-1697",
      "3 19",
      ["No grid at all", "격자가 없는 BFS"],
      [
        "A state can be one number, and a move a sum. Here the shortest path passes the goal and steps back.",
        "수 하나가 상태이고 계산이 곧 이동입니다. 여기서는 도착점을 지나쳤다가 돌아오는 길이 가장 빠릅니다.",
      ],
    ),
    entry(
      "boj-13913",
      "2 15",
      ["The positions on the way", "지나온 위치"],
      [
        "Each position keeps the one before it. Follow them back from the goal, and print them in reverse.",
        "위치마다 직전 위치를 저장합니다. 도착점에서 거슬러 간 뒤 뒤집어서 출력합니다.",
      ],
    ),
    entry(
      "boj-12851",
      "1 11",
      ["Counting the ways", "경우의 수 세기"],
      [
        "A position that is reached again at the same distance gains more ways. From 1, adding 1 and doubling are two ways to 2.",
        "같은 거리로 다시 도착하면 경우의 수를 더합니다. 1에서 2로 갈 때 1을 더하는 것과 두 배 하는 것은 따로 셉니다.",
      ],
    ),
    entry(
      "boj-13549",
      "3 22",
      ["A free move", "비용이 없는 이동"],
      [
        "Doubling is free, so it goes to the front of a deque. The steps cost 1, and go to the back.",
        "두 배로 가는 이동은 비용이 없으므로 덱의 앞에 넣습니다. 한 칸 이동은 비용이 1이므로 뒤에 넣습니다.",
      ],
    ),
    entry(
      "boj-5014",
      "16 2 13 5 3",
      ["A lift with two buttons", "버튼이 두 개인 엘리베이터"],
      [
        "A move to a floor that does not exist is skipped. If the queue runs out first, only the stairs are left.",
        "없는 층으로 가는 이동은 건너뜁니다. 큐가 먼저 비면 계단으로 가야 합니다.",
      ],
    ),
  ),
];

export const EXAMPLES = [
  example(["Past the goal and back", "지나쳤다 돌아오기"], "3 19"),
  example(["Only steps back", "뒤로만 가기"], "14 6"),
  example(["A hundred thousand positions", "10만 칸"], "0 100000"),
];
