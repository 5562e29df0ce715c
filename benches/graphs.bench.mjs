// The command against plain C++ with scanf at -O2, on two judges' largest graphs.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { printTable, race, verdict } from "./measure.mjs";

const COMMAND = fileURLToPath(new URL("../target/release/bfs-playground", import.meta.url));
const SOURCE = fileURLToPath(new URL("graphs/plain.cpp", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "bfs-graphs-"));
const [peer, input, report] = ["plain", "input.txt", "memory.txt"].map((it) => join(folder, it));
execFileSync("g++", ["-O2", "-o", peer, SOURCE]);

/** @param {number} nodes @param {number} count */
function randomEdges(nodes, count) {
  let seed = 1;
  const node = () => {
    seed = (seed * 48271) % 2147483647;
    return 1 + (seed % nodes);
  };
  return Array.from({ length: count }, () => `${node()} ${node()}`).join("\n");
}

/** @param {string[]} command */
const run = ([program, ...rest]) =>
  execFileSync(program, rest, { encoding: "utf8", maxBuffer: Infinity });

/** The peak, in MB, as Python hears it from the system. @param {string[]} command */
function memory(command) {
  const script = `import resource, subprocess, sys
subprocess.run(sys.argv[2:])
open(sys.argv[1], "w").write(str(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))`;
  run(["python3", "-c", script, report, ...command]);
  return `${(Number(readFileSync(report, "utf8")) / 1024).toFixed(0)} MB`;
}

const rows = [
  ["boj-18352", 300_000, 1_000_000, " 9 1"],
  ["boj-18352", 150_000, 500_000, " 9 1"],
  ["cses-1667", 100_000, 200_000, ""],
].map(([rules, nodes, edges, rest]) => {
  writeFileSync(input, `${nodes} ${edges}${rest}\n${randomEdges(nodes, edges)}\n`);
  const [ours, theirs] = [
    [COMMAND, "--rules", rules, input],
    [peer, rules, input],
  ];
  if (run(ours) !== run(theirs)) throw new Error(`the outputs for ${rules} differ`);
  const times = race({ ours: () => run(ours), theirs: () => run(theirs) }, 7);
  const ratio = times.ours / times.theirs;
  const shown = [times.ours, times.theirs].map((it) => `${it.toFixed(0)} ms`);
  return [
    `\`${rules}\``,
    edges,
    ...shown,
    `${ratio.toFixed(2)}×`,
    memory(ours),
    memory(theirs),
    verdict(ratio <= 1),
  ];
});
rmSync(folder, { recursive: true });
printTable(
  "Random graphs, from the start of the process to its exit",
  ["Rules", "Edges", "Ours", "C++", "Ratio", "Our memory", "Its memory", "No slower"],
  rows,
);
