// A course through every rule set of puzzles, and a few boards to start from.

import { chapter, entry, example, numbers, spaced } from "../../course.js";

export const COURSE = [
  chapter(
    ["Sliding puzzles", "슬라이딩 퍼즐"],
    entry(
      "boj-1525",
      spaced("413/725/086"),
      ["The 8-puzzle", "8-퍼즐"],
      [
        "The state is the whole board, as one integer. A set holds the visited boards.",
        "보드 전체가 상태이며 정수 하나로 저장합니다. 방문 배열 대신 집합을 씁니다.",
      ],
    ),
    entry(
      "leetcode-773",
      numbers("235/104"),
      ["Parity", "홀짝성"],
      [
        "Only 360 of the 720 boards can reach the goal. Count the inversions to tell which.",
        "보드 720개 중 360개만 풀 수 있습니다. 순서가 바뀐 쌍의 개수로 알 수 있습니다.",
      ],
    ),
    entry(
      "tiles",
      "5 7 1 3/6 2 11 4/0 13 9 8/10 14 15 12",
      ["IDA*", "IDA*"],
      [
        "The 15-puzzle has too many states for a queue. IDA* keeps one path, and goes deeper each round.",
        "15-퍼즐은 상태가 너무 많아 큐에 넣을 수 없습니다. IDA*는 경로 하나만 저장하며 더 깊이 탐색합니다.",
      ],
    ),
  ),
];

export const EXAMPLES = [
  example(["3 moves", "3번 이동"], spaced("103/425/786")),
  example(["31 moves", "31번 이동"], spaced("867/254/301")),
  example(["Unsolvable", "풀 수 없는 퍼즐"], spaced("123/456/870")),
  example(["The 15-puzzle", "15-퍼즐"], "6 4 12 15/2 1 3 8/5 7 0 13/11 10 9 14"),
];
