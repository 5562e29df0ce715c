// Blog posts full of boards, served as a real host would: gzipped, beside the script.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { initSync, read, writeLink } from "../../build/core.js";
import { monkeyWalk, openMaze, SAMPLE } from "../../tests/browser/inputs.js";

initSync({ module: readFileSync(new URL("../../build/core.wasm", import.meta.url)) });

/** @param {string} text @param {string} attributes */
const embed = (text, attributes = "") =>
  `<p>Some prose.</p><div><bfs-playground ${attributes}><pre>\n${text}\n</pre></bfs-playground></div>`;

/** @param {string} body @param {string} script */
const post = (body, script = "bfs-figure.js") =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width">
<script src="${script}" defer></script><body style="max-width:660px;margin:auto;padding:0 16px">${body}`;

const { scene: largestTraced } = read(openMaze(1448), {});

const POSTS = {
  fifty: post(embed(SAMPLE).repeat(50), "bfs-playground.js"),
  unseen: post(
    `<div style="height:200vh"></div>${embed(monkeyWalk(208), 'rules="boj-1600"').repeat(20)}`,
    "bfs-playground.js",
  ),
  large: post(embed("", `scene="${writeLink(largestTraced)}"`).repeat(20)),
};

/** Serves each post under its name, and `dist/` for the rest. */
export async function servePosts() {
  /** @type {Map<string, Buffer>} */
  const files = new Map(Object.entries(POSTS).map(([name, html]) => [`/${name}`, gzipSync(html)]));
  for (const name of ["index.html", "bfs-playground.js", "bfs-figure.js", "bfs-player.js"]) {
    files.set(`/${name}`, gzipSync(readFileSync(new URL(`../../dist/${name}`, import.meta.url))));
  }
  const server = createServer(({ url }, response) => {
    if (!files.has(url)) return response.writeHead(404).end();
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    response.end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close(),
    /** Adds the posts that are made of one snippet's figure. @param {string} figure */
    addFigure(figure) {
      const prose = `<p>${"Some prose, which a shift would move. ".repeat(12)}</p>`;
      const article = `<h1>A post</h1>${figure}${prose.repeat(6)}`;
      files.set("/figure", gzipSync(post(article)));
      files.set("/whole", gzipSync(post(article, "bfs-playground.js")));
      files.set("/far", gzipSync(post(`<div style="height:400vh"></div>${figure}`)));
    },
  };
}
