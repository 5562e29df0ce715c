// `--check`, `--check-command` and `--write-tests`, with real compilers and processes.
// Every program here that misbehaves also ends by itself within a minute.

import assert from "node:assert/strict";
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { readLink, write } from "../../build/core.js";
import { init, solve } from "../../www/entries/api.js";

await init();

/** As `cargo test` or `cargo build` left it. */
const COMMAND = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/bfs-playground");

const folder = mkdtempSync(join(tmpdir(), "bfs-learner-"));
after(() => rmSync(folder, { recursive: true }));
const read = (file) => readFileSync(join(folder, file), "utf8");

const needs = (tool) => ({
  skip: spawnSync(tool, ["--version"]).status !== 0 && !process.env.CI && `no ${tool}`,
});
const needsShell = { skip: process.platform === "win32" && "no sh" };

const run = (flags, env) => spawnSync(COMMAND, flags, { cwd: folder, encoding: "utf8", env });

function check(rules, file, source, ...flags) {
  writeFileSync(join(folder, file), source);
  return run(["--rules", rules, "--check", file, ...flags]);
}

const checkCommand = (command, ...flags) =>
  run(["--rules", "boj-1697", "--check-command", command, ...flags]);

function failureOf({ status, stdout, stderr }) {
  assert.equal(status, 4, stdout + stderr);
  return JSON.parse(stdout);
}

function assertCrash({ status, stdout, stderr }, message, line) {
  assert.equal(status, 4, stdout + stderr);
  assert.match(stdout, /^Crashed/);
  assert.ok(stdout.includes(`Error:\n${message}`), stdout);
  if (line) assert.ok(stdout.includes(`On line ${line}:`), stdout);
}

/** A process that has ended may stay listed until its new parent collects it. */
function isRunning(pid) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}

/** Only the first test hangs, however often it is tried, which keeps the shrinking short. */
const HANG = `cat > now; [ -f first ] || cp now first
  if cmp -s now first; then sleep 50 & echo $! >> hung; wait; fi`;
/** It sits out several time limits, so it runs beside the other tests, and the last one judges it. */
const hanging = new Promise((done) => {
  const flags = ["--rules", "boj-1697", "--check-command", HANG, "--json"];
  execFile(COMMAND, flags, { cwd: folder }, (error, stdout, stderr) =>
    done({ status: error?.code ?? 0, stdout, stderr }),
  );
});

