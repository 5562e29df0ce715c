// A course through every rule set of mazes, and a few boards to start from.

import { example } from "../../course.js";
import { COSTS } from "./course/costs.js";
import { DISTANCES } from "./course/distances.js";
import { OBSTACLES } from "./course/obstacles.js";
import { REGIONS } from "./course/regions.js";

export const COURSE = [...DISTANCES, ...REGIONS, ...OBSTACLES, ...COSTS];

export const EXAMPLES = [
  example(
    ["A wide maze", "넓은 미로"],
    "9 13/1111111011111/1111111011111/1111111011111/1100000010111/1111111010111/1111111110111/1000101111111/1111101111111/1111101111111",
  ),
  example(["The plain maze", "기본 미로"], "4 6/101111/101010/101011/111011"),
  example(
    ["Many paths", "여러 경로"],
    "9 13/1111011111111/1111011000101/1111111110101/1001000110111/1101110111100/1101110100111/1111111101101/0100010111101/1111110110111",
  ),
  example(["No walls", "벽이 없을 때"], `7 9${"/111111111".repeat(7)}`),
  example(["No path", "길이 없을 때"], "5 8/11101111/10111001/11100110/10101101/11101011"),
  example(
    ["Thin walls", "선으로 그린 벽"],
    "+-+-+-+-+-+-+/|S  |       |/+-+ + +-+-+ +/|   |     | |/+ +-+-+ + + +/|       | | |/+ +-+ +-+ +-+/|   |      E|/+-+-+-+-+-+-+",
  ),
];
