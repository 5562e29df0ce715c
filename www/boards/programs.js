// What every complete program on a grid begins with: its imports, and the four directions in order.

/** @typedef {{ python: string, java: string, cpp: string, headers: string[] }} Bodies `headers` are C++'s */

/** @param {string} order such as "UDLR" @param {Bodies} bodies */
export function programs(order, bodies) {
  /** @type {(less: string, more: string) => string} */
  const offsets = (less, more) =>
    [...order].map((it) => Number(it === more) - Number(it === less)).join(", ");
  const [dr, dc] = [offsets("U", "D"), offsets("L", "R")];
  return {
    python: `from collections import deque

DR = [${dr}]
DC = [${dc}]
${bodies.python}`,
    java: `import java.util.*;

public class Main {
  static final int[] DR = {${dr}};
  static final int[] DC = {${dc}};
${bodies.java}
}`,
    cpp: `${bodies.headers.map((name) => `#include <${name}>`).join("\n")}
using namespace std;

const int DR[] = {${dr}};
const int DC[] = {${dc}};
${bodies.cpp}`,
  };
}
