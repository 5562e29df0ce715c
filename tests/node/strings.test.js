// The interface's words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD } from "../../www/ui/strings/board.js";
import { CHECK } from "../../www/ui/strings/check.js";
import { CONTROLS } from "../../www/ui/strings/controls.js";
import { COUNTS } from "../../www/ui/strings/counts.js";
import { INPUT } from "../../www/ui/strings/input.js";
import { LINE } from "../../www/ui/strings/line.js";
import { SHARE } from "../../www/ui/strings/share.js";
import { STEPS } from "../../www/ui/strings/steps.js";
import { TERRAIN } from "../../www/ui/strings/terrain.js";

const TABLES = [BOARD, CHECK, CONTROLS, COUNTS, INPUT, LINE, SHARE, STEPS, TERRAIN];

test("every string has both languages, with the same placeholders", () => {
  const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();
  for (const [key, [en, ko]] of TABLES.flatMap(Object.entries)) {
    assert.deepEqual(placeholders(ko), placeholders(en), key);
    const hasNoWords = !/[a-z]/i.test(ko.replace(/\{.*?\}/g, ""));
    assert.ok(/[가-힣]/.test(en + ko) || en === ko || hasNoWords, key);
  }
});
