// Snippets through the engines that blogs are built with, and the script through a bundler.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { evaluate } from "@mdx-js/mdx";
import { build } from "esbuild";
import { Liquid } from "liquidjs";
import MarkdownIt from "markdown-it";
import * as runtime from "react/jsx-runtime";
import { renderToStaticMarkup } from "react-dom/server";
import { boardIn, embed, expect, expectToWork, linesOf, share, test } from "./blog.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const markdown = new MarkdownIt({ html: true, linkify: true, typographer: true });

const ENGINES = {
  Markdown: (source) => markdown.render(source),
  "Liquid and then Markdown, as in Jekyll": async (source) =>
    markdown.render(await new Liquid().parseAndRender(source)),
  MDX: async (source) =>
    renderToStaticMarkup(runtime.jsx((await evaluate(source, runtime)).default, {})),
};

/** Inputs that are also Liquid, MDX or Markdown, with their answers. */
const INPUTS = [
  ["{{1,0,1},{1,1,1}}", 4],
  ["// {% if %} {{ a < b }} `x` *y* _z_ [l](m) <b> \\* &amp;\n\n    maps = [[1,1],[0,1]]", 3],
  ["4 5\n#####\n#A..#\n#..B#\n#####", 3],
];

test("the script, the frame and the Markdown survive each engine", async ({
  board,
  blog,
  page,
}) => {
  test.slow();
  const snippets = [];
  for (const [text, answer] of INPUTS) {
    await board.element.evaluate((element, input) => Object.assign(element, { input }) && 0, text);
    expect((await board.result()).answer).toBe(answer);
    const dialog = await share(board);
    await dialog.press("Script");
    await dialog.dialog.getByRole("checkbox", { name: "Loop" }).check();
    for (const form of ["Script", "iframe", "Picture"]) snippets.push(await dialog.snippet(form));
    await dialog.press("Close");
  }
  const source = `# A post\n\n${snippets.join("\n\nSome *prose*.\n\n")}\n`;

  await page.route("**/bfs-playground.gif", (route) => route.fulfill({ body: "" }));
  for (const [name, render] of Object.entries(ENGINES)) {
    await page.goto(blog.publish(await render(source)).url);
    await expect(page.locator("em"), name).toHaveCount(snippets.length - 1);
    for (const [index, [text, answer]] of INPUTS.entries()) {
      const scripted = boardIn(page, index);
      await page.locator("iframe").nth(index).scrollIntoViewIfNeeded();
      const framed = boardIn(page.locator("iframe").nth(index).contentFrame());
      for (const figure of [scripted, framed]) {
        expect((await figure.result()).answer, name).toBe(answer);
        await expect(figure.element).toHaveAttribute("loop");
      }
      expect(await scripted.element.locator("> pre").evaluate(linesOf), name).toBe(text);
      const link = await page.locator("a:has(img)").nth(index).getAttribute("href");
      expect(new URL(link).hash, name).toBe(await scripted.element.getAttribute("scene"));
    }
  }
});

test("a script that is hosted alone shares itself, and warns of all else", async ({
  blog,
  page,
}) => {
  cpSync(join(ROOT, "dist/bfs-playground.js"), join(blog.folder, "upload-7.js"));
  await page.goto(
    blog.publish(`<script src="upload-7.js"></script>${embed('controls="full"')}`).url,
  );
  const dialog = await share(boardIn(page));
  for (const form of ["Link", "iframe", "Picture"]) {
    await dialog.snippet(form);
    await expect(dialog.warning).toContainText("This may not open");
  }
  const snippet = await dialog.snippet("Script");
  await expect(dialog.warning).not.toContainText("This may not open");
  await dialog.address.fill("blog.example/bfs");
  await dialog.press("Link");
  await expect(dialog.warning).toBeHidden();

  await page.goto(blog.publish(snippet).url);
  await expectToWork(boardIn(page));
});

for (const [format, minify, tag] of [
  ["esm", true, '<script type="module" src="site.js"></script>'],
  ["iife", false, '<script src="site.js"></script>'],
]) {
  test(`bundled for es2020 as ${format}, it works, asks for an address and offers no file`, async ({
    blog,
    page,
  }) => {
    await build({
      stdin: { contents: 'import "bfs-playground/element";', resolveDir: ROOT },
      outfile: join(blog.folder, "site.js"),
      bundle: true,
      target: "es2020",
      format,
      minify,
    });
    await page.goto(blog.publish(tag + embed('controls="full"')).url);
    await expectToWork(boardIn(page));
    const dialog = await share(boardIn(page));
    await expect(dialog.warning).toContainText("Type an address");
    const forms = dialog.dialog.getByRole("group", { name: "Share as" }).getByRole("button");
    await expect(forms).toHaveText(["Link", "Script", "iframe", "Picture"]);
    expect((await dialog.save("Picture", "Save PNG")).suggestedFilename()).toMatch(/png$/);
    await dialog.press("Link");
    await dialog.address.fill("blog.example/bfs");
    expect(await dialog.snippet("Link")).toBe(
      `https://blog.example/bfs/index.html${await boardIn(page).link()}`,
    );
  });
}
