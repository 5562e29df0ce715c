// The chapters on hazards, budgets and keys.

import { chapter, entry, numbers, spaced, strings } from "../../../course.js";

export const OBSTACLES = [
  chapter(
    ["Hazards", "위험"],
    entry(
      "boj-4179",
      "7 9/#######.#/#...#F..#/#.#.###.#/#.#.J...#/#.#######/#.......#/#####.###",
      ["Fire", "불"],
      [
        "A first search finds when the fire reaches each cell. Here it blocks the shortest path.",
        "불이 각 칸에 닿는 시간을 먼저 탐색합니다. 여기서는 불이 최단 경로를 막습니다.",
      ],
    ),
    entry(
      "boj-5427",
      "2/7 5/#######/#*#@..#/#.#.#.#/#...#../#.#####/5 3/##.##/#@.*#/#####",
      ["Fire, case after case", "여러 건물의 불"],
      [
        "Each case needs fresh queues and marks. In the second, the fire gets to the way out as soon as the walker.",
        "테스트 케이스마다 큐와 방문 배열을 새로 만듭니다. 두 번째에서는 불이 출구로 가는 칸에 동시에 닿습니다.",
      ],
    ),
    entry(
      "boj-3055",
      "5 9/S.....X.*/.XX.X..../.X..XXXX./.X.XX...X/......X.D",
      ["Water", "물"],
      [
        "The walker must reach each cell before the water. The water never enters the goal.",
        "각 칸에 물보다 먼저 도착해야 합니다. 물은 도착점에 들어가지 않습니다.",
      ],
    ),
    entry(
      "cses-1194",
      "7 9/###.#####/#M..#...#/###.#.#.#/#..A..#../#.#####.#/#...M#..#/#.#######",
      ["Monsters", "괴물"],
      [
        "A monster can go any way, so it spreads like fire. A tie is not safe.",
        "괴물은 어디로든 갈 수 있으니 불처럼 퍼집니다. 동시에 도착해도 안전하지 않습니다.",
      ],
    ),
  ),
  chapter(
    ["A budget", "횟수 제한"],
    entry(
      "boj-2206",
      "5 7/0100010/0101010/0001010/1111011/0000010",
      ["One wall to break", "벽 하나 부수기"],
      [
        "The state holds whether a wall was broken. So a cell can be visited twice.",
        "벽을 부쉈는지를 상태에 넣습니다. 그래서 같은 칸을 두 번 방문할 수 있습니다.",
      ],
    ),
    entry(
      "boj-14923",
      `5 7/5 1/1 6/${spaced("0001010/0101000/0100010/0111110/0000000")}`,
      ["A wall under the goal", "도착점 위의 벽"],
      [
        "The goal may itself be a wall, and entering it takes the one break. Here it must be kept until the end.",
        "도착점이 벽일 수도 있고, 들어가려면 그 벽을 부숴야 합니다. 여기서는 마지막까지 기회를 아껴야 합니다.",
      ],
    ),
    entry(
      "boj-14442",
      "5 9 2/001000100/101010101/001010100/011010110/000010010",
      ["K walls to break", "벽 K개 부수기"],
      [
        "Each count of broken walls has its own visited marks. Breaking a wall moves to the next plane.",
        "부순 벽의 개수마다 방문 배열을 따로 둡니다. 벽을 부수면 다음 배열로 넘어갑니다.",
      ],
    ),
    entry(
      "leetcode-1293",
      `grid = ${numbers("0001000/1101011/0001000/0111110/0001000")}, k = 1`,
      ["A large K", "K 줄이기"],
      [
        "A shortest path needs fewer breaks than rows plus columns. Cap K there for fewer states.",
        "벽은 행과 열의 합만큼만 부수면 됩니다. K를 줄이면 상태도 줄어듭니다.",
      ],
    ),
    entry(
      "boj-1600",
      `1/8 5/${spaced("00100100/00100100/00000100/01100100/00100100")}`,
      ["Knight jumps", "나이트 점프"],
      [
        "The state counts the jumps. Here the jump must be kept for the last wall.",
        "점프한 횟수를 상태에 넣습니다. 여기서는 마지막 벽까지 점프를 아껴야 합니다.",
      ],
    ),
  ),
  chapter(
    ["Keys", "열쇠"],
    entry(
      "programmers-159993",
      strings("SOOOEOO/OXXXXXO/OOOXLXO/XXOXOXO/OOOXOOO"),
      ["A lever", "레버"],
      [
        "The lever must be pulled first. Here the goal is visited twice.",
        "레버를 먼저 당겨야 합니다. 여기서는 도착점을 두 번 방문합니다.",
      ],
    ),
    entry(
      "boj-1194",
      "5 9/a..#...#1/.#.#.#.#B/.#0A.#.../.###.###./...#.#b..",
      ["Keys and doors", "열쇠와 문"],
      [
        "The state holds the keys as a bitmask. With a new key, every cell can be visited again.",
        "가진 열쇠를 비트마스크로 상태에 넣습니다. 열쇠를 얻으면 같은 칸을 다시 방문할 수 있습니다.",
      ],
    ),
    entry(
      "leetcode-864",
      strings("@..#..b/.#.#.##/.#.A.../.####B#/..a#c.."),
      ["Every key", "모든 열쇠"],
      [
        "The goal is any state that holds every key. The search finds the best order.",
        "열쇠를 모두 가진 상태가 목표입니다. 순서는 탐색이 찾습니다.",
      ],
    ),
  ),
];
