// Calls the methods of interpreter.py, in one process.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export function startPython() {
  const script = fileURLToPath(new URL("interpreter.py", import.meta.url));
  const child = spawn("python3", ["-B", script], { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    /** @param {string} method @param {...unknown} values */
    async call(method, ...values) {
      child.stdin.write(`${JSON.stringify([method, ...values])}\n`);
      const { value, done } = await replies.next();
      if (done) throw new Error(`Python ended during ${method}`);
      return JSON.parse(value);
    },
    end: () => child.stdin.end(),
  };
}
