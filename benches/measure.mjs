// Timing and reporting, shared by the benchmarks.

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * The median milliseconds of each contender. They take turns, so that drift hits all alike.
 * @template {string} Name
 * @param {Record<Name, () => unknown>} contenders
 * @returns {Record<Name, number>}
 */
export function race(contenders, rounds = 15) {
  const entries = Object.entries(contenders).map(([name, work]) => ({ name, work, times: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entries) {
      const began = performance.now();
      work();
      times.push(performance.now() - began);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

/** @param {boolean} isMet */
export function verdict(isMet) {
  return isMet ? "met" : "MISSED";
}

/** @param {string} title @param {string[]} header @param {(string | number)[][]} rows */
export function printTable(title, header, rows) {
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}
