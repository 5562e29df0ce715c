// The examples: a course through every rule set, and a few boards to start from.

/** @typedef {{ en: string, ko: string }} Bilingual */
/** @typedef {[en: string, ko: string]} Pair */

// Boards are written joined, with "/" for a line break, and then put in the judge's form.
const joined = (/** @type {string} */ rows) => rows.replaceAll("/", "\n");
const spaced = (/** @type {string} */ rows) =>
  joined(rows)
    .replace(/.(?=.)/g, "$& ")
    .replaceAll("-", "-1");
const strings = (/** @type {string} */ rows) => JSON.stringify(rows.split("/"));
const characters = (/** @type {string} */ rows) =>
  JSON.stringify(rows.split("/").map((row) => [...row]));
const numbers = (/** @type {string} */ rows) => characters(rows).replaceAll('"', "");

/** @type {(pair: Pair) => Bilingual} */
const both = ([en, ko]) => ({ en, ko });

/** @type {(title: Pair, input: string) => { title: Bilingual, input: string }} */
const example = (title, input) => ({ title: both(title), input: joined(input) });

/** @param {string} rules @param {string} input @param {Pair} title @param {Pair} idea */
const entry = (rules, input, title, idea) => ({
  rules,
  ...example(title, input),
  idea: both(idea),
});

/** @param {Pair} title @param {ReturnType<typeof entry>[]} entries */
const chapter = (title, ...entries) => ({ title: both(title), entries });

