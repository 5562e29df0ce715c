// The chapters on distances, from one start and from many.

import { chapter, characters, entry, numbers, spaced, strings } from "../../../course.js";

export const DISTANCES = [
  chapter(
    ["Shortest paths", "최단 거리"],
    entry(
      "boj-2178",
      "6 9/111011111/101010001/101111101/100010101/111010111/001110001",
      ["The plain maze", "기본 미로"],
      [
        "The queue gives the nearest cells first. So the first visit to a cell is by a shortest path.",
        "너비 우선 탐색은 큐에서 가까운 칸부터 꺼냅니다. 그래서 처음 방문한 거리가 최단 거리입니다.",
      ],
    ),
    entry(
      "maze",
      "###########/#S  #     #/### # ### #/#   #   # #/# ##### # #/#       #E#/###########",
      ["Any symbols", "어떤 기호든"],
      [
        "The symbols do not matter to the search. It only asks whether a cell is a wall.",
        "탐색은 어떤 기호를 썼는지 상관하지 않습니다. 그 칸이 벽인지만 확인합니다.",
      ],
    ),
    entry(
      "programmers-1844",
      numbers("1111011/1001110/1101001/0111011/1100111"),
      ["No path", "길이 없을 때"],
      [
        "The queue is empty once every reachable cell is visited. If the goal is not, the answer is -1.",
        "큐가 비면 갈 수 있는 칸을 모두 방문한 것입니다. 그중에 도착점이 없으면 답은 -1입니다.",
      ],
    ),
    entry(
      "leetcode-1091",
      numbers("0000001/0110010/0100100/0001001/0010011/0100100/1000100"),
      ["8 directions", "8방향"],
      [
        "Only the moves change. A diagonal wall does not stop the search.",
        "방향 배열만 바꾸면 됩니다. 대각선 벽 사이도 지나갈 수 있습니다.",
      ],
    ),
    entry(
      "boj-7562",
      "3/7/0 0/6 5/5/0 0/1 1/4/2 1/2 1",
      ["Knight jumps only", "나이트의 점프"],
      [
        "The moves are the knight's eight jumps. A cell that is close by can be four jumps away.",
        "방향 배열을 나이트의 여덟 가지 점프로 바꿉니다. 바로 옆 칸도 네 번 뛰어야 닿을 수 있습니다.",
      ],
    ),
    entry(
      "cses-1193",
      "6 9/A..#...../.#.#.###./.#...#B#./.###.#.#./...#.#.../##...#.##",
      ["The path back", "경로 역추적"],
      [
        "Each cell keeps the cell before it. The path leads back from the goal.",
        "칸마다 이전 칸을 저장합니다. 도착점에서 거꾸로 가면 경로가 나옵니다.",
      ],
    ),
    entry(
      "atcoder-abc007-c",
      "7 9/4 5/4 8/#########/#...#...#/#.#.#.###/#.#...#.#/#.#####.#/#.......#/#########",
      ["The start and the goal", "시작점과 도착점"],
      [
        "The input gives the start and the goal, counted from 1. Take 1 off before the search.",
        "시작점과 도착점의 좌표가 1부터 주어집니다. 탐색 전에 1을 빼야 합니다.",
      ],
    ),
    entry(
      "atcoder-abc088-d",
      "5 8/...#..../.#...##./.#.#..../...#.#../.#...#..",
      ["What the path leaves", "경로에 쓰지 않는 칸"],
      [
        "The shorter the path, the more cells are left. Take its cells from all the open ones.",
        "경로가 짧을수록 남는 칸이 많습니다. 전체 빈 칸 수에서 최단 경로의 칸 수를 뺍니다.",
      ],
    ),
    entry(
      "boj-6593",
      "3 3 4/S.#./#.#./..##//###./##../.#.#//...#/.#../.##E//2 2 2/S#/#.//#./.E//0 0 0",
      ["A maze with floors", "층이 있는 미로"],
      [
        "A state is a floor, a row and a column, with six moves. Clear the marks and the queue for each case.",
        "층, 행, 열이 상태이고 이동은 여섯 방향입니다. 테스트 케이스마다 방문 배열과 큐를 비워야 합니다.",
      ],
    ),
    entry(
      "leetcode-1926",
      `maze = ${characters("+++++.+/+...+.+/+.+...+/..+++.+/+.....+/+++.+++")}, entrance = [3,0]`,
      ["The nearest exit", "가장 가까운 출구"],
      [
        "Every cell on the border is a goal. The first one out of the queue is the nearest.",
        "가장자리의 모든 칸이 도착점입니다. 큐에서 먼저 꺼낸 칸이 가장 가까운 출구입니다.",
      ],
    ),
    entry(
      "programmers-169199",
      strings("R....D./D.D..../...GD../....D../.D....D"),
      ["Sliding", "미끄러지기"],
      [
        "A move slides until it is blocked. Only the cell where it stops is visited.",
        "한 번 이동하면 벽까지 미끄러집니다. 멈춘 칸만 방문 처리합니다.",
      ],
    ),
  ),
  chapter(
    ["Many sources", "여러 시작점"],
    entry(
      "boj-7576",
      `8 6/${spaced("1000-000/0--0-0-0/0000-000/0-000--0/0-0-0000/000-0001")}`,
      ["All at once", "동시에 탐색하기"],
      [
        "Queue every source before the search. Each cell is then reached from the nearest one.",
        "탐색 전에 시작점을 모두 큐에 넣습니다. 각 칸은 가장 가까운 시작점에서 방문하게 됩니다.",
      ],
    ),
    entry(
      "boj-7569",
      `5 3 3/${spaced("10-00/00-00/00-00/0---0/-----/0---0/00000/0---0/00000")}`,
      ["Floors", "3차원"],
      [
        "Floors add two moves, up and down. Here the path goes over the wall.",
        "위층과 아래층으로도 이동합니다. 여기서는 위층으로 벽을 넘어갑니다.",
      ],
    ),
    entry(
      "leetcode-994",
      numbers("2110111/1011101/1110111/0011100/2110101"),
      ["A cell is left", "남은 칸"],
      [
        "After the search, check that every cell is visited. If one is not, the answer is -1.",
        "탐색이 끝나면 방문하지 못한 칸을 찾습니다. 하나라도 있으면 답은 -1입니다.",
      ],
    ),
    entry(
      "boj-14940",
      `5 7/${spaced("1111011/1001010/1121001/1011101/1110111")}`,
      ["Every distance", "모든 칸의 거리"],
      [
        "One search from the goal gives every distance. A cell that is not reached gets -1.",
        "도착점에서 한 번 탐색하면 모든 칸의 거리가 나옵니다. 방문하지 못한 칸은 -1입니다.",
      ],
    ),
    entry(
      "leetcode-542",
      numbers("1111111/1011111/1111110/1111111/1110111"),
      ["The nearest zero", "가장 가까운 0"],
      [
        "A search from each cell is too slow. Search once, from every 0.",
        "칸마다 탐색하면 너무 느립니다. 모든 0에서 한 번만 탐색합니다.",
      ],
    ),
    entry(
      "leetcode-1162",
      numbers("100000/110000/000000/000001/000000/000000"),
      ["The farthest cell", "가장 먼 칸"],
      [
        "Spread from all the land at once. The last cell out of the queue is the farthest.",
        "모든 땅에서 동시에 퍼져 나갑니다. 큐에서 마지막에 꺼낸 칸이 가장 먼 칸입니다.",
      ],
    ),
    entry(
      "boj-17086",
      `5 8/${spaced("01000000/00000000/00000001/00000000/00100000")}`,
      ["Sources in 8 directions", "8방향으로 퍼지기"],
      [
        "With diagonal moves, each wave is a square. The answer lies where the squares meet last.",
        "대각선으로도 움직이면 물결이 정사각형으로 퍼집니다. 물결이 가장 늦게 닿는 칸의 거리가 답입니다.",
      ],
    ),
  ),
];
