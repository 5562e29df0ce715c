// The chapters on regions.

import { chapter, characters, entry, numbers, spaced } from "../../../course.js";

export const REGIONS = [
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
      "leetcode-200",
      characters("1100010/1001110/0010000/1010011/1000110"),
      ["Islands", "섬 세기"],
      [
        'Land that touches only at a corner is two islands. The cells are the strings "1" and "0", not numbers.',
        '꼭짓점만 닿은 땅은 서로 다른 섬입니다. 칸의 값은 수가 아니라 문자열 "1"과 "0"입니다.',
      ],
    ),
    entry(
      "boj-4963",
      `6 4/${spaced("100011/010001/001000/100011")}/3 3/${spaced("101/010/101")}/2 1/0 0/0 0`,
      ["Corners count", "대각선도 연결"],
      [
        "Here land that touches at a corner is one island. The width comes first, and two zeros end the input.",
        "여기서는 대각선으로 닿은 땅도 같은 섬입니다. 너비가 먼저 주어지고, 0 두 개가 나오면 입력이 끝납니다.",
      ],
    ),
    entry(
      "boj-1012",
      "2/7 5 12/0 0/1 0/5 0/1 1/4 1/5 1/3 2/0 3/3 3/6 3/0 4/6 4/4 3 4/0 0/1 1/2 1/3 2",
      ["A board from a list", "좌표로 주어진 판"],
      [
        "Mark the listed cells on an empty board, and count the regions. Each line gives the column first.",
        "빈 판에 주어진 좌표를 표시한 뒤 영역을 셉니다. 좌표는 열이 먼저 주어집니다.",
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
    entry(
      "leetcode-695",
      numbers("0110001/0100111/0000101/1101100/1000001"),
      ["The largest island", "가장 넓은 섬"],
      [
        "Mark a cell when it is queued, not when it is taken. Otherwise it may be counted twice.",
        "칸은 꺼낼 때가 아니라 넣을 때 방문 처리합니다. 그러지 않으면 같은 칸을 두 번 셀 수 있습니다.",
      ],
    ),
    entry(
      "boj-1743",
      "4 6 9/1 2/1 5/2 2/2 4/2 5/3 4/3 5/4 1/4 6",
      ["A list that counts from 1", "1부터 세는 좌표"],
      [
        "The list gives the row first, and counts from 1. Take 1 off each number, or make the board one larger.",
        "좌표는 행이 먼저이고 1부터 셉니다. 1씩 빼거나 판을 한 칸 크게 만들어야 합니다.",
      ],
    ),
    entry(
      "boj-2583",
      "6 8 4/3 2 4 6/0 2 3 3/4 2 6 3/5 0 6 2",
      ["Rectangles", "직사각형"],
      [
        "A rectangle is given by its corners, not by its cells. It covers from x1 up to x2, but not x2 itself.",
        "직사각형은 칸이 아니라 꼭짓점의 좌표로 주어집니다. x1부터 x2 바로 앞 칸까지 덮습니다.",
      ],
    ),
  ),
  chapter(
    ["Several searches", "여러 번 탐색하기"],
    entry(
      "boj-10026",
      "6/RRGGBB/RGGBBB/RRBBGG/BBBRRG/GGBRGG/GRBBBB",
      ["Regions of one colour", "색이 같은 영역"],
      [
        "A move is allowed only onto the same colour. Turn green into red, clear the marks, and count again.",
        "색이 같은 칸으로만 이동합니다. 초록을 빨강으로 바꾸고 방문 배열을 비운 뒤 다시 셉니다.",
      ],
    ),
    entry(
      "boj-2468",
      `5/${spaced("53416/24235/61523/32146/45362")}`,
      ["Every level of water", "모든 물 높이"],
      [
        "Count the regions once for each level of water. Begin at 0, since it may not rain at all.",
        "물 높이마다 영역의 개수를 셉니다. 비가 오지 않을 수도 있으니 0부터 시작합니다.",
      ],
    ),
    entry(
      "leetcode-934",
      numbers("110000/100000/110000/000001/000011/000111"),
      ["A bridge", "다리 놓기"],
      [
        "A first search tells the two islands apart. A second spreads from the land over the sea.",
        "첫 번째 탐색으로 두 섬을 구분합니다. 두 번째 탐색은 땅에서 바다로 퍼져 나갑니다.",
      ],
    ),
    entry(
      "boj-2146",
      `8/${spaced("11000011/11000001/10000000/00000000/00000000/00000110/10000110/11000000")}`,
      ["The shortest of many bridges", "가장 짧은 다리"],
      [
        "One search from all the islands does the work of one from each. A bridge lies where two waves touch.",
        "섬마다 탐색하지 않고 모든 섬에서 한 번에 탐색합니다. 두 물결이 맞닿는 곳이 다리가 됩니다.",
      ],
    ),
  ),
];
