import { CLIPBOARD, expect, test } from "./helpers.js";
import { advice, casesOf, SAMPLE } from "./inputs.js";

test.use(CLIPBOARD);

const WHY = "My code";
const cardOf = (panel, id) => panel.getByRole("listitem").filter({ hasText: advice(id).title.en });

async function explain(panel, output) {
  await panel.getByRole("textbox").fill(output);
  await panel.getByRole("button", { name: "Explain" }).click();
}

test("an output is called right, unexplained, or the mark of a mistake", async ({ board }) => {
  const panel = await board.panel(WHY);
  for (const [output, verdict] of [
    ["15", "is right"],
    ["999", "None of the classic"],
    ["", /output|printed/i],
    ["14", "this mistake"],
  ]) {
    await explain(panel, output);
    await expect(panel.getByRole("status")).toContainText(verdict);
  }
  await expect(panel.getByRole("heading", { level: 3 })).toHaveText([
    advice("counts-moves").title.en,
  ]);
  await board.setInput("3 2/0 1 0/0 0 0");
  await panel.getByRole("button", { name: "It crashed" }).click();
  await expect(cardOf(panel, "swaps-rows-cols")).toBeVisible();
  await board.click([1, 1]);
  await expect(panel.getByRole("listitem"), "an edit drops the verdict").toHaveCount(0);
});

test("each mistake is named, and watched to where it parts from the right search", async ({
  board,
}) => {
  test.slow();
  const panel = await board.panel(WHY);
  for (const { id, rules, input, right, wrong, queued } of casesOf("mistakes")) {
    await board.element.evaluate(
      (element, [rules, input]) => {
        element.setAttribute("rules", rules);
        element.input = input;
      },
      [rules, input],
    );
    if (right === wrong) await panel.getByRole("button", { name: "It was too slow" }).click();
    else await explain(panel, wrong);
    const card = cardOf(panel, id);
    await expect(card).toContainText(queued ? queued.toLocaleString("en") : `Prints ${wrong}`);
    await expect(card).toContainText(advice(id).fix.en);
    await card.getByRole("button", { name: "Watch it" }).click();
    await board.button("Jump to where they part").click();
    await expect(board.sentences.nth(1)).not.toBeEmpty();
    const [own, mistaken] = await board.sentences.allTextContents();
    expect(mistaken, id).not.toBe(own);
  }
});

test("a mistake that is harmless here comes with an input that exposes it", async ({
  page,
  board,
}) => {
  const panel = await board.panel(WHY);
  await explain(panel, "15");
  await panel.getByText("Other mistakes").click();
  const card = cardOf(panel, "uses-stack");
  await expect(card).toContainText("Harmless on this input");
  await card.getByRole("button", { name: "An input that exposes it" }).click();
  await card.getByRole("button", { name: "Copy" }).click();
  const input = await page.evaluate(() => navigator.clipboard.readText());
  expect(input).not.toBe(SAMPLE);
  await card.getByRole("button", { name: "Open it" }).click();
  await expect.poll(() => board.input()).toBe(input);
  const printed = await board.element.getByText(/^Prints \d+\.$/).textContent();
  expect(Number(printed.match(/\d+/))).toBeGreaterThan((await board.result()).answer);
});

test("a mistake is watched beside BFS, whichever search was on show", async ({ board }) => {
  await board.panel("Compare");
  await board.select("Search").selectOption("dfs");
  const panel = await board.panel(WHY);
  await explain(panel, "14");
  await cardOf(panel, "counts-moves").getByRole("button", { name: "Watch it" }).click();
  await expect(cardOf(panel, "counts-moves")).toBeVisible();
  await board.panel("Compare");
  await expect(board.select("Search")).toHaveValue("bfs");
});
