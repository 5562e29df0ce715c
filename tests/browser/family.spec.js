import { COURSE } from "../../www/kinds/index.js";
import { expect, test } from "./helpers.js";
import { casesOf, solve } from "./inputs.js";

/** BFS is not exact under these. */
const WEIGHTED = ["movingai", "boj-4485"];

const lessonOf = (rules) =>
  COURSE.flatMap(({ entries }) => entries).find((it) => it.rules === rules);

for (const chapter of COURSE) {
  test(`gallery, ${chapter.title.en}: each entry is watched and drawn on`, async ({ board }) => {
    test.slow();
    const brushes = board.element.getByLabel("Tool", { exact: true }).locator("button:has(canvas)");
    for (const { rules, input, idea } of chapter.entries) {
      await board.find(rules);
      await board.element.getByText(idea.en).click();
      await board.panel("Code");
      const { kind, answer, cols, rows } = solve(input, {
        rules,
        algorithm: rules === "movingai" ? "astar" : "auto",
      });
      expect(await board.result()).toMatchObject({ rules, answer });
      const finished = await board.picture();
      await board.timeline.fill("1");
      expect(await board.picture(), rules).not.toBe(finished);
      await expect(board.element.locator("pre [aria-current]")).toHaveCount(
        rules === "tiles" ? 0 : 1,
      );
      if (kind !== "maze") continue;

      await board.panel("Edit");
      const cells = Array.from({ length: rows * cols }, (_, it) => [
        Math.floor(it / cols),
        it % cols,
      ]);
      const points = await board.points(...cells.slice(cols));
      let link = await board.link();
      for (const brush of await brushes.all()) {
        const before = link;
        await brush.dispatchEvent("click");
        // A brush does nothing to a marker, or to a cell that it has drawn already.
        while (link === before) {
          const { x, y } = points.shift();
          await board.page.mouse.click(x, y);
          link = await board.link();
        }
      }
      await board.result();
    }
  });
}

test("every judge's input shows that judge's output", async ({ board }) => {
  await board.panel("Input");
  const cases = [...new Map(casesOf("rules").map((it) => [it.rules, it])).values()];
  for (const { rules, input } of cases) {
    await board.element.evaluate(
      (element, [rules, input]) => {
        element.setAttribute("rules", rules);
        element.input = input;
      },
      [rules, input],
    );
    await expect(board.element.getByRole("group", { name: /output/i }), rules).toHaveText(
      solve(input, { rules, algorithm: WEIGHTED.includes(rules) ? "auto" : "bfs" }).output,
    );
  }
});

test("planes, floors, hazards and regions can be seen", async ({ board }) => {
  await board.setInput("2 5/00101/10010");
  await board.stage.focus();
  await board.keys("ArrowDown ArrowRight PageUp");
  await expect(board.sentences).toContainText("0 broken, distance 3");
  await board.keys("PageUp");
  await expect(board.sentences).toContainText("1 broken, distance 3: (1, 1) ← (1, 0)");

  await board.setInput(lessonOf("boj-7569").input);
  await board.keys("Tab Shift+Tab PageUp");
  await expect(board.sentences).toContainText(/^\(1, \d, \d\)/);
  await board.keys("Tab");

  await board.setInput("3 7/#######/F...J../#######");
  await board.timeline.fill("0");
  const [fire, clear] = [
    await board.colour([1, 0], [0.1, 0.1]),
    await board.colour([1, 2], [0.1, 0.1]),
  ];
  expect(fire).not.toBe(clear);
  await board.timeline.press("End");
  expect(await board.colour([1, 2], [0.1, 0.1])).toBe(fire);

  await board.element.evaluate((element) => element.setAttribute("rules", "boj-2667"));
  await board.setInput("3/110/000/011");
  await expect(board.answer).toHaveText("2 regions");
  const tints = [];
  for (const cell of [
    [0, 0],
    [0, 1],
    [2, 2],
  ])
    tints.push(await board.colour(cell, [0.1, 0.1]));
  expect(tints[0]).toBe(tints[1]);
  expect(tints[0]).not.toBe(tints[2]);
});

test("the budget can be changed, to any size", async ({ board }) => {
  await board.setInput("2 3 2/011/110");
  await board.panel("Edit");
  const budget = board.element.getByRole("spinbutton", { name: "Budget K" });
  for (const [value, answer] of [
    ["1", "No path"],
    ["1000000000", "4 cells, 3 moves"],
  ]) {
    await budget.fill(value);
    await budget.press("Enter");
    await expect(board.answer).toHaveText(answer);
  }
});
