// Makes docs/images/ again from the built product: `cargo xtask images`.

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";

const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({
  viewport: { width: 1200, height: 760 },
  deviceScaleFactor: 1.5,
  locale: "en",
});
/** @param {string} name */
const press = (name) => page.getByRole("button", { name, exact: true }).click();
await page.goto(pathToFileURL("dist/index.html").href);

// The first example, saved as a blogger would save it.
await press("Share");
await press("Picture");
const [gif] = await Promise.all([page.waitForEvent("download"), press("Save GIF")]);
await gif.saveAs("docs/images/search.gif");
await press("Close");

// The page, part of the way through a search.
await page.getByRole("button", { name: "Choose a problem" }).click();
await press("Many paths");
await page.getByRole("slider", { name: "Timeline" }).fill("41");
await press("Step forward");
await page.screenshot({ path: "docs/images/playground.png" });

await browser.close();
console.log("Wrote docs/images/search.gif and docs/images/playground.png");
