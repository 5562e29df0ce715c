// With too little memory for a large board, the solver crashes. The other boards must not notice.

import config from "../../playwright.config.js";
import { boardIn, embed, expect, expectToWork, MAZE, test } from "./blog.js";
import { openMaze } from "./inputs.js";

const { launchOptions } = config.use;
const LIMIT_32_MB = "--js-flags=--wasm-max-mem-pages=512";
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, LIMIT_32_MB] },
  viewport: { width: 800, height: 1600 },
});
// In one worker, so that this browser is launched once.
test.describe.configure({ mode: "default" });

for (const [where, side] of [
  ["on the page's thread", 1400],
  ["in the worker", 3000],
]) {
  test(`a crash ${where} is explained, and every board goes on`, async ({ page, post }) => {
    const bystander = await post(embed() + embed());
    const victim = boardIn(page, 1);
    await bystander.result();
    const steps = await bystander.step();

    const error = await victim.element.evaluate((element, text) => {
      element.input = text;
      return new Promise((resolve) =>
        element.addEventListener("bfs-error", ({ detail }) => resolve(detail.message)),
      );
    }, openMaze(side));
    expect(error).toContain("lack of memory");
    await expect(victim.element).toContainText("lack of memory");

    await expect.poll(() => bystander.step()).toBe(steps);
    await expectToWork(bystander);
    await victim.setInput(MAZE);
    await expectToWork(victim);
  });
}