export const COURSE = [
  chapter(
    ["One walker", "최단 거리"],
    entry(
      "boj-2178",
      "6 9/111011111/101010001/101111101/100010101/111010111/001110001",
      ["The plain maze", "기본 미로"],
      [
        "A queue hands out cells in order of distance. So the first visit to a cell is by a shortest path.",
        "너비 우선 탐색은 큐에서 가까운 칸부터 꺼냅니다. 그래서 처음 방문한 거리가 최단 거리입니다.",
      ],
    ),
    entry(
      "programmers-1844",
      numbers("1111011/1001110/1101001/0111011/1100111"),
      ["No path", "길이 없을 때"],
      [
        "An empty queue means that every reachable cell was visited. If the goal was not, the answer is -1.",
        "큐가 비면 갈 수 있는 칸을 모두 방문한 것입니다. 그중에 도착점이 없으면 답은 -1입니다.",
      ],
    ),
    entry(
      "leetcode-1091",
      numbers("0000001/0110010/0100100/0001001/0010011/0100100/1000100"),
      ["Eight directions", "여덟 방향"],
      [
        "Only the list of moves changes. A diagonal wall no longer stops the search.",
        "방향 배열만 바꾸면 됩니다. 대각선 벽 사이도 지나갈 수 있습니다.",
      ],
    ),
    entry(
      "cses-1193",
      "6 9/A..#...../.#.#.###./.#...#B#./.###.#.#./...#.#.../##...#.##",
      ["The path itself", "경로 역추적"],
      [
        "Each cell keeps the cell that it came from. Follow these back from the goal, then reverse.",
        "칸마다 이전 칸을 기록합니다. 도착점에서 거꾸로 따라간 뒤 뒤집으면 경로가 됩니다.",
      ],
    ),
    entry(
      "atcoder-abc007-c",
      "7 9/4 5/4 8/#########/#...#...#/#.#.#.###/#.#...#.#/#.#####.#/#.......#/#########",
      ["Any start, any goal", "주어진 시작점과 도착점"],
      [
        "The input gives the start and the goal, counted from 1. Subtract 1 before the search.",
        "시작점과 도착점의 좌표가 1부터 주어집니다. 탐색 전에 1을 빼야 합니다.",
      ],
    ),
    entry(
      "leetcode-1926",
      `maze = ${characters("+++++.+/+...+.+/+.+...+/..+++.+/+.....+/+++.+++")}, entrance = [3,0]`,
      ["The nearest exit", "가장 가까운 출구"],
      [
        "The goal can be a condition, such as being on the border. The first cell to meet it is the nearest.",
        "가장자리 같은 조건도 목표가 됩니다. 조건을 처음 만족하는 칸이 가장 가까운 칸입니다.",
      ],
    ),
    entry(
      "programmers-169199",
      strings("R....D./..D..../....G../D....../...D..D"),
      ["Sliding", "미끄러지기"],
      [
        "A move slides until it hits something. Only the cell where it stops is visited.",
        "부딪힐 때까지 미끄러지는 것이 한 번의 이동입니다. 멈춘 칸만 방문 처리합니다.",
      ],
    ),
  ),
  chapter(
    ["Many sources", "여러 시작점"],
    entry(
      "boj-7576",
      `8 6/${spaced("1000-000/0--0-0-0/0000-000/0-000--0/0-0-0000/000-0001")}`,
      ["All at once", "동시에 퍼지기"],
      [
        "Queue every source before the search. Each cell is then reached from the nearest one.",
        "탐색 전에 시작점을 모두 큐에 넣습니다. 각 칸은 가장 가까운 시작점에서 방문하게 됩니다.",
      ],
    ),
    entry(
      "boj-7569",
      `5 3 3/${spaced("10-00/00-00/00-00/0---0/-----/0---0/00000/0---0/00000")}`,
      ["Three dimensions", "3차원"],
      [
        "Floors add two moves, one up and one down. Here the way past the wall is over the top.",
        "위층과 아래층, 두 방향이 늘어납니다. 여기서는 위층을 거쳐 벽을 넘어갑니다.",
      ],
    ),
    entry(
      "leetcode-994",
      numbers("2110111/1011101/1110111/0011100/2110101"),
      ["One left over", "남은 칸"],
      [
        "After the search, look for cells that were never visited. Just one makes the answer -1.",
        "탐색이 끝나면 방문하지 못한 칸을 찾습니다. 하나라도 있으면 답은 -1입니다.",
      ],
    ),
    entry(
      "boj-14940",
      `5 7/${spaced("1111011/1001010/1121001/1011101/1110111")}`,
      ["Every distance", "모든 칸의 거리"],
      [
        "One search from the goal gives the distance of every cell. Walls print 0, and unreached cells -1.",
        "도착점에서 한 번 탐색하면 모든 칸의 거리가 나옵니다. 벽은 0, 방문하지 못한 칸은 -1입니다.",
      ],
    ),
    entry(
      "leetcode-542",
      numbers("1111111/1011111/1111110/1111111/1110111"),
      ["The nearest zero", "가장 가까운 0"],
      [
        "A search from each cell is too slow. Turn it round, and search once from every 0.",
        "칸마다 탐색하면 너무 느립니다. 거꾸로 모든 0에서 한 번만 탐색합니다.",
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
        "Start a search at each cell that is not yet visited. The number of searches is the number of regions.",
        "아직 방문하지 않은 칸마다 탐색을 시작합니다. 탐색한 횟수가 영역의 개수입니다.",
      ],
    ),
    entry(
      "boj-2667",
      "7/1100111/1000101/0010111/0111000/0010011/1000010/1101110",
      ["Their sizes", "영역의 크기"],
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
        "Keep the largest size so far, starting from 0. Cells that touch only at a corner are not joined.",
        "0에서 시작해 가장 큰 크기를 갱신합니다. 대각선으로만 닿은 칸은 이어지지 않습니다.",
      ],
    ),
  ),
  chapter(
    ["A spreading hazard", "번지는 위험"],
    entry(
      "boj-4179",
      "7 9/#######.#/#...#F..#/#.#.###.#/#.#.J...#/#.#######/#.......#/#####.###",
      ["Fire", "불"],
      [
        "A first search finds when the fire reaches each cell. Here it cuts off the short way.",
        "불이 각 칸에 닿는 시간을 먼저 탐색합니다. 여기서는 불이 가까운 길을 막습니다.",
      ],
    ),
    entry(
      "boj-3055",
      "5 9/S.....X.*/.XX.X..../.X..XXXX./.X.XX...X/......X.D",
      ["Water", "물"],
      [
        "The walker must reach each cell before the water. The goal alone never floods.",
        "각 칸에 물보다 먼저 도착해야 합니다. 도착점만은 물에 잠기지 않습니다.",
      ],
    ),
    entry(
      "cses-1194",
      "7 9/###.#####/#M..#...#/###.#.#.#/#..A..#../#.#####.#/#...M#..#/#.#######",
      ["Monsters", "괴물"],
      [
        "A monster could go any way, so it spreads like fire. A tie loses, as at the top exit.",
        "괴물은 어디로든 갈 수 있으니 불처럼 퍼뜨립니다. 위쪽 출구처럼 동시에 도착해도 잡힙니다.",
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
        "A state is a cell and whether a wall was broken. A cell is visited twice, and here the later visit wins.",
        "상태는 칸과 벽을 부쉈는지 여부입니다. 같은 칸을 두 번 방문하며, 여기서는 늦은 쪽이 답이 됩니다.",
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
      ["Capping K", "K 줄이기"],
      [
        "A direct path breaks fewer walls than rows plus columns. Cap K there, and the states stay few.",
        "곧장 가면 부수는 벽은 행과 열의 합보다 적습니다. K를 그만큼으로 줄이면 상태도 줄어듭니다.",
      ],
    ),
    entry(
      "boj-1600",
      `1/8 5/${spaced("00100100/00100100/00000100/01100100/00100100")}`,
      ["Knight jumps", "나이트 점프"],
      [
        "The state counts the jumps made. Here the one jump must be saved for the last wall.",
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
        "The goal counts only once the lever is pulled. The path crosses it, then comes back.",
        "레버를 당긴 뒤에야 탈출할 수 있습니다. 경로가 도착점을 지나쳤다가 되돌아옵니다.",
      ],
    ),
    entry(
      "boj-1194",
      "5 9/a..#...#1/.#.#.#.#B/.#0A.#.../.###.###./...#.#b..",
      ["Keys and doors", "열쇠와 문"],
      [
        "The state holds the keys as a bitmask. With a new key, every cell can be visited again.",
        "가진 열쇠를 비트마스크로 상태에 넣습니다. 새 열쇠를 얻으면 모든 칸을 다시 방문할 수 있습니다.",
      ],
    ),
    entry(
      "leetcode-864",
      strings("@..#..b/.#.#.##/.#.A.../.####B#/..a#c.."),
      ["Every key", "모든 열쇠"],
      [
        "The goal is any state that holds every key. The search finds the best order by itself.",
        "열쇠를 모두 가진 상태가 목표입니다. 줍는 순서는 탐색이 알아서 찾습니다.",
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
        "Free moves go to the front of a deque, and the others to the back. It stays in order of cost.",
        "비용이 0인 이동은 덱의 앞에, 1인 이동은 뒤에 넣습니다. 그러면 덱이 비용 순서를 유지합니다.",
      ],
    ),
    entry(
      "movingai",
      "type octile/height 7/width 11/map/....@....../.......TT../.TT.@..TT../.TT.@....../....@@@@.@@/......T..../......T....",
      ["A*", "A*"],
      [
        "A diagonal costs √2, so the fewest moves need not be the shortest. A* takes the least cost plus estimate first.",
        "대각선 비용이 √2라서 이동 횟수만으로는 최단 거리를 알 수 없습니다. A*는 비용과 추정치의 합이 작은 칸부터 꺼냅니다.",
      ],
    ),
  ),
  chapter(
    ["Whole boards", "슬라이딩 퍼즐"],
    entry(
      "boj-1525",
      spaced("413/725/086"),
      ["The 8-puzzle", "8-퍼즐"],
      [
        "A state is a whole board, kept as one integer. A set of these replaces the visited marks.",
        "보드 전체가 상태이며 정수 하나로 저장합니다. 방문 배열 대신 집합을 씁니다.",
      ],
    ),
    entry(
      "leetcode-773",
      numbers("235/104"),
      ["Parity", "홀짝성"],
      [
        "Only 360 of the 720 boards can reach the goal. The parity of the inversions tells which.",
        "보드 720개 중 360개만 풀 수 있습니다. 순서가 뒤집힌 쌍의 홀짝으로 구별합니다.",
      ],
    ),
    entry(
      "tiles",
      "5 7 1 3/6 2 11 4/0 13 9 8/10 14 15 12",
      ["IDA*", "IDA*"],
      [
        "The 15-puzzle has too many states for a queue. IDA* keeps one path, and searches deeper each round.",
        "15-퍼즐은 상태가 너무 많아 큐에 담을 수 없습니다. IDA*는 경로 하나만 기억하며 점점 깊이 탐색합니다.",
      ],
    ),
  ),
];

export const EXAMPLES = {
  maze: [
    example(["First maze", "기본 미로"], "4 6/101111/101010/101011/111011"),
    example(
      ["Rooms and loops", "방과 갈림길"],
      "9 13/1111011111111/1111011000101/1111111110101/1001000110111/1101110111100/1101110100111/1111111101101/0100010111101/1111110110111",
    ),
    example(
      ["The long way round", "돌아가는 길"],
      "7 9/111111111/100000001/101111101/101000101/101110111/100010000/111011111",
    ),
    example(["Open field", "빈 들판"], `7 9${"/111111111".repeat(7)}`),
    example(["No path", "길이 없는 미로"], "5 8/11101111/10111001/11100110/10101101/11101011"),
  ],
  puzzle: [
    example(["Three moves", "3번 이동"], spaced("103/425/786")),
    example(["A leading zero", "0으로 시작하는 보드"], spaced("023/156/478")),
    example(["The hardest: 31 moves", "가장 어려운 31번 이동"], spaced("867/254/301")),
    example(["Unsolvable", "풀 수 없는 퍼즐"], spaced("123/456/870")),
    example(["The 15-puzzle", "15-퍼즐"], "6 4 12 15/2 1 3 8/5 7 0 13/11 10 9 14"),
  ],
};
