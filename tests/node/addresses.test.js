// The address that an author types into the Share dialog. Only its text is looked at.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addressesAt, isPrivate } from "../../www/workbench/share/address.js";

test("the playground's files are found, however its address is typed", () => {
  for (const typed of [
    "blog.example/bfs",
    " https://blog.example/bfs/ ",
    "https://blog.example/bfs/index.html?from=mail#v1.old",
    "https://blog.example/bfs/bfs-playground.js",
    "https://blog.example/bfs/bfs-playground.min.js",
  ]) {
    const { page, frame } = addressesAt(typed);
    assert.equal(page.href, "https://blog.example/bfs/index.html", typed);
    assert.equal(frame.href, "https://blog.example/bfs/embed.html", typed);
  }
  for (const typed of ["", "/bfs", "not an address", "javascript://a/%0Aalert(1)"])
    assert.deepEqual(addressesAt(typed), {}, typed);
});

test("an address that only one network can reach is known for one", () => {
  const near = `192.168.0.5 http://192.168.0.5:8000/bfs 10.1.2.3 172.16.0.1 172.31.9.9 100.64.0.1
    169.254.7.7 localhost:8000 my-laptop nas.local [::1] [fd12::1] [fe80::1]`;
  const far = "192.169.0.5 172.32.0.1 100.128.0.1 10.example.com local.example [2001:db8::1]";
  for (const typed of near.split(/\s+/)) assert.ok(isPrivate(addressesAt(typed).page), typed);
  for (const typed of far.split(" ")) assert.ok(!isPrivate(addressesAt(typed).page), typed);
});
