// Blog posts full of boards, served as a real host would: gzipped, beside the script.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { initSync, read, writeLink } from "../../build/core.js";
import {
  EASY_PUZZLE,
  HARDEST_PUZZLE,
  monkeyWalk,
  openMaze,
  SAMPLE,
  UNSOLVABLE_PUZZLE,
} from "../../tests/browser/inputs.js";

initSync({ module: readFileSync(new URL("../../build/core.wasm", import.meta.url)) });

/** @param {string} text @param {string} attributes */
const embed = (text, attributes = "") =>
  `<p>Some prose.</p><div><bfs-playground ${attributes}><pre>\n${text}\n</pre></bfs-playground></div>`;

/** @param {string} body */
const post = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<script src="bfs-playground.js" defer></script><body style="max-width:660px;margin:auto">${body}`;

const { scene: largestTraced } = read(openMaze(1448), {});

export const POSTS = {
  six: post(
    [
      embed(SAMPLE),
      embed(openMaze(5, 8), 'steps="0-15" autoplay loop'),
      embed(openMaze(5, 7), 'algorithm="dfs"'),
      embed(EASY_PUZZLE),
      embed(HARDEST_PUZZLE, "autoplay loop"),
      embed(UNSOLVABLE_PUZZLE),
    ].join(""),
  ),
  fifty: post(embed(SAMPLE).repeat(50)),
  unseen: post(
    `<div style="height:200vh"></div>${embed(monkeyWalk(208), 'rules="boj-1600"').repeat(20)}`,
  ),
  large: post(embed("", `scene="${writeLink(largestTraced)}"`).repeat(20)),
};

/** Serves each post under its name, and `dist/` for the rest. */
export async function servePosts() {
  /** @type {Map<string, Buffer>} */
  const files = new Map(Object.entries(POSTS).map(([name, html]) => [`/${name}`, gzipSync(html)]));
  for (const name of ["index.html", "bfs-playground.js"]) {
    files.set(`/${name}`, gzipSync(readFileSync(new URL(`../../dist/${name}`, import.meta.url))));
  }
  const server = createServer(({ url }, response) => {
    if (!files.has(url)) return response.writeHead(404).end();
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    response.end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
