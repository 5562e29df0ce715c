// A course through every rule set of mazes, and a few boards to start from.

import {
  chapter,
  characters,
  entry,
  example,
  numbers,
  spaced,
  strings,
} from "../../lessons/course.js";

export const COURSE = [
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
  ),
  chapter(
    ["Regions", "영역"],
    entry(
      "cses-1192",
      "7 10/##########/#..#...#.#/#..#.#.#.#/####...###/#..#####.#/#....#...#/##########",
      ["Counting regions", "영역의 개수"],
      [
        "Start a search from each cell that is not visited. Each search is one region.",
        "방문하지 않은 칸마다 탐색을 시작합니다. 탐색한 횟수가 영역의 개수입니다.",
      ],
    ),
    entry(
      "boj-2667",
      "7/1100111/1000101/0010111/0111000/0010011/1000010/1101110",
      ["Region sizes", "영역의 크기"],
      [
        "Count the cells that each search takes from the queue. That is the size of its region.",
        "탐색마다 큐에서 꺼낸 칸을 셉니다. 그 수가 영역의 크기입니다.",
      ],
    ),
    entry(
      "boj-1926",
      `5 8/${spaced("11001110/10101010/00101110/01100001/01001101")}`,
      ["The largest region", "가장 큰 영역"],
      [
        "Keep the largest size. With no region, the answer is 0.",
        "가장 큰 영역의 크기를 저장합니다. 영역이 없으면 답은 0입니다.",
      ],
    ),
  ),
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

export const EXAMPLES = [
  example(
    ["Room for a wave", "넓은 미로"],
    "9 13/1111111011111/1111111011111/1111111011111/1100000010111/1111111010111/1111111110111/1000101111111/1111101111111/1111101111111",
  ),
  example(["The plain maze", "기본 미로"], "4 6/101111/101010/101011/111011"),
  example(
    ["Many paths", "여러 경로"],
    "9 13/1111011111111/1111011000101/1111111110101/1001000110111/1101110111100/1101110100111/1111111101101/0100010111101/1111110110111",
  ),
  example(["No walls", "벽이 없을 때"], `7 9${"/111111111".repeat(7)}`),
  example(["No path", "길이 없을 때"], "5 8/11101111/10111001/11100110/10101101/11101011"),
];