test("the documented check prints what the page says, and that is true", needs("python3"), () => {
  const page = readFileSync(new URL("../../docs/command-line.md", import.meta.url), "utf8");
  const [, source] = page.match(/```python\n(.*?)```/s);
  const [, rules, file, printed] = page.match(
    /\$ bfs-playground --rules (\S+) --check (\S+)\n(.*?)```/s,
  );
  const { stdout, stderr } = check(rules, file, source);
  assert.equal(stderr + stdout, printed);

  const result = failureOf(check(rules, file, source, "--json"));
  const { verdict, input, expected, got, link } = result;
  assert.deepEqual(Object.keys(result), ["verdict", "tests", "input", "expected", "got", "link"]);
  assert.equal(verdict, "wrong");
  assert.equal(solve(input, { rules }).output, expected.trim());
  const alone = spawnSync("python3", [file], { cwd: folder, input, encoding: "utf8" });
  assert.equal(alone.stdout.trim(), got.trim());
  assert.equal(write(readLink(link).cases), input.trim());
});

test("a search from one source after another is named as the cause", needs("python3"), () => {
  const source = `cols, rows = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(rows)]
for source in [(r, c) for r in range(rows) for c in range(cols) if box[r][c] == 1]:
    queue = [source]
    for r, c in queue:
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < rows and 0 <= x < cols and box[y][x] == 0:
                box[y][x] = box[r][c] + 1
                queue.append((y, x))
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
`;
  assert.match(check("boj-7576", "in-turn.py", source).stdout, /one source at a time/);
});

test("a right program passes, with a judge's macro and deep stack", needs("gcc"), () => {
  const source = `#include <stdio.h>
    char map[1002][1002];
    void fill(int r, int c) {
      if (map[r][c] != '.') return;
      map[r][c] = '#';
      fill(r, c + 1); fill(r, c - 1); fill(r + 1, c); fill(r - 1, c);
    }
    int main(void) {
    #ifndef ONLINE_JUDGE
      freopen("input.txt", "r", stdin);
    #endif
      int n, m, rooms = 0;
      scanf("%d %d", &n, &m);
      for (int r = 1; r <= n; r++) scanf("%s", map[r] + 1);
      for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) if (map[r][c] == '.') rooms++, fill(r, c);
      printf("%d\\n", rooms);
    }`;
  const { status, stdout } = check("cses-1192", "rooms.c", source);
  assert.match(stdout, /^Passed \d{3,} tests\.\nThat is no proof/);
  assert.equal(status, 0);
});

test("JavaScript reads its input in any usual way, under any package.json", () => {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const source of [
    'console.log("<" + require("fs").readFileSync("/dev/stdin")); return;',
    'console.log("<" + require("fs").readFileSync("./dev/stdin"))',
    'import fs from "fs"; console.log("<" + fs.readFileSync(0, "utf8"))',
    `require("readline").createInterface({ input: process.stdin })
       .on("line", (line) => { console.log("<" + line); process.exit(); })`,
  ]) {
    const { input, got } = failureOf(check("boj-1697", "echo.js", source, "--json"));
    assert.equal(got.trim(), `<${input.trim()}`, source);
  }
});

test("a function's answer is what it returns, whatever it prints", needs("python3"), () => {
  const method = `class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        print("here")
        return deque([heapq.nsmallest(1, [inf, 1000 * len(grid) + k])]).pop()[0]`;
  const plain = `var shortestPath = function (grid, k) {
    console.log("here");
    return new Queue([1000 * grid.length + k]).dequeue();
  };`;
  for (const [file, source] of Object.entries({ "k.py": method, "k.js": plain })) {
    const { input, got } = failureOf(check("leetcode-1293", file, source, "--json"));
    const [, grid, k] = input.match(/grid = (.*), k = (\d+)/s);
    assert.equal(Number(got), 1000 * JSON.parse(grid).length + Number(k), file);
  }
});

test("a whole program can stand in for a function", needs("python3"), () => {
  for (const [file, source] of Object.entries({
    "whole.py": 'print("<" + input())',
    "whole.js": 'console.log("<" + require("fs").readFileSync(0))',
  })) {
    const { input, got } = failureOf(check("leetcode-994", file, source, "--json"));
    assert.equal(got.trim(), `<${input.trim()}`, file);
  }
});

for (const [tool, rules, file, source, message, line] of [
  ["python3", "boj-1697", "queue.py", "import queue\n\n[][0]", "IndexError: list index", 3],
  ["python3", "programmers-1844", "f.py", "def solution(maps):\n  deque()", "NameError", 2],
  ["node", "boj-1697", "a.js", "\nnull.x", "TypeError", 2],
  ["node", "programmers-1844", "f.js", "function solution(m) {\n  m.x.y\n}", "TypeError", 2],
  ["g++", "boj-1697", "a.cpp", "int *p;\nint main() {\n  *p = 1;\n}", "Segmentation fault", 3],
  [
    "javac",
    "boj-1697",
    "1697.java",
    `\uFEFFpackage week1.bfs; // 숨바꼭질
     public class Other {
       public static void main(String[] args) { args[0] = ""; }
     }`,
    "java.lang.ArrayIndexOutOfBoundsException",
    3,
  ],
]) {
  test(`a crash of ${file} shows its own message and line`, needs(tool), () => {
    assertCrash(check(rules, file, source), message, line);
  });
}

test("a program that cannot be compiled or started has status 2", needs("python3"), () => {
  const java = "class Solution { public int solution(int[][] maps) { return 0; } }";
  for (const [{ status, stdout, stderr }, message] of [
    [check("boj-1697", "typo.py", "\nif True print(1)"), /File "typo\.py", line 2.*SyntaxError/s],
    [check("boj-1697", "typo.js", "let a = ;"), /typo\.js:1.*SyntaxError/s],
    [check("boj-1697", "a.rb", ""), /--check-command/],
    [check("programmers-1844", "Solution.java", java), /Python and JavaScript only/],
    [check("tiles", "a.py", ""), /no judge's problem/],
    [run(["--rules", "boj-1697", "--check", "a.py"], { PATH: folder }), /cannot find py/],
    [run(["--rules", "boj-1697", "--check", "absent.py"]), /cannot read absent\.py/],
    [run(["--check", "a.py"]), /--rules/],
    [checkCommand("./absent"), /cannot be started/],
  ]) {
    assert.deepEqual([status, stdout], [2, ""], stderr);
    assert.match(stderr, message);
  }
});

test("children that a command leaves behind are stopped, and not waited for", needsShell, () => {
  const command = "(sleep 50; touch survived) & echo $! >> left; echo never read";
  assert.equal(failureOf(checkCommand(command, "--json")).got.trim(), "never read");
  assert.deepEqual(read("left").trim().split("\n").filter(isRunning), []);
  assert.ok(!existsSync(join(folder, "survived")));
});

test("a flood on either stream is stopped", needsShell, () => {
  const flood = "yes | head -c 100000000";
  const { stdout } = checkCommand(`${flood}; sleep 50`);
  assert.match(stdout, /^Wrong answer.*far too much output.*abridged/s);
  assert.ok(stdout.length < 2000);
  assertCrash(checkCommand(`${flood} >&2; sleep 50`), "Stopped: it floods standard error");
});

test("a child that eats memory is stopped", needsShell, () => {
  // Each of the 32 processes counts the same 80 MB, which is far quicker than filling 2 GiB.
  const forks = "[os.fork() for _ in range(5)]";
  const eat = `python3 -c 'import os, time; kept = b"x" * 80_000_000; ${forks}; time.sleep(50)'`;
  // Only once, since shrinking would repeat it.
  assertCrash(checkCommand(`[ -f ate ] || { touch ate; ${eat} & wait; }`), "Out of memory");
});

test("Ctrl+C stops the program, and leaves no temporary files", needsShell, async () => {
  const temporary = mkdtempSync(join(folder, "temporary-"));
  const command = "sleep 50 & echo $! > starting; mv starting started; wait";
  const child = spawn(COMMAND, ["--rules", "boj-1697", "--check-command", command], {
    cwd: folder,
    env: { ...process.env, TMPDIR: temporary },
  });
  const exit = once(child, "exit");
  while (!existsSync(join(folder, "started")) && child.exitCode === null) await sleep(10);
  assert.equal(readdirSync(temporary).length, 1);
  child.kill("SIGINT");
  assert.deepEqual(await exit, [130, null]);
  assert.ok(!isRunning(read("started").trim()));
  assert.deepEqual(readdirSync(temporary), []);
});

test("--write-tests writes pairs of an input and its right output", () => {
  const { status, stdout } = run(["--rules", "boj-1012", "--write-tests", "new/tests"]);
  const inputs = readdirSync(join(folder, "new/tests")).filter((file) => file.endsWith(".in"));
  assert.deepEqual(
    [status, stdout],
    [0, `Wrote ${inputs.length} tests of boj-1012 to new/tests\n`],
  );
  assert.ok(inputs.length >= 10);
  for (const file of inputs) {
    const { output } = solve(read(`new/tests/${file}`), { rules: "boj-1012" });
    assert.equal(read(`new/tests/${file.replace(/in$/, "out")}`), `${output}\n`);
  }
});

test("a command that never ends is stopped, with its children", needsShell, async () => {
  assert.equal(failureOf(await hanging).verdict, "slow");
  assert.deepEqual(read("hung").trim().split("\n").filter(isRunning), []);
});
