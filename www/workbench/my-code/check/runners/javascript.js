// The JavaScript runner.

import * as harness from "../../../../../src/learner/harness/function.js";
import { EXIT, nodeGlobals } from "./node.js";

/** @import { Ending, Request } from "./runner.js" */

/** LeetCode gives these to every program. */
const JUDGES_LIBRARIES = /\b(_|Deque|Stack|(Min|Max)?PriorityQueue)(?= is not defined)/;
const IMPORT = /^[ \t]*import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s+(["'][^"']+["'])/gm;
const OWN_GLOBALS = new Set(Object.keys(globalThis));

// biome-ignore lint/security/noGlobalEval: running the learner's code is this file's job
const evaluate = globalThis.eval;
const { port1, port2 } = new MessageChannel();

/** Waits for the program's promises, without the 4 ms that a nested timer takes. */
function settle() {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

/**
 * The source as a function of its globals. It starts on the first line, to keep its line numbers,
 * and has a function of its own, so that it may declare those names itself.
 * @param {string} source @param {string[]} names
 */
const wrap = (source, names) =>
  `(${names}) => async function () {${source}\n}\n//# sourceURL=solution.js`;

/** Only an error that is not caught tells its line. @param {string} text @returns {Promise<number>} */
function lineOfSyntaxError(text) {
  return new Promise((resolve) => {
    const listen = (/** @type {ErrorEvent} */ event) => {
      event.preventDefault();
      resolve(event.lineno);
    };
    addEventListener("error", listen, { once: true });
    setTimeout(() => evaluate(text));
  });
}

/** @param {unknown} thrown @returns {Ending} */
function failure(thrown) {
  const message = String(thrown);
  const { stack = "", missing } = Object(thrown);
  const name = missing ?? JUDGES_LIBRARIES.exec(message)?.[0];
  if (name) return { kind: "unsupported", name };
  const line = Number(/solution\.js:(\d+)/.exec(stack)?.[1]) || undefined;
  const isExhausted = /call stack|too much recursion|allocation failed|out of memory/i.test(
    message,
  );
  return { kind: isExhausted ? "exhausted" : "crashed", message, line };
}

/** @param {Request} request @returns {Promise<Ending>} */
async function run({ source: given, functionName, input, arguments: json = "[]", maxOutput }) {
  const began = performance.now();
  const source = given.replace(/^#!.*/, "").replace(IMPORT, "const $1 = require($2)");
  const isFunction = functionName !== undefined && harness.defines(source, functionName);
  /** @type {(() => unknown)[]} */
  const tasks = [];
  /** @type {Ending | undefined} */
  let failed;
  let hasExited = false;
  let output = "";

  /** @param {unknown} thrown */
  const stop = (thrown) => {
    if (!hasExited && thrown !== EXIT) failed = failure(thrown);
    hasExited = true;
  };
  const globals = nodeGlobals(input, {
    later: (task) => tasks.push(task),
    write(text) {
      if (!hasExited && !isFunction) output += text;
      if (output.length <= maxOutput) return;
      failed = { kind: "flooded", output };
      hasExited = true;
      throw EXIT;
    },
    exit(status) {
      stop(status ? `process.exit(${status})` : EXIT);
      throw EXIT;
    },
  });
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    stop(event.reason);
  };

  const wrapped = wrap(source, Object.keys(globals));
  try {
    const main = evaluate(wrapped)(...Object.values(globals));
    tasks.unshift(() => {
      if (isFunction) output = harness.load(source, functionName, globals)(json);
      else main().catch(stop);
    });
  } catch (error) {
    return { kind: "invalid", message: String(error), line: await lineOfSyntaxError(wrapped) };
  }

  let hasSaidExit = false;
  while (tasks.length && !hasExited) {
    try {
      tasks.shift()?.();
    } catch (thrown) {
      stop(thrown);
    }
    await settle();
    if (tasks.length || hasSaidExit) continue;
    hasSaidExit = true;
    tasks.push(() => globals.process.emit("exit"));
  }
  // A crash inside an async function is reported a moment later.
  if (!output && !hasExited) await new Promise((resolve) => setTimeout(resolve, 10));
  return failed ?? { kind: "finished", output, ms: performance.now() - began };
}

/** @param {Request} request */
export async function runJavaScript(request) {
  const ending = await run(request);
  // A variable that was never declared is a global, and must not reach the next run.
  for (const name of Object.keys(globalThis))
    if (!OWN_GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
  return { ending };
}
