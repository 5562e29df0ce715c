// The interface's words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FIGURE_STRINGS } from "../../www/ui/strings/index.js";
import { WORKBENCH_STRINGS } from "../../www/ui/strings/workbench/index.js";

const TABLES = [FIGURE_STRINGS, WORKBENCH_STRINGS];

test("every string has both languages, with the same placeholders", () => {
  const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
  for (const [key, [en, ko]] of TABLES.flatMap(Object.entries)) {
    assert.deepEqual(placeholders(ko), placeholders(en), key);
    const hasNoWords = !/[a-z]/i.test(ko.replace(/\{.*?\}/g, ""));
    assert.ok(/[가-힣]/.test(en + ko) || en === ko || hasNoWords, key);
  }
});
