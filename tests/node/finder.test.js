// The picker's search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue } from "../../build/core.js";
import { COURSE } from "../../www/boards/editors.js";
import { favouriteFirst, finder } from "../../www/workbench/input/finder.js";
import { ENTRIES } from "./searches.js";

const found = (query) => ENTRIES.filter(finder(query)).map(({ rules }) => rules);

test("a problem is found however it is typed", () => {
  for (const [queries, ids] of [
    [
      ["토마토", "tomato", "TOMATOES", "토마ㅌ"],
      ["boj-7576", "boj-7569"],
    ],
    [["BOJ2206", "boj-2206", "２２０６", "https://www.acmicpc.net/problem/2206"], ["boj-2206"]],
    [["#2178", "미로탐색", "baekjoon no. 2178"], ["boj-2178"]],
    [["백준 7576번", "백준7576번 토마토", "7576번 문제"], ["boj-7576"]],
    [["벽부수고이동하기 2 14442"], ["boj-14442"]],
    [["LC 994", "https://leetcode.com/problems/rotting-oranges/description/"], ["leetcode-994"]],
    [["https://school.programmers.co.kr/learn/courses/30/lessons/1844"], ["programmers-1844"]],
    [["幅優先", "abc007 c", "ABC007_C"], ["atcoder-abc007-c"]],
    [["99999", "백준 994"], []],
  ]) {
    for (const query of queries) assert.deepEqual(found(query), ids, query);
  }
});

test("every rule set is found by its id and by each of its titles", () => {
  for (const { id, title } of catalogue())
    for (const query of [id, title.en, title.ko]) assert.ok(found(query).includes(id), query);
});

test("in Korean, a number that two judges have finds BOJ's problem first", () => {
  for (const query of ["1194", "1926번"]) {
    const entries = favouriteFirst(COURSE, query, "ko").flatMap((it) => it.entries);
    assert.equal(entries.find(finder(query)).rules, `boj-${Number.parseInt(query, 10)}`);
  }
});
