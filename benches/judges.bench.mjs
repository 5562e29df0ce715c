// The command, built for release, on each judge's largest inputs: start-up, reading and printing included.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LARGEST } from "./judges/largest.mjs";
import { printTable, race, verdict } from "./measure.mjs";

const COMMAND = fileURLToPath(new URL("../target/release/bfs-playground", import.meta.url));
const TARGET_MS = 100;
const ROUNDS = Number(process.env.ROUNDS ?? 5);

const folder = mkdtempSync(join(tmpdir(), "bfs-judges-"));
const [input, smallest] = ["input.txt", "smallest.txt"].map((name) => join(folder, name));
writeFileSync(smallest, "1 1\n1\n");

/** @param {string} rules @param {string} file */
function run(rules, file) {
  const options = { encoding: "utf8", maxBuffer: Infinity };
  const { error, status, stderr } = spawnSync(COMMAND, ["--rules", rules, file], options);
  if (status !== 0) throw error ?? new Error(stderr.trim());
}

/** The time of a problem's slowest input, and of a one-cell maze beside it. @param {string} rules */
function slowest(rules) {
  const results = LARGEST[rules]().map(([name, text]) => {
    writeFileSync(input, text);
    const work = { time: () => run(rules, input), startUp: () => run("boj-2178", smallest) };
    return { name, ...race(work, ROUNDS) };
  });
  return results.toSorted((a, b) => b.time - a.time)[0];
}

const rows = Object.keys(LARGEST).map((rules) => {
  try {
    const { name, time, startUp } = slowest(rules);
    const figures = [`${time.toFixed(1)} ms`, `${(time / startUp).toFixed(1)}×`];
    return [`\`${rules}\``, name, ...figures, verdict(time < TARGET_MS)];
  } catch (error) {
    process.exitCode = 1;
    return [`\`${rules}\``, error.message.split("\n")[0], "", "", "FAILED"];
  }
});
rmSync(folder, { recursive: true });
printTable(
  `${rows.length} judges' problems at their largest, a case at a time`,
  ["Rules", "Slowest input", "Time", "Against start-up", `Under ${TARGET_MS} ms`],
  rows,
);
