import { expect, fileUrl, open, test } from "./helpers.js";

for (const [way, url] of [
  ["served", "/index.html"],
  ["from file://", fileUrl("index.html")],
]) {
  test.describe(way, () => {
    test("opens solved, and follows each click", async ({ page }) => {
      const board = await open(page, url);
      await expect(board.answer).toHaveText("15 cells, 14 moves");
      await board.click([0, 1]);
      await expect(board.answer).toHaveText("9 cells, 8 moves");
      await board.click([0, 1]);
      await board.click([1, 4]);
      await expect(board.answer).toHaveText("No path");
    });
  });
}
