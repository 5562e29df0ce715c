// Runs the JavaScript in the README and on the API page. `expression; // → value` is an assertion.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const PACKAGE = new URL("../../dist/index.js", import.meta.url);

for (const page of ["README.md", "docs/api.md"]) {
  test(`the examples in ${page} give what they say`, async () => {
    const blocks = [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)];
    assert.ok(blocks.length > 0);
    for (const [, block] of blocks) {
      assert.match(block, /\/\/ → /);
      const program = block
        .replace('"bfs-playground"', `"${PACKAGE}"; import { deepStrictEqual } from "node:assert"`)
        .replace(/^(.+); \/\/ → (.+)$/gm, "deepStrictEqual($1, $2);");
      await import(`data:text/javascript,${encodeURIComponent(program)}`);
    }
  });
}
