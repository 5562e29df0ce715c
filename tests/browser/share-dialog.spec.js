// The Share dialog itself: its address, its buttons and its manners.

import axe from "axe-core";
import { expect, SHORTCUT, share, test } from "./blog.js";
import { CLIPBOARD, fileUrl, open, PHONE } from "./helpers.js";

test("it says that readers cannot reach loopback or a file", async ({ page, origin }) => {
  for (const folder of [`${origin}/dist/`, fileUrl("dist/")]) {
    const dialog = await share(await open(page, `${folder}index.html`));
    await expect(dialog.address).toHaveValue(folder);
    await expect(dialog.warning).toContainText("Readers cannot reach");
    expect(await dialog.snippet("Script")).toContain(`src="${folder}bfs-playground.js"`);
  }
});

test("snippets point at the address that is typed, however it is typed", async ({ board }) => {
  const dialog = await share(board);
  const link = await board.link();
  for (const typed of [
    "blog.example/bfs",
    " https://blog.example/bfs/ ",
    "https://blog.example/bfs/index.html?from=mail#v1.old",
    "https://blog.example/bfs/bfs-playground.js",
  ]) {
    await dialog.address.fill(typed);
    await expect(dialog.warning).toBeHidden();
    expect(await dialog.snippet("Link")).toBe(`https://blog.example/bfs/index.html${link}`);
    expect(await dialog.snippet("iframe")).toContain('src="https://blog.example/bfs/embed.html?');
  }
  await dialog.address.fill('blog.example/"><b>(1)');
  expect(await dialog.snippet("Script")).toContain('"https://blog.example/%22%3E%3Cb%3E(1)/bfs-');
  expect(await dialog.snippet("Picture")).toContain("%281%29/index.html#");

  for (const typed of ["", "/bfs", "not an address", "javascript://a/%0Aalert(1)"]) {
    await dialog.address.fill(typed);
    await expect(dialog.warning).toContainText("Type an address");
    await expect(dialog.dialog.getByLabel("Text to paste")).toBeHidden();
  }
});

test.describe(() => {
  test.use(CLIPBOARD);

  test("Copy copies the board as it is each time the dialog opens", async ({ board, page }) => {
    for (let round = 0; round < 2; round++) {
      await board.click(SHORTCUT);
      const { dialog } = await share(board);
      await dialog.getByRole("button", { name: "Copy", exact: true }).click();
      await expect(dialog.getByRole("button", { name: "Copied" })).toBeVisible();
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      expect(new URL(copied).hash).toBe(await board.link());
      await page.keyboard.press("Escape");
    }
  });
});

test("it keeps keys from the board, and gives the focus back", async ({ board, page }) => {
  await board.click(SHORTCUT);
  const { dialog } = await share(board);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await expect(board.button("Share")).toBeFocused();
  expect((await board.result()).answer).toBe(9);

  await share(board);
  await page.mouse.click(2, 2);
  await expect(dialog).toBeHidden();
});

for (const [name, options] of Object.entries({
  "on a desktop, light, in English": {},
  "on a phone, dark, in Korean": { ...PHONE, colorScheme: "dark", locale: "ko" },
})) {
  test.describe(() => {
    test.use(options);

    test(`every tab fits and passes axe ${name}`, async ({ board, page }) => {
      await page.evaluate(axe.source);
      const { dialog } = await share(board);
      const tabs = await dialog.getByRole("group").getByRole("button").all();
      expect(tabs).toHaveLength(5);
      for (const tab of tabs) {
        await tab.click();
        await expect(dialog).toBeInViewport({ ratio: 1 });
        expect(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
        expect(await dialog.evaluate(async (it) => (await window.axe.run(it)).violations)).toEqual(
          [],
        );
      }
    });
  });
}
