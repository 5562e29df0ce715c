// A smoke test in the other two engines.

import { documentedPolicy, embed, expect, FIFTEEN, policyTag, SHORTCUT, test } from "./blog.js";
import { ENGINES } from "./engines.js";

/** These run in the page. */
const firstAnswer = async () => (await document.querySelector("bfs-playground").ready).answer;
const shownAnswer = () =>
  document.querySelector("bfs-playground").shadowRoot.querySelector(".number").textContent;

function middleOf(cell) {
  const { x, y, width } = document.querySelector("bfs-playground").cellRect(...cell);
  return [Math.round(x + width / 2), Math.round(y + width / 2)];
}

function middleOfButton(label) {
  const root = document.querySelector("bfs-playground").shadowRoot;
  const { x, y, width, height } = root
    .querySelector(`[aria-label="${label}"]`)
    .getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

function figureState() {
  const element = document.querySelector("bfs-playground");
  const canvas = element.shadowRoot.querySelector(".stage canvas");
  const [cell, box] = [element.cellRect(1, 1), canvas.getBoundingClientRect()];
  const [x, y] = [cell.x + 8 - box.x, cell.y + 8 - box.y].map((it) => it * devicePixelRatio);
  return {
    step: element.step,
    queue: element.shadowRoot.querySelector(".queue ol").textContent,
    wall: canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3).join(),
  };
}

function solve(input) {
  const element = Object.assign(document.querySelector("bfs-playground"), { input });
  return new Promise((resolve) =>
    element.addEventListener("bfs-solve", ({ detail }) => resolve(detail.answer)),
  );
}

for (const { name, needs, program, launch } of ENGINES) {
  test(`${name}: an embed solves, draws and takes a click`, async ({ blog, origin, scriptTag }) => {
    test.skip(!program, `needs ${needs}`);
    test.slow();
    const strict = documentedPolicy(origin);
    const noWorkers = strict.replace("blob:", "'none'");
    const body = scriptTag + embed();
    const addresses = [
      blog.publish(body, policyTag(strict)).url,
      blog.publish(body, policyTag(noWorkers)).url,
      blog.publish(body.replace(origin, new URL("../..", import.meta.url))).file,
    ];
    const browser = await launch(program);
    try {
      for (const address of addresses) {
        await browser.goto(address);
        expect(await browser.evaluate(firstAnswer), address).toBe(15);
        await browser.click(...(await browser.evaluate(middleOf, SHORTCUT)));
        await expect.poll(() => browser.evaluate(shownAnswer)).toMatch(/^9 cells/);
        expect(await browser.evaluate(solve, FIFTEEN)).toBe(12);
      }
    } finally {
      await browser.close();
    }
  });

  test(`${name}: a figure is tapped and stepped, in its own colours`, async ({
    blog,
    scriptTag,
  }) => {
    test.skip(!program, `needs ${needs}`);
    test.slow();
    const figure = embed('show="answer board queue code timeline" theme="dark" steps="0"');
    const browser = await launch(program);
    const state = () => browser.evaluate(figureState);
    try {
      await browser.goto(blog.publish(scriptTag + figure).url);
      await browser.evaluate(firstAnswer);
      await browser.tap(...(await browser.evaluate(middleOfButton, "Step forward")));
      await expect.poll(state).toMatchObject({ step: 1, queue: "(1, 0) 2", wall: "102,115,138" });
      await browser.click(...(await browser.evaluate(middleOfButton, "Step forward")));
      await expect.poll(state).toMatchObject({ step: 2, queue: "(2, 0) 3" });
      await browser.tap(...(await browser.evaluate(middleOf, SHORTCUT)));
      await expect.poll(() => browser.evaluate(shownAnswer)).toMatch(/^9 cells/);
    } finally {
      await browser.close();
    }
  });
}
